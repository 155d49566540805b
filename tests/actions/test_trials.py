"""If `check` finds no problem, then building, rolling and taking an entry do not fail on the content."""

import random
import re
import shutil
from pathlib import Path

import pytest

import rulepress
from rulepress.files import bundled
from rulepress.press.worker_pool import Crew
from support import FORK, LANTERNS, ROOT

GAME = {
    "ruleset.yaml": "name: G",
    "kinds.yaml": "race: {}\ngift: {}",
    "schemas/race.yaml": "tone: {type: formula}",
    "schemas/character.yaml": """
        race: {type: holding, kind: race}
        gifts: {type: list, schema: {type: holding, kind: gift}}
        age: {type: integer}
    """,
    "races.yaml": "elf: {}",
    "values.yaml": "luck: 5\ncards: luck + 1\nwits: 2\nmood: \"'calm'\"",
}
ROLL = "dice: {{die: d20}}\noutputs: {{n: '{}'}}"
HOLED = "t: {columns: {n: N}, rows: {1: [1], 2: [1], 3: [1], 5: [1], 6: [1]}}"
HANDING = "a: {{inputs: {{n: {{min: 0}}}}, outputs: {{m: n}}}}\nb: {{outputs: {{it: {{use: a, with: {{n: {}}}}}}}}}"
FAULTS = {
    "a cycle that an entry closes": ({"races/imp.yaml": "bonuses: {luck: cards}"}, "cycle"),
    "a cycle in an option": (
        {"races/imp.yaml": "choices: {way: {options: {a: {}, b: {bonuses: {luck: cards}}}}}"},
        "cycle",
    ),
    "zero at the highest level": ({"gifts/odd.yaml": "levels: 3\nbonuses: {luck: 6 / (3 - level)}"}, "no_answer"),
    "a zero that another value divides by": (
        {"values/share.yaml": "formula: 10 / wits", "races/imp.yaml": "bonuses: {wits: -2}"},
        "no_answer",
    ),
    "words added": (
        {
            "races.yaml": "elf: {tone: \"'high'\"}",
            "values/two.yaml": "formula: if race is none then 0 else race.tone + race.tone",
        },
        "wrong_type",
    ),
    "words of a table added": (
        {
            "tables.yaml": "t: {columns: {word: Word}, rows: {a: [x]}}",
            "values/two.yaml": "formula: first(tables.t).word + 1",
        },
        "wrong_type",
    ),
    "a bonus to a word": ({"races/imp.yaml": "bonuses: {mood: 1}"}, "wrong_type"),
    "a word from finally": ({"values.yaml": "luck: {formula: 5, finally: signed(it)}\ncards: luck + 1"}, "wrong_type"),
    "a misspelt dependency": (
        {"schemas/gift.yaml": "a: {type: integer, dependencies: [bb]}\nb: {type: integer}"},
        "unknown_name",
    ),
    "a misspelt exclusion": (
        {"schemas/gift.yaml": "a: {type: integer, excludes: [bb]}\nb: {type: integer}"},
        "unknown_name",
    ),
    "a text that fails": ({"races/imp.yaml": "text: '{{ 1 / (wits - 2) }}'"}, "no_answer"),
    "a missing picture": ({"races/imp.yaml": "text: '![](imp.png)'"}, "unreadable"),
    "a picture that is none": ({"races/imp.yaml": "text: '![](imp.png)'", "races/imp.png": "words"}, "unreadable"),
    "a misspelt template": ({"documents.yaml": "cards: {patch: {template: crads}}"}, "unknown_name"),
    "a slip in a template": ({"templates/sheet.html": "{% if %}"}, "syntax"),
    "a template's unknown name": ({"templates/sheet.html": "{{ record.lcuk }}"}, "invalid"),
    "a template that fails for a character": (
        {"templates/sheet.html": "{% if not record.is_blank %}{{ record.luck.x }}{% endif %}"},
        "invalid",
    ),
    "a stylesheet's missing picture": ({"templates/sheet.css": "body { background: url(gone.png) }"}, "unreadable"),
    "zero on the lowest die": ({"procedures/go.yaml": ROLL.format("10 / (dice.die - 1)")}, "no_answer"),
    "zero on the highest die": ({"procedures/go.yaml": ROLL.format("10 / (dice.die - 20)")}, "no_answer"),
    "zero at a middle level": ({"gifts/odd.yaml": "levels: 4\nbonuses: {luck: 6 / (2 - level)}"}, "no_answer"),
    "a cycle between allies": ({"gifts/odd.yaml": "effects: {x: {target: luck, add: luck, reach: allies}}"}, "cycle"),
    "a hole in a table of rolls": (
        {"tables.yaml": HOLED, "procedures/go.yaml": "dice: {die: d6}\noutputs: {n: 'tables.t[dice.die].n + 1'}"},
        "no_answer",
    ),
    "a hole in a table of scores": (
        {
            "tables.yaml": HOLED,
            "schemas/character.yaml": "score: {type: integer, min: 1, max: 6, default: 1}",
            "values/price.yaml": "formula: tables.t[score].n + 1",
        },
        "no_answer",
    ),
    "a fraction handed to a whole number": ({"procedures.yaml": HANDING.format("7 / 2")}, "wrong_type"),
    "a number handed out of bounds": ({"procedures.yaml": HANDING.format(-1)}, "out_of_bounds"),
    "zero in a follow-up": (
        {
            "procedures/go.yaml": "inputs: {by: {default: 1}}\nfollow_ups: {again: {with: {by: 0}}}\n"
            + ROLL.format("dice.die / by")
        },
        "no_answer",
    ),
}
SOUND = {
    "as it is": {},
    "a field that only some numbers suit": {"values/share.yaml": "formula: if age is none then 0 else 10 / (age - 10)"},
    "a table that a check keeps her within": {
        "tables.yaml": HOLED,
        "schemas/character.yaml": "score: {type: integer, min: 1, max: 6, default: 1}",
        "values/price.yaml": "formula: tables.t[score].n + 1",
        "checks.yaml": "unlucky: {that: score != 4, message: Not four.}",
    },
    "an entry that few can take": {"gifts/sage.yaml": "requires: {old: wits > 2}\nbonuses: {luck: 1 / (wits - 2)}"},
    "a cycle that nobody can hold": {
        "gifts.yaml": "a: {bonuses: {luck: wits}, excludes: [b]}\nb: {bonuses: {wits: luck}}"
    },
}


def game(write, files):
    write({f"g/{name}": text for name, text in (GAME | files).items()})
    return rulepress.check("./g")


@pytest.mark.parametrize("fault", FAULTS)
def test_what_would_fail_later_is_an_error_now(write, fault):
    files, code = FAULTS[fault]
    problems = game(write, files)
    assert {(each.severity, each.code) for each in problems} == {("error", code)}
    assert all(each.place for each in problems)
    assert rulepress.check("./g") == problems  # a failure is never remembered as a pass
    rulepress.load_ruleset("./g")  # and whoever has such a ruleset can still open it


@pytest.mark.parametrize("case", SOUND)
def test_what_only_a_sample_would_trip_on_is_no_problem(write, case):
    assert game(write, SOUND[case]) == []


def test_a_cycle_of_two_entries_names_both(write):
    [problem] = game(
        write, {"gifts.yaml": "a: {bonuses: {luck: wits}}\nb: {bonuses: {wits: luck}}\nc: {bonuses: {cards: wits}}"}
    )
    assert (problem.code, problem.message.endswith("takes 'a' and 'b'.")) == ("cycle", True)


def test_a_pass_is_forgotten_when_what_it_rests_on_changes(write):
    assert game(write, {"races/imp.yaml": "bonuses: {luck: wits}\ntext: '![](a.svg)'", "races/a.svg": "<svg/>"}) == []
    assert [each.code for each in game(write, {"values.yaml": "luck: 5\nwits: luck"})] == ["cycle"]
    assert [each.code for each in game(write, {"races/a.svg": "<svg"})] == ["unreadable"]


def test_a_stylesheets_picture_is_looked_at_again_though_no_page_has_changed(write):
    assert game(write, {"templates/sheet.css": "body { background: url(a.svg) }", "templates/a.svg": "<svg/>"}) == []
    assert [each.code for each in game(write, {"templates/a.svg": "<svg"})] == ["unreadable"]


def test_one_faulty_entry_is_found_among_hundreds(write):
    gifts = "".join(f"g{n}: {{bonuses: {{luck: {'cards' if n == 333 else 1}}}}}\n" for n in range(400))
    [problem] = game(write, {"gifts.yaml": gifts})
    assert "'g333'" in problem.message


def test_a_fork_of_a_bundled_game_is_tried(write):
    write({"f/ruleset.yaml": FORK, "f/races/kirin.yaml": "height: 44 + 2d8\nbonuses: {luck: luck_cards}"})
    [problem] = rulepress.check("f")
    assert (problem.code, "'kirin'" in problem.message) == ("cycle", True)


@pytest.mark.parametrize("line", ["![](gone.png)", "{{ 1 / 0 }}", "::: entry zonky", "::: odds nothing"])
def test_handouts_are_read(write, line):
    write(
        {
            "party.yaml": "ruleset: dont-rest-your-hooves\nrecord: party\nhandouts: [note.md]",
            "note.md": f"# Note\n\n{line}",
        }
    )
    for target in ("party.yaml", "note.md"):
        assert [(each.place.file.endswith("note.md"), each.place.line) for each in rulepress.check(target)] == [
            (True, 3)
        ]


@pytest.mark.parametrize("name", rulepress.bundled_rulesets())
def test_the_bundled_games_pass_their_own_trial(name):
    assert rulepress.check(bundled("content") / name) == []


# Mutations

NUMBER = re.compile(r"(?<=[ (])\d+(?=[ ,)}\n])")


def mutate(folder, values, chance):
    """Put something else in the place of a number, or misspell a word of a template."""
    files = [
        file for file in sorted(folder.rglob("*.*")) if file.suffix in (".yaml", ".html") and file.stem != "ruleset"
    ]
    spots = [
        (file, spot)
        for file in files
        for text in [re.split(r"(?m)^examples:", file.read_text(encoding="utf-8"))[0]]
        for spot in (NUMBER if file.suffix == ".yaml" else re.compile(r"(?<=\{\{ )\w+\.\w+")).finditer(text)
    ]
    file, spot = chance.choice(spots)
    new = (
        chance.choice(["0", "1 / 0", "signed(1)", "none", *chance.sample(values, 3)])
        if file.suffix == ".yaml"
        else spot[0] + "x"
    )
    text = file.read_text(encoding="utf-8")
    file.write_text(text[: spot.start()] + new + text[spot.end() :], encoding="utf-8")
    return f"{file.name}: {text[spot.start() - 30 : spot.end()]} to {new}"


def failures_in_use(folder, out):
    """What a table would meet: with other characters and dice than the trial's, and a real build."""
    ruleset, met = rulepress.load_ruleset(folder), []

    def attempt(action, *arguments, **named):
        try:
            return action(*arguments, **named)
        except rulepress.RulepressError as error:
            met.extend(error.problems)

    people = [each for seed in (101, 102) if (each := attempt(rulepress.random_record, ruleset, seed=seed))]
    for key, field in ruleset.own_fields("character").items():
        for name in ruleset.entries[field.each.kind] if people and field.each.type == "holding" else ():
            problems = rulepress.make_record(ruleset, {**people[0].data, key: name}).problems
            met += [] if any(each.code == "unmet" for each in problems) else problems
    for name, written in ruleset.entries["procedure"].items():
        for example in list(written.get("examples", {}).values())[:2]:
            attempt(rulepress.roll, ruleset, name, example.get("inputs"), seed=103)
    met += rulepress.build([ruleset, *people[:1]], out, rulepress.PrintSettings(format="html")).problems
    kinds = ("cycle", "wrong_type", "unknown_name", "no_answer", "syntax", "invalid")
    return [each for each in met if each.severity == "error" and each.place and each.code in kinds]


def mutant(source, seed, tmp_path):
    folder = shutil.copytree(source, tmp_path / "game")
    if (templates := ROOT / "templates" / source.name).is_dir():
        shutil.copytree(templates, folder / "templates")
    return folder, mutate(folder, sorted(rulepress.load_ruleset(source).entries["value"]), random.Random(seed))


@pytest.mark.parametrize(
    ("source", "seed"),
    [
        *((LANTERNS, seed) for seed in range(8)),
        *((bundled("content") / "dont-rest-your-hooves", seed) for seed in range(8)),
        *((bundled("content") / "fallout-equestria", seed) for seed in range(4)),
    ],
    ids=lambda each: getattr(each, "name", each),
)
def test_a_mutant_that_passes_does_not_fail_in_use(tmp_path, source, seed):
    folder, change = mutant(source, seed, tmp_path)
    assert rulepress.check(folder) or not failures_in_use(folder, tmp_path / "out"), change


MANY = {
    "many/ruleset.yaml": "name: Many",
    "many/kinds.yaml": "knack: {}",
    "many/schemas/character.yaml": "knacks: {type: list, schema: {type: holding, kind: knack}}",
    "many/values.yaml": "grit: 3\nwits: 2\nnought: 0",
    **{f"many/knacks/k{number}.yaml": f"bonuses: {{grit: wits + {number}}}" for number in range(320)},
}


def test_one_faulty_entry_among_hundreds_is_found_and_only_what_changed_is_tried_again(write):
    def checked():
        totals = []
        problems = rulepress.check("many", progress=lambda done, total, title: totals.append(total))
        return [(Path(each.place.file).stem, each.code) for each in problems], set(totals)

    write(MANY)
    assert checked() == ([], {323})
    assert checked() == ([], set())
    write({"many/knacks/k200.yaml": "bonuses: {grit: 1 / nought}"})
    assert checked() == checked() == ([("k200", "no_answer")], {1})
    write({"many/knacks/k200.yaml": "bonuses: {wits: grit}"})
    assert [code for _, code in checked()[0]] == ["cycle"]


def test_a_character_can_be_made_at_random_however_many_weapons_a_fork_adds(write):
    sticks = "\n".join(f"stick_{n}: {{skill: melee, damage: 2d6, weight: 1, price: 5}}" for n in range(600))
    write({"sticks/ruleset.yaml": "name: Sticks\nextends: fallout-equestria", "sticks/weapons.yaml": sticks})
    assert len(rulepress.random_record(rulepress.load_ruleset("sticks"), seed=1).data["weapons"]) == 1


def test_an_entry_is_tried_though_no_sample_meets_what_its_kind_requires(write):
    kinds = {"kinds.yaml": "race: {}\ngift: {requires: {wise: wits > 9}}"}
    game(write, kinds | {"gifts/odd.yaml": "requires: {lucky: luck > 1}\nbonuses: {cards: wits / 0}"})
    assert [(each.code, each.severity) for each in rulepress.check("g")] == [("no_answer", "warning")]
    write({"g/gifts/odd.yaml": "requires: {lucky: luck > 5}\nbonuses: {cards: 1 / (luck - 5)}"})
    assert rulepress.check("g") == []


def test_a_forks_looks_are_tried_again_only_when_something_that_they_rest_on_changes(write):
    def checked():
        titles = []
        problems = rulepress.check("fork", progress=lambda done, total, title: titles.append(title))
        return [(Path(each.place.file).name, each.place.line) for each in problems], "Documents" in titles

    write({"fork/ruleset.yaml": "name: F\nextends: dont-rest-your-hooves", "fork/templates/style.css": "p { top: 0 }"})
    assert checked() == ([], True)
    write({"fork/rulings/ours.yaml": "text: We roll in the open."})
    assert checked() == ([], True)  # any page may rest on a ruling
    assert checked() == ([], False)
    write({"fork/templates/style.css": "p { top: 0 }\nh1 { colr: red }"})
    assert checked() == checked() == ([("style.css", 2)], True)


def test_ctrl_c_does_not_wait_for_the_documents(write, monkeypatch):
    def interrupt(done, total, title):
        if title == "Documents":
            raise KeyboardInterrupt

    def noting(*arguments, call=Crew.call):
        try:
            return call(*arguments)
        except rulepress.RulepressError as error:
            endings.append(error.problems[0].message)
            raise

    endings, endless = [], "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    monkeypatch.setattr(Crew, "call", noting)
    write({f"g/{name}": text for name, text in (GAME | {"templates/sheet.html": endless}).items()})
    with pytest.raises(KeyboardInterrupt):
        rulepress.check("g", progress=interrupt)
    assert ["longer than the limit" in each for each in endings] == [False]
