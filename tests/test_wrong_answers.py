"""Answers that were once wrong in silence, each with the others of its kind. The right values come from the rules."""

import os
from fractions import Fraction
from pathlib import Path

import pytest

import rulepress
from rulepress.ids import to_id
from support import FORK

JOBS = {
    "kinds.yaml": "job: {}",
    "schemas/character.yaml": "jobs: {type: list, schema: {type: holding, kind: job}}",
    "jobs.yaml": "fighter: {levels: 20}\nthief: {levels: 20}",
}
COSTS = "cost:\n  columns: {points: Points}\n  rows: {8: [0], 9: [1], 10: [2], -1: [7], 1: [5]}"


@pytest.fixture
def game(write):
    def game(files):
        write({f"g/{name}": text for name, text in ({"ruleset.yaml": "name: G"} | files).items()})
        return rulepress.load_ruleset("./g")

    return game


def codes(problems):
    return [each.code for each in problems]


@pytest.mark.parametrize("formula", ["30/0", "-30/0", "3 / 0", "1 + 30/0", "30/00", "7 mod 0", "d6 + 30/0"])
def test_dividing_by_zero_is_refused_whatever_was_read_before(formula):
    assert rulepress.roll_dice("30/2").outputs["total"] == 15
    with pytest.raises(rulepress.RulepressError, match="divides by zero"):
        rulepress.roll_dice(formula)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("sum(tables.cost[s].points for s in [8, 9, 10])", 3),
        ("tables.cost[-1].points", 7),
        ("tables.cost[1].points", 5),
        ("tables.cost[11].points otherwise 4", 4),
        ("tables.cost[11] is none", True),
        ("tables.cost[11].points", None),
        ("sum(tables.cost[s].points otherwise 0 for s in [2, 10])", 2),
    ],
)
def test_a_row_is_found_by_its_number(game, formula, expected):
    assert rulepress.make_record(game({"tables.yaml": COSTS}), {}).ask(formula) == expected


@pytest.mark.parametrize(
    "formula",
    [
        "sum(tables.cost[s].points for s in [8, 11])",
        "sum(tables.cost[s].points for s in [2])",
        "sum(1, lost)",
        "sum(1, first(tables.cost where points > 9).points)",
        "sum([1, 2][3], 1)",
        "raised",
    ],
)
def test_a_look_up_that_finds_nothing_never_vanishes_in_a_sum(game, formula):
    rules = game(
        {
            "tables.yaml": COSTS,
            "values.yaml": 'lost: "tables.cost[12].points"\nraised: 1',
            "records.yaml": "character: {effects: {up: {target: raised, add: lost}}}",
        }
    )
    with pytest.raises(rulepress.RulepressError, match=r"has no (row|item)|no row of the table") as raised:
        rulepress.make_record(rules, {}).ask(formula)
    assert codes(raised.value.problems) == ["no_answer"]


def test_a_row_does_not_hide_the_this_of_the_formula_that_reads_it(game):
    rules = game(
        {
            "kinds.yaml": "skill:\n  values:\n    price: first(tables.costs where id == this.id).cost",
            "schemas/skill.yaml": "weight: {type: integer}",
            "skills.yaml": "climb: {weight: 1}\nswim: {weight: 2}\nfly: {weight: 3}",
            "tables.yaml": "costs: {for_each: every skill, columns: {cost: {formula: 10 * this.weight}}}",
        }
    )
    assert rulepress.make_record(rules, {}).values == {"climb": 10, "swim": 20, "fly": 30}


def test_an_items_answer_does_not_hide_a_value_of_the_same_name(game):
    rules = game(
        JOBS
        | {
            "jobs.yaml": "fighter: {choices: {rank: {from: [1, 2], text: Her rank.}}}",
            "values.yaml": "rank: 5\nranked: count(jobs where rank == 5)",
        }
    )
    assert rulepress.make_record(rules, {"jobs": ["fighter"], "choices": {"rank": 1}}).values["ranked"] == 1


@pytest.mark.parametrize(
    ("jobs", "levels", "count"),
    [
        ([{"id": "fighter", "level": 5}, "fighter"], 6, 1),
        (["fighter", "thief", "fighter", "fighter"], 4, 2),
        ([{"id": "fighter", "level": 2, "note": "at sea"}, {"id": "fighter", "level": 3, "note": "ashore"}], 5, 2),
    ],
)
def test_a_list_and_held_agree_on_levels(game, jobs, levels, count):
    her = rulepress.make_record(game(JOBS), {"jobs": jobs})
    assert [her.ask(f"sum({each}.level)") for each in ("jobs", "(held job)")] == [levels, levels]
    assert [her.ask(f"count({each})") for each in ("jobs", "held job")] == [count, count]


def test_two_lists_keep_their_own_levels(game):
    lists = "\n".join(f"{key}: {{type: list, schema: {{type: holding, kind: job}}}}" for key in ("jobs", "later"))
    her = rulepress.make_record(
        game(JOBS | {"schemas/character.yaml": lists}), {"jobs": [{"fighter": 5}], "later": ["fighter"]}
    )
    assert [her.ask(f"sum({each}.level)") for each in ("jobs", "later", "(held job)")] == [5, 1, 6]


@pytest.mark.parametrize(
    ("condition", "alone", "together"),
    [
        ("count(allies) > 0", False, True),
        ("count(allies) == 0", True, False),
        ("party is not none", False, True),
        ("any(has(thief, ally) for ally in allies)", False, True),
        ("any(has(sly, ally) for ally in allies)", False, True),  # which the ally is granted in turn
        ("not any(has(sly, ally) for ally in allies)", True, False),
        ("not has(bold)", True, True),
    ],
)
def test_a_grants_condition_sees_the_party(game, write, condition, alone, together):
    jobs = f"""
        fighter: {{grants: [{{id: bold, if: "{condition}"}}]}}
        thief: {{grants: [{{id: sly, if: count(allies) > 0}}]}}
        bold: {{}}
        sly: {{}}
    """
    game(JOBS | {"jobs.yaml": jobs})
    write({"a.yaml": "ruleset: ./g\njobs: [fighter]", "b.yaml": "ruleset: ./g\njobs: [thief]"})
    write({"party.yaml": "ruleset: ./g\ncharacters: [a.yaml, b.yaml]"})
    assert rulepress.load_record("a.yaml").ask("has(bold)") is alone
    assert rulepress.load_record("a.yaml", party="party.yaml").ask("has(bold)") is together


def test_grants_that_undo_each_other_are_a_cycle(game, write):
    game(JOBS | {"jobs.yaml": 'bold: {}\nlone: {grants: [{id: bold, if: "not any(has(bold, a) for a in allies)"}]}'})
    write(dict.fromkeys(("a.yaml", "b.yaml"), "ruleset: ./g\njobs: [lone]"))
    write({"party.yaml": "ruleset: ./g\ncharacters: [a.yaml, b.yaml]"})
    assert codes(rulepress.load_record("party.yaml").problems) == ["cycle"]


def test_a_number_that_is_no_rows_id_is_not_taken_for_a_position_in_silence(game):
    game({"tables.yaml": COSTS, "values.yaml": 'odd: "tables.cost[3].points"\neven: "tables.cost[8].points"'})
    [problem] = rulepress.check("./g")
    assert (problem.severity, problem.place.line) == ("error", 1)


def test_a_random_record_judges_a_requirement_with_the_entry_taken(game):
    schema = "jobs: {type: list, random: 1, minlength: 1, schema: {type: holding, kind: job}}"
    jobs = "fighter: {requires: {only: count(jobs) == 1}}\nthief: {requires: {never: count(jobs) == 0}}"
    rules = game(JOBS | {"schemas/character.yaml": schema, "jobs.yaml": jobs})
    for seed in range(4):
        assert [each.id for each in rulepress.random_record(rules, seed=seed).ask("jobs")] == ["fighter"]
    assert codes(rulepress.make_record(rules, {}).problems) == ["missing_field"]


@pytest.mark.parametrize(
    "text",
    [
        "{ruleset: ./g, jobs: [cook]}",
        '"ruleset": ./g\njobs: [cook]',
        "  Ruleset : ./g\n  jobs: [cook]",
        '{"name": "A", "ruleset": "./g", "jobs": [cook}',
    ],
)
def test_checking_a_folder_finds_a_record_however_it_is_typed(game, write, run, text):
    game(JOBS)
    write({"a.yaml": text.encode()})
    ran = run("check", ".", "--json")
    assert (ran.status, {each["file"] for each in ran.json["problems"]}) == (1, {"a.yaml"})


@pytest.mark.parametrize(("closed", "target"), [("g/jobs", "g"), ("g", "g"), ("table", "table")])
def test_a_folder_that_cannot_be_read_is_not_an_empty_one(game, write, run, monkeypatch, closed, target):
    game(JOBS | {"jobs/cook.yaml": "name: Cook"})
    write({"table/a.yaml": "ruleset: ../g"})

    def refusing(listing):  # permissions do not hold for root
        def refuse(path="."):
            if Path(path).resolve() == Path(closed).resolve():
                raise PermissionError(13, "Permission denied", os.fspath(path))
            return listing(path)

        return refuse

    for name in ("listdir", "scandir"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    ran = run("check", target, "--json")
    assert (ran.status, ran.json["problems"][0]["code"]) == (1, "unreadable")


@pytest.mark.parametrize(
    ("more", "is_idle"),
    [
        ("", True),
        ("summary: She picks a skill.", True),
        ("labels: [skill]", True),
        ("summary: She likes {{ skill }}.", False),
        ("effects: {keen: {target: skill, add: 1}}", False),
    ],
)
def test_a_choice_that_nothing_reads_is_reported(write, more, is_idle):
    write({"f/ruleset.yaml": FORK, "f/traits/odd.yaml": f"cost: 1\nchoices:\n  skill: {{from: every skill}}\n{more}"})
    assert codes(rulepress.load_ruleset("./f").warnings) == ["does_nothing"] * is_idle


@pytest.mark.parametrize("name", ["13th-age", "d20-modern", "2d20", "d6"])
def test_a_ruleset_whose_id_looks_like_dice_is_still_a_ruleset(write, run, name):
    write({f"rulesets/{name}/ruleset.yaml": "name: A", f"rulesets/{name}/procedures.yaml": "test: {outputs: {n: 7}}"})
    assert run("roll", name, "test", "--json").json["outputs"] == {"n": 7}
    assert run("odds", name, "test", "--json").json["outcomes"][0]["values"] == {"n": 7}
    assert run("roll", "2d20", "--dice", "3,4", "--json").json["outputs"] == {"total": 7}
    assert "no ruleset called '5th-age'" in run("roll", "5th-age", "test").err


@pytest.mark.parametrize("name", ["Ruleset", "RULESET!", "Con", "Aux", "com1", "NUL", "…", "a" * 400, "漢" * 200])
def test_a_new_character_gets_a_name_that_any_system_can_hold(game, run, tmp_path, name):
    game(JOBS)
    [file] = run("new", "character", "./g", "--set", f"name={name}", "--json").json["files"]
    assert Path(file).stem not in ("ruleset", "con", "aux", "com1", "nul")
    assert rulepress.load_record(file).name == name
    assert rulepress.find_files(tmp_path).records == [tmp_path / file]


@pytest.mark.parametrize(
    "command",
    [
        "character ./g --out ruleset.yaml",
        "character ./g --out con.yaml",
        "party ./g --out Ruleset.yml",
        "job Ruleset --in g",
        "job Aux --in g",
        "ruleset Con",
    ],
)
def test_a_name_that_would_do_harm_is_refused(game, run, tmp_path, command):
    game(JOBS)
    before = set(tmp_path.rglob("*"))
    ran = run("new", *command.split())
    assert (ran.status, set(tmp_path.rglob("*"))) == (1, before)
    assert "cannot name" in ran.err


@pytest.mark.parametrize("second", ["excludes: [sword], ", ""])
def test_required_fields_that_exclude_each_other_mean_exactly_one(game, second):
    rules = game(
        {
            "schemas/character.yaml": f"""
                sword: {{type: integer, required: true, excludes: [wand], random: d6}}
                wand: {{type: integer, required: true, {second}random: d6}}
            """
        }
    )
    given = [{"sword": 1}, {"wand": 1}, {}, {"sword": 1, "wand": 1}]
    assert [codes(rulepress.make_record(rules, each).problems) for each in given] == [
        [],
        [],
        ["missing_field"],
        ["clash"],
    ]
    made = {frozenset(rulepress.random_record(rules, seed=seed).data) - {"record"} for seed in range(12)}
    assert made == {frozenset(["sword"]), frozenset(["wand"])}


@pytest.mark.parametrize(("one", "other"), [("कमल", "कमला"), ("किला", "केला"), ("ไม่", "ไม้"), ("மலை", "மாலை")])
def test_names_that_differ_by_a_vowel_sign_are_two_ids(game, one, other):
    assert to_id(one) != to_id(other)
    rules = game(
        JOBS | {"jobs.yaml": f"{one}: {{bonuses: {{n: 1}}}}\n{other}: {{bonuses: {{n: 1/2}}}}", "values.yaml": "n: 0"}
    )
    her = rulepress.make_record(rules, {"jobs": [other]})
    assert (her.values["n"], her.ask(f"has({other})"), her.ask(f"has({one})")) == (Fraction(1, 2), True, False)


def test_an_id_that_was_stored_without_its_vowel_signs_still_answers(game):
    her = rulepress.make_record(game(JOBS | {"jobs.yaml": "किला: {}"}), {"jobs": ["क_ल"]})
    assert (her.problems, her.ask("has(किला)")) == ([], True)
