"""Every procedure of both games, under every option: its odds can be counted, and seeded rolls agree with them."""

import math
from dataclasses import replace
from itertools import product

import pytest

from rulepress import RulepressError, find_odds, load_ruleset
from rulepress.examples import examples_of, with_own_options
from rulepress.ruleset import dice_names, plan_of

GAMES = {name: load_ruleset(name) for name in ("dont-rest-your-hooves", "fallout-equestria")}
ROLLS = 200


def settings(ruleset):
    """The ruleset with each option in turn at each of its settings, or for a number at a different one."""
    for name, rules in ruleset.option_fields.items():
        now = ruleset.options[name]
        for setting in rules.allowed or ([not now] if isinstance(now, bool) else [now + 1, now - 1]):
            if setting != now and (
                isinstance(setting, str) or (rules.min or 0) <= setting <= (setting if rules.max is None else rules.max)
            ):
                yield {name: setting}


def asked(example, **more):
    written = example.written
    given = {"roles": example.records(), "switches": written.get("with", ()), **more}
    return find_odds(example.ruleset, example.procedure, written.get("inputs"), **given)


def check_rolls_agree(example, exact):
    rolled = asked(example, samples=ROLLS, seed=1)
    possible = [values for values, _ in exact.outcomes]
    assert sum(chance for _, chance in exact.outcomes) == 1
    assert all(values in possible for values, _ in rolled.outcomes)
    for output in exact.outputs:
        seen = {repr(values): chance for values, chance in rolled.only(output).outcomes}
        for values, chance in exact.only(output).outcomes:
            spread = math.sqrt(chance * (1 - chance) / ROLLS)
            assert abs(seen.get(repr(values), 0) - chance) <= 4.5 * spread + 2 / ROLLS, (output, values)


@pytest.mark.parametrize(
    ("game", "procedure"), [(game, name) for game, ruleset in GAMES.items() for name in ruleset.entries["procedure"]]
)
def test_seeded_rolls_agree_with_the_odds(game, procedure):
    ruleset = GAMES[game]
    if not plan_of(ruleset, procedure).outputs:
        pytest.skip("It only changes records.")
    examples = [with_own_options(each) for each in examples_of(ruleset) if each.procedure == procedure]
    assert examples, "A procedure needs a worked example to take its inputs from."
    checked = []
    for example, options in [*product(examples, [{}]), *product(examples[:1], settings(ruleset))]:
        example = replace(example, ruleset=example.ruleset.with_options(options))
        try:
            exact = asked(example)
        except RulepressError as error:
            # An option may take a rule out of play. Then an ordinary roll has to be refused in the same words.
            assert options
            with pytest.raises(RulepressError) as refusal:
                asked(example, samples=ROLLS, seed=1)
            assert str(error).startswith(str(refusal.value))
            continue
        if not dice_names(ruleset, procedure):
            assert exact.outcomes == asked(example, samples=1).outcomes
        elif not options or exact.outcomes not in checked:
            check_rolls_agree(example, exact)
        checked.append(exact.outcomes)
