"""Encounters, turns and conditions, in a game that the Python cannot know."""

from fractions import Fraction

import pytest

import rulepress

FILE = "encounters/gate.yaml"


@pytest.fixture
def begun(salle, do):
    do("new encounter Gate guard")
    do("encounter start ines=4 otto=6 g1=4 g2=1 g3=2")


def order():
    return [each.record.name for each in rulepress.glance(rulepress.load_record(FILE))[:-1]]


def turn():
    table = rulepress.load_record(FILE)
    return table.encounter.round, next(each.record.name for each in rulepress.glance(table) if each.has_the_turn)


def test_the_game_is_sound(salle):
    assert rulepress.check("party.yaml") == rulepress.check("rulesets/salle") == []


def test_a_count_of_three_is_three_bodies_whose_wounds_stay_out_of_the_stat_block(salle, do, saved):
    block = (salle / "guard.yaml").read_bytes()
    told = do("roll lunge ines guard-2 aim=5 cut=3 -a")
    assert "Party: The club (party.yaml). Encounter: Opponents" in told
    do("roll lunge otto guard-3 aim=4 cut=1 -a")
    assert (salle / "guard.yaml").read_bytes() == block
    copies = saved("encounters/opponents.yaml")["state"]["opponents"]
    assert copies == {"guard_2": {"state": {"cuts": 3}}, "guard_3": {"state": {"cuts": 1}}}


def test_the_highest_goes_first_and_reach_breaks_a_tie(begun):
    assert order() == ["Otto", "Inès", "Guard 1", "Guard 3", "Guard 2"]


def test_those_who_are_given_no_initiative_roll_their_own(salle, do, saved):
    do("new encounter Gate guard=20")
    do("encounter start ines=99 --seed 1")
    rolled = saved(FILE)["state"]["initiative"]
    assert rolled.pop("ines") == 99
    assert len(rolled) == 21 and len(set(rolled.values())) > 1 and set(rolled.values()) <= {1, 2, 3, 4, 5, 6}


def test_the_turn_passes_over_those_who_are_out_and_the_round_ends(begun, do, saved):
    do("condition ines down")
    do("roll lunge otto g3 aim=6 cut=4 -a")
    seen = []
    for _ in range(6):
        do("next")
        seen.append(turn())
    # Guard 3 bleeds from four cuts to five at the end of the first round.
    assert seen == [(1, "Guard 1"), (1, "Guard 3"), (1, "Guard 2"), (2, "Otto"), (2, "Guard 1"), (2, "Guard 2")]
    do("next otto")
    assert turn() == (3, "Otto")


def test_what_is_timed_ends_by_itself_or_with_the_encounter(begun, do, saved):
    do("condition otto dazed --rounds 2")
    do("condition ines dazed --rounds 9")
    do("condition scene thick fog --rounds 1")
    assert "On the scene: thick fog (1 round)" in do("show")
    assert "fog (" not in do("next round")
    assert saved("otto.yaml")["state"] == {"moods": ["dazed"]}
    do("next round")
    assert not saved("otto.yaml").get("state") and saved("ines.yaml")["state"] == {"moods": ["dazed"]}
    do("encounter end")
    assert not saved("ines.yaml").get("state")


def test_everything_is_undone_step_by_step_to_the_byte(salle, do, files):
    do("new encounter Gate guard")
    commands = [
        "encounter start",
        "roll lunge ines,otto g1,g2 aim=6/6 cut=4/2 -a",
        "condition guards dazed --rounds 1",
        "encounter add guard=1",
        "next round",
        "encounter initiative otto=9",
        "encounter end",
        "encounter reset",
    ]
    before = []
    for command in commands:
        before.append(files())
        do(command)
        assert files() != before[-1], command
    for was in reversed(before):
        do("roll --undo")
        assert files() == was


def test_a_reset_renews_the_opponents_and_leaves_the_characters(begun, do, saved):
    do("roll lunge ines g1 aim=6 cut=2 -a")
    do("roll lunge g1 ines aim=6 cut=3 -a")
    do("encounter reset")
    assert "state" not in saved(FILE) and saved("ines.yaml")["state"] == {"cuts": 3}


def test_one_who_was_alone_keeps_her_wounds_when_others_join_her(salle, do):
    do("new encounter Gate guard=1")
    do("encounter start")
    do("roll lunge ines guard aim=6 cut=2 -a")
    do("encounter add guard=2")
    cuts = {each.name: each.ask("state.cuts") for each in rulepress.load_record(FILE).opponents}
    assert cuts == {"Guard 1": 2, "Guard 2": 0, "Guard 3": 0}


def test_a_campaign_has_many_and_one_is_open(begun, do, refused, saved):
    do("new encounter Yard guard=2")
    assert "Gate is still open" in refused("encounter start yard")
    do("roll lunge ines g1 aim=6 cut=2 -a")
    do("encounter end")
    assert "say which with --encounter: gate or yard" in refused("roll lunge ines g1")
    do("encounter start")
    do("roll lunge ines g1 aim=6 cut=1 -a")
    assert saved(FILE)["state"]["opponents"] == {"guard_1": {"state": {"cuts": 2}}}
    assert saved("encounters/yard.yaml")["state"]["opponents"] == {"guard_1": {"state": {"cuts": 1}}}


def test_danger_is_the_exact_chance_and_the_mean_for_each_pair(begun):
    threats = rulepress.danger(rulepress.load_record(FILE))
    pairs = [(len(each.attackers), each.attackers[0].name, len(each.targets)) for each in threats]
    assert pairs == [(1, "Inès", 3), (1, "Otto", 3), (3, "Guard 1", 1), (3, "Guard 1", 1)]
    assert {(each.chance, each.harm) for each in threats} == {(Fraction(1, 2), Fraction(1, 2) * Fraction(5, 2))}


def test_an_encounter_prints_in_turn_order_with_its_danger(begun, do, salle):
    do("condition g3 dazed")
    do(f"build {FILE} --format html")
    pages = {file.stem: file.read_text("utf-8") for file in (salle / "build" / "gate").glob("*.html")}
    assert pages.keys() == {"opponents", "encounter", "danger"}
    places = [pages["encounter"].index(name) for name in order()]
    assert places == sorted(places)
    assert "dazed" in pages["encounter"] and "dazed" in pages["opponents"]
    assert "50.0%" in pages["danger"] and "1.25" in pages["danger"]


def test_a_roll_is_judged_again_by_the_files_as_they_are(begun):
    table = rulepress.load_record(FILE)
    roles = {"who": table.characters[0], "foe": table.opponents[0]}
    first, second = (rulepress.roll(table.ruleset, "lunge", roles=roles, dice={"aim": 5, "cut": 3}) for _ in "12")
    rulepress.apply(first)
    again = rulepress.judge_again(second)
    assert (second.outputs["total"], again.outputs["total"], again.id, again.dice) == (3, 6, second.id, second.dice)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("roll lunge ines g", "'g' could be guard-1, guard-2 or guard-3"),
        ("roll lunge ines g7", "Nobody here is called 'g7'"),
        ("roll lunge ines,otto guards", "as many of each"),
        ("roll lunge ines g1,g2 aim=1/2/3", "dice for 3, but the roll is for 2"),
        ("condition ines dazd", "Did you mean 'dazed'"),
        ("condition ines dazed --clear", "has no condition called 'dazed'"),
        ("condition ines dazed --rounds 0", "at least 1 round"),
        ("encounter start", "has begun already"),
        ("encounter strat", "Did you mean 'start'"),
        ("encounter add gaurd", "Did you mean 'guard'"),
        ("encounter add guard=0", "at least 1"),
        ("encounter initiative ines=soon", "not 'soon'"),
        ("new encounter Gate guard", "gate.yaml"),
    ],
)
def test_a_slip_is_named_and_changes_nothing(begun, refused, files, command, words):
    before = files()
    assert words in refused(command)
    assert files() == before


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("opponents: [gaurd]", "gate.yaml:3:13: error: There is no opponent called 'gaurd'"),
        ("opponents: {guard: many}", "gate.yaml:3:20: error"),
        ("characters: [nobody]", "gate.yaml:3:14: error"),
        ("opponents: [../../elsewhere.yaml]", "outside the party's folder"),
    ],
)
def test_a_slip_in_the_file_has_its_place(salle, write, refused, line, words):
    write({FILE: f"ruleset: ../rulesets/salle\nrecord: encounter\n{line}\n"})
    assert words in refused("check .")


def test_one_is_taken_out_and_the_others_keep_their_wounds(begun, do, files):
    do("roll lunge ines g3 aim=6 cut=2 -a")
    do("next g1")
    before = files()
    do("encounter remove g1")
    table = rulepress.load_record(FILE)
    assert {each.name: each.ask("state.cuts") for each in table.opponents} == {"Guard 2": 0, "Guard 3": 2}
    assert not table.problems and turn() == (1, "Guard 3")
    do("roll --undo")
    assert files() == before


def test_wounds_that_an_edit_leaves_with_nobody_are_told(begun, do, salle):
    do("roll lunge ines g3 aim=6 cut=2 -a")
    (salle / FILE).write_text((salle / FILE).read_text("utf-8").replace("- guard", "- guard: 2"), "utf-8")
    assert "Nobody in this encounter is 'guard_3'" in do(f"check {FILE}")


def test_accents_need_not_be_typed(salle, write, do):
    write({"otto.yaml": "ruleset: salle\nname: Éclair\n"})
    do("new", "encounter", "Café", "guard")
    assert "Éclair" in do("encounter start cafe eclair=9")


def test_printing_one_encounter_leaves_the_paper_of_another(salle, do):
    for name in ("gate", "yard"):
        do(f"new encounter {name} guard")
        do(f"build encounters/{name}.yaml --format html")
    assert all(list((salle / "build" / name).glob("*.html")) for name in ("gate", "yard"))


@pytest.mark.parametrize(
    ("cuts", "cell", "often"), [("0", "0.00", "never"), ("dice.cut / 1000", "<0.01", "hardly ever")]
)
def test_danger_says_why_a_move_does_next_to_no_harm(begun, do, salle, cuts, cell, often):
    for name, old, new in (
        ("procedures", "dice.cut + 0", cuts),
        ("records", "harm: cuts", "harm: cuts, little_harm: Foils."),
    ):
        file = salle / f"rulesets/salle/{name}.yaml"
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    told = do("encounter danger")
    assert cell in told and f"Otto, Lunge: a success {often} deals cuts to Guard ×3." in told and "Foils." in told
