from collections import Counter

import pytest

import rulepress
from rulepress import RulepressError
from support import ASH, LANTERNS


def test_a_made_up_game_checks_and_rolls():
    lanterns = rulepress.load_ruleset(LANTERNS, {"bright_face": 4})
    keeper = rulepress.make_record(lanterns, {"calling": "pilot"})
    rolled = rulepress.roll(
        lanterns,
        "Brave the dark",
        {"knack": "Row", "gloom": 3},
        roles={"keeper": keeper},
        dice={"flame": "4,6,1,5"},
        switches=["fog_sense"],
    )
    assert (rolled.outputs, rolled.told) == ({"bright": 3, "outcome": "safe"}, ("Bright: 3", "She finds the way."))


def test_a_seed_repeats_a_roll_and_the_dice_are_fair(hooves):
    assert (
        rulepress.roll(hooves, "conflict", {"discord": 9}, seed=1).dice
        == rulepress.roll(hooves, "conflict", {"discord": 9}, seed=1).dice
    )
    faces = Counter(face for seed in range(6) for face in rulepress.roll_dice("1000d6", seed=seed).dice["roll"])
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 1000) < 4 * 29 for count in faces.values())  # four standard deviations


def test_typed_dice():
    assert rulepress.roll_dice("2d6! + 1", dice=[6, 6, 2, 3]).outputs == {"total": 18}
    assert rulepress.roll_dice("d%", dice="00").outputs == {"total": 100}


@pytest.mark.parametrize(
    ("inputs", "dice", "words"),
    [
        ({}, {}, "needs the input 'Discord'"),
        ({"discrod": 1}, {}, "Did you mean 'discord'?"),
        ({"discord": "true"}, {}, "whole number"),
        ({"discord": -1}, {}, "at least 0"),
        ({"discord": 1, "power": 7}, {}, "at most 6"),
        ({"discord": 1}, {"friendship": [1, 2, 7]}, "cannot show 7"),
        ({"discord": 1}, {"friendship": [1, 2]}, "needs 3 dice"),
        ({"discord": 1}, {"friendship": [1, 2, 3, 4]}, "needs 3 dice"),
        ({"discord": 1}, {"spark": [1]}, "needs 0 dice"),
        ({"discord": 1}, {"freindship": [1]}, "Did you mean 'friendship'?"),
        ({"discord": 1}, {"discord": "six"}, "whole numbers"),
    ],
)
def test_a_wrong_value_is_named(hooves, inputs, dice, words):
    with pytest.raises(RulepressError) as raised:
        rulepress.roll(hooves, "conflict", inputs, dice=dice)
    assert [words in problem.message for problem in raised.value.problems] == [True], raised.value


def test_a_candy_judges_the_same_dice_again(hooves):
    first = rulepress.roll(hooves, "conflict", {"discord": 2}, dice={"friendship": [6, 4, 4], "discord": [5, 1]})
    second = rulepress.follow(rulepress.follow(first, "chaos_friendship"), "harmony")
    assert (first.outputs["winner"], first.outputs["tone"]) == ("stablemaster", "friendship")
    assert (second.outputs["winner"], second.outputs["tone"], second.dice) == ("pony", "discord", first.dice)
    assert "chaos_friendship" not in [each.id for each in second.follow_ups]


@pytest.fixture
def ash(write):
    write({"ash.yaml": ASH + "state: {luck_cards: 1}\n"})
    return {"character": rulepress.load_record("ash.yaml")}


def test_rerolls_stop_when_the_cards_run_out(fallout, ash):
    first = rulepress.roll(fallout, "skill_roll", {"skill": "sneak"}, roles=ash, dice={"roll": 88})
    second = rulepress.follow(first, "reroll", dice={"roll": 88})
    assert second.inputs["rerolls"] == 1
    with pytest.raises(RulepressError, match="only 0"):
        rulepress.follow(second, "reroll")


def test_switches_and_roll_labels(fallout, ash):
    def target(*switches):
        return rulepress.roll(fallout, "attribute_roll", {"attribute": "luck"}, roles=ash, switches=switches).outputs[
            "target"
        ]

    assert [target(), target("fear"), target("phobia"), target("phobia", "fear")] == [40, 40, 30, 10]
    with pytest.raises(RulepressError, match="Did you mean 'phobia'"):
        target("fobia")


def test_an_option_can_take_a_procedure_out_of_play(fallout):
    with pytest.raises(RulepressError, match="not in play"):
        rulepress.roll(
            fallout.with_options({"live_by_luck": "off"}), "negate_wounds", {"wounds": 1, "lowest_attribute": 5}
        )


def test_a_character_of_another_game_is_refused(hooves, ash):
    with pytest.raises(RulepressError, match="does not go with"):
        rulepress.roll(hooves, "conflict", {"discord": 1}, roles={"pony": ash["character"]})
