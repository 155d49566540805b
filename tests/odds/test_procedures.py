from fractions import Fraction

import icepool
import pytest
from icepool import d

from odds import brute_force
from rulepress import RulepressError, find_odds, make_record
from rulepress.odds import OverBudgetError

PROCEDURES = """
swing:
  inputs: {bonus: {default: 0, max: 5}}
  dice: {die: d20}
  outputs: {natural: dice.die, total: dice.die + bonus}
flurry:
  inputs: {turns: {default: 3}}
  steps:
    swings:
      use: swing
      repeat: turns
      start: {total: 0, last: none}
      next: {total: total + turn.total, last: turn.natural}
  outputs: {total: swings.total, last: swings.last}
duel:
  steps:
    one: {use: swing}
    other: {use: swing}
  outputs: {same: one.natural == other.natural}
pushed:
  dice: {push: d6}
  steps:
    swung: {use: swing, with: {bonus: dice.push}}
  outputs:
    careful: if dice.push < 6 then swung.total else 0
    careless: swung.total
lazy:
  inputs: {huge: {type: boolean, default: false}}
  dice: {coin: d2, heap: 1000d1000}
  steps: {share: 6 / (dice.coin - 1)}
  outputs:
    safe: if dice.coin == 2 then share else 0
    unsafe: share
    size: if huge then dice.heap else dice.coin
strike:
  inputs: {damage: {type: dice}}
  dice: {where: d100, damage: damage}
  outputs:
    zone: first(every zone where dice.where <= up_to)
    hurt: zone.factor * dice.damage
"""


@pytest.fixture(scope="module")
def rules(ruleset_of):
    return ruleset_of(
        PROCEDURES,
        kinds="zone: {}",
        schemas="zone: {up_to: {type: integer, description: Top.}, factor: {type: number, description: Harm.}}",
        zones="{head: {up_to: 10, factor: 1.5}, trunk: {up_to: 100, factor: 1}}",
    )


def test_a_long_repeat_merges_its_states(rules):
    expected = 12 @ d(20)
    odds = find_odds(rules, "flurry", {"turns": 12}, of="total")
    assert [(values["total"], chance) for values, chance in odds.outcomes] == [
        (total, Fraction(ways, expected.denominator())) for total, ways in expected.items()
    ]


def test_a_die_that_a_repeat_carries_is_the_one_that_was_added(rules):
    odds = find_odds(rules, "flurry", {"turns": 2})
    assert brute_force.as_counted(odds) == brute_force.of_procedure(rules, "flurry", {"turns": 2}, odds.outputs)


def test_a_repeat_forgets_the_dice_of_earlier_turns(rules):
    assert find_odds(rules, "flurry", {"turns": 40}, of="last").chance(last=20) == Fraction(1, 20)


def test_two_uses_of_one_procedure_have_their_own_dice(rules):
    assert find_odds(rules, "duel").chance(same=True) == Fraction(1, 20)


def test_an_error_that_no_roll_reads_does_not_surface(rules):
    assert find_odds(rules, "lazy", of="safe").mean() == 3
    assert find_odds(rules, "pushed", of="careful").chance(careful=0) == Fraction(1, 6)


def test_an_error_that_a_roll_reads_has_its_place_and_its_chance(rules):
    with pytest.raises(RulepressError, match=r"procedures.yaml:\d+:\d+: .*divides by zero.*50.0% of rolls"):
        find_odds(rules, "lazy", of="unsafe")
    with pytest.raises(RulepressError, match=r"at most 5, not 6.*16.7% of rolls"):
        find_odds(rules, "pushed", of="careless")


def test_dice_that_no_roll_reads_cost_nothing(rules):
    assert find_odds(rules, "lazy", of="size").mean() == Fraction(3, 2)
    with pytest.raises(OverBudgetError):
        find_odds(rules, "lazy", {"huge": True}, of="size")


def test_entries_and_written_dice_can_be_counted(rules):
    odds = find_odds(rules, "strike", {"damage": "max(d4, d4) + 1"})
    assert odds.chance(zone="head", hurt=Fraction(15, 2)) == Fraction(1, 10) * Fraction(7, 16)


def test_a_step_can_be_asked_for_as_an_output_can(rules):
    assert find_odds(rules, "pushed", of="Careful, careful").outputs == ("careful",)
    assert find_odds(rules, "flurry", {"turns": 1}, of="swings").chance(swings=(20, 20)) == Fraction(1, 20)


@pytest.mark.parametrize(
    ("inputs", "of", "message"),
    [
        ({}, "totl", "no output called 'totl'. Did you mean 'total'"),
        ({"bonsu": 1}, None, "Did you mean 'bonus'"),
        ({"bonus": "4..6"}, None, "With Bonus 6: Bonus can be at most 5"),
    ],
)
def test_a_bad_question_is_explained(rules, inputs, of, message):
    with pytest.raises(RulepressError, match=message):
        find_odds(rules, "swing", inputs, of=of)


@pytest.mark.parametrize(
    ("given", "settings"),
    [("0..2", (0, 1, 2)), ("2..0", (2, 1, 0)), ("-4..4:4", (-4, 0, 4)), ("1, 3..4", (1, 3, 4)), (range(2), (0, 1))],
)
def test_a_range_can_be_written_in_several_ways(rules, given, settings):
    table = find_odds(rules, "swing", {"bonus": given}, of="total")
    assert table.ranges == {"bonus": settings}
    assert [table.mean(bonus=bonus) for bonus in settings] == [Fraction(21, 2) + bonus for bonus in settings]


@pytest.mark.parametrize("tiebreak", ["every_pool", "tied_pools"])
@pytest.mark.parametrize(
    "inputs",
    [
        {"friendship": 2, "spark": 1, "discord": 2, "harmony": 1, "chaos_discord": 1},
        {"friendship": 1, "power": 2, "discord": 2, "chaos_power": 2, "chaos_friendship": 1},
    ],
)
def test_a_conflict_with_candy_agrees_with_brute_force(hooves, tiebreak, inputs):
    rules = hooves.with_options({"tone_tiebreak": tiebreak})
    odds = find_odds(rules, "conflict", inputs)
    assert brute_force.as_counted(odds) == brute_force.of_procedure(rules, "conflict", inputs, odds.outputs)


def test_each_cell_of_a_table_is_what_it_would_be_alone(hooves):
    fixed = {"friendship": 2, "chaos_discord": 1}
    table = find_odds(hooves, "conflict", {**fixed, "spark": "0..2", "harmony": "0..1", "discord": "3..1"})
    for cell in table.cells:
        assert cell.outcomes == find_odds(hooves, "conflict", {**fixed, **cell.inputs}).outcomes


def test_a_character_brings_her_own_dice(hooves):
    pony = make_record(hooves, {"name": "Tansy", "state": {"spark": 2}})
    hers = find_odds(hooves, "conflict", {"discord": 4}, roles={"pony": pony}, of="winner")
    assert hers.outcomes == find_odds(hooves, "conflict", {"discord": 4, "spark": 2}, of="winner").outcomes


def test_the_largest_conflict_is_within_the_budget_with_candy_on_every_pool(hooves):
    dice = {"spark": 6, "power": 6, "discord": 14, "harmony": 2}
    chaos = {f"chaos_{pool}": 1 for pool in ("friendship", "power", "spark", "discord")}
    odds = find_odds(hooves, "conflict", dice | chaos, of="winner,tone")
    # Discards change the tone alone, and half of a die's faces succeed.
    hers, theirs = (15 @ icepool.coin(1, 2) + 2).clip(min_outcome=6), 14 @ icepool.coin(1, 2)
    assert odds.chance(winner="pony") == (hers >= theirs).probability(True)


def test_one_reroll_card_is_worth_what_the_rule_says(fallout):
    # 45 rolls in 100 fail plainly. Rolled again, 10 are critical each way, 40 succeed and 40 fail.
    odds, again = find_odds(fallout, "reroll_chain", {"base": 50, "cards": 1}), Fraction(45, 100)
    assert odds.chance(result="success") == Fraction(45, 100) + again * Fraction(40, 100)
    assert odds.chance(result="critical_failure") == Fraction(5, 100) + again * Fraction(10, 100)
    assert odds.mean("cards_spent") == again


class LookAgain(icepool.MultisetEvaluator):
    """Successes less Discord's, and the pool with the highest die when only tied pools look again.

    One Harmony die is added, and up to two of Discord's sixes are discarded.
    """

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, (0, 1, 2, 3)

    def next_state(self, state, order, face, *counts):
        lead, tied = state
        counts = (counts[0] + (face == 1), *counts[1:3], max(counts[3] - 2 * (face == 6), 0))
        most = max(counts[pool] for pool in tied)
        return lead + (sum(counts[:3]) - counts[3]) * (face <= 3), tuple(pool for pool in tied if counts[pool] == most)

    def final_outcome(self, state, *_):
        return state[0] >= 0, ("friendship", "power", "spark", "discord")[state[1][0]]


def test_a_large_conflict_agrees_with_icepool(hooves):
    theirs = LookAgain().evaluate(*(d(6).pool(size) for size in (3, 5, 0, 8)))
    rules = hooves.with_options({"tone_tiebreak": "tied_pools", "ties": "pony"})
    ours = find_odds(rules, "conflict", {"power": 5, "discord": 8, "harmony": 1, "chaos_discord": 2}, of="winner,tone")
    assert {(values["winner"] == "pony", values["tone"]): chance for values, chance in ours.outcomes} == {
        outcome: Fraction(ways, theirs.denominator()) for outcome, ways in theirs.items()
    }
