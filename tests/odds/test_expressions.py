from fractions import Fraction

import icepool
import pytest
from icepool import d

from odds import brute_force
from rulepress import RulepressError, dice_odds, limits, roll_dice
from rulepress.odds import OverBudgetError


def chances(odds):
    return {values[odds.outputs[0]]: chance for values, chance in odds.outcomes}


@pytest.mark.parametrize(
    "text",
    [
        "7",
        "0d6",
        "4d6kh3",
        "4d6kl2",
        "4d4dh1",
        "2d6 + 3d4 - d8",
        "2d3! + 1",
        "3d2!kh2",
        "(d4) d4",
        "d6 / d4",
        "2d6 >= 7",
        "if d4 == 1 then true else d2 - 1",
        "[d3, 2d2]",
        "max(3d4 where it < 3)",
        "min(lowest(4d3 where it != 2, 2))",
        "max(2d4, d8, 3, d6)",
        "count(3d4 where it > d3)",
        "count(3d4 where 1 / (it - 5) < 0)",
        "count(lowest(join(d4, showing(1, 1)), 1) where 1 / (it - 4) < 0)",
        "sum(join(2d4, showing(2, -3)))",
        "first(3d6) * last(2d4)",
        "sum(d3 * turn for turn in range(1, 3))",
        "max(2d4 for turn in range(1, d3))",
        "sum(max(d4, face) for face in 2d3)",
        "highest_pool([2d3, 3d3, d4])",
        "leading_pool([2d3, 3d3, discard(2d4, 1, 3), 0d6])",
    ],
)
def test_an_expression_agrees_with_brute_force(text):
    assert brute_force.as_counted(dice_odds(text)) == brute_force.of_expression(text)


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("40d40", lambda: 40 @ d(40)),
        ("10d10kh5", lambda: d(10).highest(10, 5)),
        ("12d8kl7", lambda: d(8).lowest(12, 7)),
        ("15d6dh4", lambda: d(6).lowest(15, 11)),
        ("6d6!", lambda: 6 @ d(6).explode(depth=limits.EXPLOSIONS)),
        ("5d6!kh3", lambda: d(6).explode(depth=limits.EXPLOSIONS).highest(5, 3)),
        ("20d20 + 10d12 - 4d10", lambda: 20 @ d(20) + 10 @ d(12) - 4 @ d(10)),
        ("(2d6) d8", lambda: (2 @ d(6)) @ d(8)),
        ("count(60d10 where it >= 8)", lambda: 60 @ d(10).map(lambda face: int(face >= 8))),
        ("max(5d6, 5d6, 5d6, 5d6, 5d6, 5d6)", lambda: icepool.highest([5 @ d(6)] * 6)),
        ("sum(highest(join(8d6, 6d8, 4d12), 4))", lambda: icepool.Pool({d(6): 8, d(8): 6, d(12): 4}).highest(4).sum()),
        ("sum(2d6 + 1 for shot in range(1, 20))", lambda: 20 @ (2 @ d(6) + 1)),
    ],
)
def test_a_large_expression_agrees_with_icepool(text, theirs):
    die = theirs()
    assert chances(dice_odds(text)) == {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


def test_a_name_can_be_given_a_range():
    table = dice_odds("max(n d6) == 6", {"n": "1..3"})
    assert [table.chance(n=n, result=True) for n in (1, 2, 3)] == [1 - Fraction(5, 6) ** n for n in (1, 2, 3)]


def test_exploding_dice_state_their_depth_and_others_do_not():
    odds = dice_odds("d4!")
    assert odds.as_json()["explosion_depth"] == limits.EXPLOSIONS
    assert f"at most {limits.EXPLOSIONS} times" in odds.as_svg()
    assert max(chances(odds)) == roll_dice("d4!", dice=[4] * (limits.EXPLOSIONS + 1)).outputs["total"]
    assert dice_odds("d4!", samples=10).explosion_depth == limits.EXPLOSIONS
    assert dice_odds("d4").notes == []


@pytest.mark.parametrize("text", ["1000d1000", "d1000 * d2000", "first(30d20)", "100d100kh50", "1000d1000!kh500"])
def test_too_much_work_is_refused_and_samples_are_offered(text):
    with pytest.raises(OverBudgetError, match="--samples"):
        dice_odds(text)
    assert dice_odds(text, samples=5).as_json()["exact"] is False


def test_an_estimate_is_within_its_margin_about_95_times_in_100():
    estimates = [dice_odds("2d6 >= 8", samples=100, seed=seed) for seed in range(200)]
    hits = [abs((found := each.chance(result=True)) - Fraction(15, 36)) <= each.margin(found) for each in estimates]
    assert 180 <= sum(hits) < 200


def test_an_estimate_can_be_made_again_from_its_seed():
    first = dice_odds("3d6", samples=50)
    assert dice_odds("3d6", samples=50, seed=first.seed) == first


@pytest.mark.parametrize(
    ("text", "given", "message"),
    [
        ("10 / (d6 - 3)", {}, "divides by zero. That happens in 16.7% of rolls"),
        ("2d6 + luck", {}, "nothing called 'luck'"),
        ("2d6", {"inputs": {"n": 1}}, "Nothing here uses 'n'"),
        ("n d6", {"inputs": {"n": "many"}}, "should be a number"),
        ("n d6", {"inputs": {"n": "1..x"}}, "not a range"),
        ("n d6", {"inputs": {"n": "1..999999999"}}, "over the limit"),
        ("n d6", {"inputs": {"n": []}}, "is empty"),
        ("n d6", {"inputs": {"n": "-1..1"}}, "With n -1: There is no rolling -1 dice"),
        ("2d6", {"samples": 0}, "from 1 to"),
        ("2d6", {"samples": limits.SAMPLES + 1}, "from 1 to"),
    ],
)
def test_a_bad_question_is_explained(text, given, message):
    with pytest.raises(RulepressError, match=message):
        dice_odds(text, **given)


def test_an_estimate_tells_how_far_it_has_come():
    calls = []
    dice_odds("n d6", {"n": "1..2"}, samples=100, progress=lambda *call: calls.append(call[:2]))
    assert calls == [(done, 200) for done in range(0, 200, 20)]
