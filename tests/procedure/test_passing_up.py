"""`use` passes follow-ups up."""

import json

import pytest

import rulepress
from support import ASH, BRAMBLE, FORK

RULES = """
try:
  roles: {hero: character}
  inputs: {tries: {default: 0}, bonus: {default: 0}}
  dice: {die: d6}
  outputs: {total: dice.die + bonus}
  changes: {sweat: {target: hero.sweat, add: 1}}
  follow_ups:
    again: {if: total < 4 and tries < 2, cost: 1, paid_from: hero.luck, with: {tries: tries + 1}}
    nudge: {same_dice: true, with: {bonus: bonus + 1}}
leap:
  roles: {hero: character}
  dice: {wind: d4}
  steps: {jump: {use: try}}
  outputs: {far: jump.total + dice.wind}
climb:
  like: leap
  changes: {bruises: {target: hero.bruises, add: 10 - far}}
both:
  roles: {hero: character}
  steps: {left: {use: try}, right: {use: try, dice: {die: other}}}
  outputs: {far: 10 * left.total + right.total}
muddled:
  like: both
  steps: {right: {use: try}}
vault:
  roles: {hero: character}
  steps: {inner: {use: leap, dice: {die: pole}}}
  outputs: {far: inner.far}
quiet: {like: leap, steps: {jump: {use: try, follow_ups: false}}}
dear: {like: leap, follow_ups: {again: {from: jump, cost: 2}, nudge: {if: false}}}
"""


@pytest.fixture
def roll(write):
    fields = "luck: {type: integer, min: 0, default: 5}\nsweat: &none {type: integer, default: 0}\nbruises: *none"
    write(
        {
            "g/ruleset.yaml": "name: G",
            "g/schemas/character.yaml": fields,
            "g/procedures.yaml": RULES,
            "a.yaml": "ruleset: ./g",
        }
    )
    hero = rulepress.load_record("a.yaml")
    return lambda name, **dice: rulepress.roll(hero.ruleset, name, roles={"hero": hero}, dice=dice)


def offers(rolled):
    return [each.id for each in rolled.follow_ups]


def state_after(rolled):
    rulepress.apply(rolled)
    return [rulepress.load_record("a.yaml").ask(name) for name in ("luck", "sweat", "bruises")]


def test_only_the_steps_dice_are_thrown_again_and_its_count_of_tries_is_kept(roll):
    second = rulepress.follow(roll("leap", die=[1], wind=[4]), "again", dice={"die": [2]})
    third = rulepress.follow(rulepress.resume(json.loads(json.dumps(second.as_json()))), "again", dice={"die": [3]})
    assert (second.outputs["far"], third.outputs["far"], offers(third)) == (6, 7, ["nudge"])
    assert state_after(third) == [3, 3, 0]


def test_what_the_roll_changes_outside_the_step_is_changed_once(roll):
    first = rulepress.resume(json.loads(json.dumps(roll("climb", die=[1], wind=[2]).as_json())))
    assert state_after(rulepress.follow(first, "again", dice={"die": [6]})) == [4, 2, 2]


def test_the_same_dice_are_judged_again_through_two_procedures(roll):
    nudged = rulepress.follow(rulepress.follow(roll("vault", pole=[3], wind=[1]), "nudge"), "nudge")
    assert nudged.outputs["far"] == 6
    assert rulepress.follow(roll("vault", pole=[3], wind=[1]), "again", dice={"pole": [6]}).outputs["far"] == 7


def test_two_steps_that_pass_up_one_id_are_told_apart(roll):
    first = roll("both", die=[1], other=[2])
    assert offers(first) == ["left_again", "left_nudge", "right_again", "right_nudge"]
    assert rulepress.follow(first, "right_again", dice={"other": [5]}).outputs["far"] == 15
    assert rulepress.follow(first, "left_nudge").outputs["far"] == 22
    assert offers(roll("muddled", die=[1, 2])) == []


def test_a_procedure_can_withhold_or_reprice_what_is_passed_up(roll):
    assert offers(roll("quiet", die=[1], wind=[1])) == []
    dear = roll("dear", die=[1], wind=[1])
    assert offers(dear) == ["again"]
    assert state_after(rulepress.follow(dear, "again", dice={"die": [6]}))[0] == 3


@pytest.mark.parametrize(
    ("patches", "prices"),
    [
        ("{}", [1, 1, 1]),
        ("mfd_roll: {patch: {follow_ups: {reroll: {cost: 2}}}}", [2, 2, 2]),
        ("mfd_roll: {patch: {follow_ups: {reroll: {remove: true}}}}", [None, None, None]),
        ("attack: {patch: {follow_ups: {reroll: {cost: 2}}}}", [1, 2, 1]),
        ("attack: {patch: {follow_ups: {reroll: {remove: true}}}}", [1, None, 1]),
        ("attack: {patch: {follow_ups: {remove: true}}}", [1, None, 1]),
        ("opposed_roll: {patch: {follow_ups: {reroll: {if: false}}}}", [1, 1, None]),
    ],
)
def test_the_luck_reroll_is_one_patch_and_older_patches_still_hold(write, patches, prices):
    gun = "weapons: [{name: Gun, skill: small_guns, damage: 2d10}]"
    write({"f/ruleset.yaml": FORK, "f/procedures.yaml": patches, "ash.yaml": ASH + gun, "b.yaml": BRAMBLE})
    fork, ash, other = rulepress.load_ruleset("./f"), *map(rulepress.load_record, ("ash.yaml", "b.yaml"))
    rolls = [
        rulepress.roll(fork, "skill_roll", {"skill": "sneak"}, roles={"character": ash}, dice={"roll": [90]}),
        rulepress.roll(fork, "attack", roles={"attacker": ash, "target": other}, dice={"hit": [90]}),
        rulepress.roll(fork, "sneak_past", roles={"actor": ash, "rival": other}, dice={"roll": [90], "rival": [20]}),
    ]
    assert fork.warnings == ()
    assert [
        next((-each.cost.value for each in made.follow_ups if each.id == "reroll"), None) for made in rolls
    ] == prices
