"""Odds the slow way: run the ordinary roller once for every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from rulepress import limits
from rulepress.formula import Pool, Scope, evaluate, exported
from rulepress.procedure import Run, prepare


def throws(faces, extra):
    """Each value of a die that may be rolled again `extra` times, with its chance."""
    again = [(faces[-1] + more, chance / len(faces)) for more, chance in throws(faces, extra - 1)] if extra else []
    return [(face, Fraction(1, len(faces))) for face in (faces[:-1] if extra else faces)] + again


@cache
def hands(count, faces, explodes):
    chances = Counter()
    for dice in product(throws(faces, limits.EXPLOSIONS * explodes), repeat=count):
        chances[tuple(sorted(face for face, _ in dice))] += prod(chance for _, chance in dice)
    return list(chances.items())


def every_way(play, most=200_000):
    """The chance of each result of `play(dealer)`, or None if one roll shows that there are more than `most` ways."""
    chances, waiting = Counter(), [()]
    while waiting:
        picks, thrown = list(waiting.pop()), []

        def dealer(name, count, die, picks=picks, thrown=thrown):
            thrown.append(hands(count, tuple(die.faces), die.explodes))
            if len(picks) < len(thrown):
                waiting.extend((*picks, other) for other in range(1, len(thrown[-1])))
                picks.append(0)
            return Pool(thrown[-1][picks[len(thrown) - 1]][0])

        result = repr(play(dealer))
        if prod(map(len, thrown)) > most:
            return None
        chances[result] += prod(each[pick][1] for each, pick in zip(thrown, picks, strict=True))
    return dict(chances)


def of_procedure(ruleset, procedure, inputs, outputs, most=200_000):
    ruleset, plan, roles = prepare(ruleset, procedure)

    def play(dealer):
        run = Run(ruleset, plan, inputs, roles, dealer)
        return [exported(run.member(name)) for name in outputs]

    return every_way(play, most)


def of_expression(text):
    return every_way(lambda dealer: [exported(evaluate(text, Scope(roller=lambda *dice: dealer("", *dice))))])


def as_counted(odds):
    """Our answer in the same form. `repr` keeps true apart from 1."""
    outcomes = odds.as_json()["outcomes"]
    return {repr(list(each["values"].values())): Fraction(each["probability"]) for each in outcomes}
