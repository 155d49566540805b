"""The GM's word on a condition that the rules give: it is heeded, it is seen, and it does not outlive its cause."""

import pytest

import rulepress

FIVES = "{strength: 5, perception: 5, endurance: 6, charisma: 5, intelligence: 5, agility: 6, luck: 5}"
PONY = "ruleset: dont-rest-your-hooves\nname: Tansy\nreactions: {aggressive: 1, passive: 2}\n"


@pytest.fixture
def mule(write):
    def mule(state):
        write(
            {"mo.yaml": f"ruleset: fallout-equestria\nrecord: opponent\nname: Mo\nattributes: {FIVES}\nstate: {state}"}
        )
        write({"party.yaml": "ruleset: fallout-equestria\nrecord: party\nname: Table\nopponents: [mo.yaml]"})

    return mule


@pytest.fixture
def pony(write):
    party = "ruleset: dont-rest-your-hooves\nrecord: party\nname: Herd\ncharacters: [mo.yaml]"
    return lambda state: write({"mo.yaml": f"{PONY}state: {state}", "party.yaml": party})


def her(formula):
    return rulepress.load_record("mo.yaml").ask(formula)


def test_radiation_sickness_stays_cleared_until_a_worse_stage(mule, do, files):
    mule("{rads: 400}")
    do("condition mo radiation --clear")
    assert her("endurance.current") == 6 and "Cleared by hand: radiation sickness" in do("show")
    do("roll take_rads mo 199 -a")
    assert her("endurance.current") == 6
    before = files()
    do("roll take_rads mo 1 -a")
    assert (her("endurance.current"), her("state.cleared")) == (6 - 3, ())
    do("roll --undo")
    assert files() == before


def test_a_clearing_is_forgotten_once_its_cause_has_passed(mule, do):
    mule("{rads: 200}")
    do("condition mo radiation --clear")
    do("roll remove_rads mo 50 -a")
    do("roll take_rads mo 50 -a")
    assert her("endurance.current") == 6 - 1


def test_one_who_is_let_off_crawling_walks_until_her_last_leg_goes(mule, do):
    mule("{wounds: {left_foreleg: 3, right_foreleg: 3, left_hind_leg: 3}}")
    do("condition mo crawling --clear")
    do("roll take_damage mo damage=10 location=head -a")
    assert not her("crawls") and "crawling" not in her("conditions")
    do("roll take_damage mo damage=30 location=right_hind_leg -a")
    assert her("ground_speed") == 5 and "crawling" in her("conditions")


def test_withdrawal_comes_back_when_her_next_dose_wears_off(mule, do):
    mule("{addictions: [buck_addiction]}")
    do("condition mo withdrawal --clear")
    assert her("strength.current") == 5
    do("roll take_chem mo chem=buck found=true -a")
    do("roll recover mo hours=1 -a")
    assert her("strength.current") == 5 - 1


@pytest.mark.parametrize(
    ("words", "formula", "value"), [("crawling", "ground_speed", 5), ("radiation", "endurance.current", 6 - 1)]
)
def test_one_that_is_set_by_hand_has_its_penalty(mule, do, words, formula, value):
    mule("{rads: 0}")
    usual = her(formula)
    do(f"condition mo {words}")
    assert her(formula) == value != usual
    do(f"condition mo {words} --clear")
    assert (her(formula), her("state.cleared")) == (usual, ())


def test_a_villain_who_is_brought_back_plays_until_her_last_reaction_goes_again(pony, do):
    pony("{permanent_power: 3, villain_dice: 4, aggressive: 0, passive: 2}")
    do("condition tansy villain --clear")
    for fate in ("playing", "villain"):
        do("roll conflict tansy discord=1 power=5 --dice power=6,6,6,6,6 --dice discord=1 -a")
        assert her("fate") == fate
    assert (her("permanent_power_dice"), her("discord_dice")) == (3, 5)


@pytest.mark.parametrize(("tone", "spark", "fate"), [("discord", 6, "playing"), ("spark", 6, "npc")])
def test_an_npc_who_is_brought_back_is_lost_again_by_a_spark_tone(pony, do, tone, spark, fate):
    pony("{spark: 6}")
    do("condition tansy npc --clear")
    do(f"roll aftermath tansy tone={tone} -a")
    assert (her("spark_dice"), her("fate")) == (spark, fate)


@pytest.mark.parametrize("words", [["crawling"], ["left foreleg", "right foreleg"]])
def test_no_clearing_leaves_her_slower_than_a_crawl(mule, do, words):
    mule("{wounds: {left_foreleg: 3, right_foreleg: 3, left_hind_leg: 3, right_hind_leg: 3}}")
    for each in words:
        do(f"condition mo {each} --clear")
        assert her("[ground_speed, running_speed, sneaking_speed]") == (5, 15, 2)


def test_one_with_two_causes_is_named_once(mule, do):
    mule("{wounds: {head: 6}, temporary: {endurance: -6}, conditions: [dead]}")
    do("condition mo radiation")
    assert sorted(her("conditions")) == ["dead", "radiation sickness"]
    assert "Mo: cleared 'radiation sickness'." in do("condition mo radiation --clear")
