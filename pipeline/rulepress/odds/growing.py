"""Dice that add dice, where it matters which are highest.

Each die ends on a face that does not explode, unless it reaches the limit. So the pool is two plain rolls, one of such
faces and one of the others, and their sizes are what is left to chance.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import comb, prod

from .. import limits
from ..formula import Die, Side, ways_of
from .budget import Budget
from .dealing import Answers, deal
from .folds import Reading, restated, rolls_read
from .pool_expressions import DiceGroup, Joined, PoolExpression
from .sums import add_up


@dataclass(frozen=True)
class _SomeFaces(Die):
    weights: tuple[tuple[Side, int], ...] = ()

    def results(self) -> Mapping[Side, int]:
        return dict(self.weights)


def deal_growing(readings: Sequence[Reading], budget: Budget) -> Answers:
    rolls = sorted({roll for reading in readings for roll in rolls_read(reading)})
    new: dict[PoolExpression, PoolExpression] = {}
    spans: list[range] = []
    for roll in rolls:
        if roll.die.adds_dice:
            most = (roll.size, roll.size * roll.die.most_dice)
            halves = (DiceGroup(len(spans) + at, most[at], _half(roll, explodes=bool(at))) for at in (0, 1))
            new[roll] = Joined(tuple(halves))
            spans += [range(size + 1) for size in most]
        else:
            new[roll] = roll._replace(name=len(spans))
            spans.append(range(roll.size, roll.size + 1))
    by_size = deal([restated(each, lambda view: new.get(view, view)) for each in readings], spans, budget)
    answers: Answers = defaultdict(int)
    for mix in product(*(_sizes(roll, budget).items() for roll in rolls)):
        own, weight = by_size[tuple(size for sizes, _ in mix for size in sizes)], prod(ways for _, ways in mix)
        budget.spend(len(own), weight.bit_length())
        for answer, ways in own.items():
            answers[answer] += ways * weight
    return answers


def _half(roll: DiceGroup, *, explodes: bool) -> Die:
    weights = tuple(each for each in roll.faces.items() if (each[0] in roll.die.explodes_on) == explodes)
    return _SomeFaces(len(weights), weights=weights)


def _sizes(roll: DiceGroup, budget: Budget) -> dict[tuple[int, ...], int]:
    """The ways that the two halves come to have each pair of sizes, whatever their faces."""
    if not roll.die.adds_dice:
        return {(roll.size,): 1}
    sizes: dict[tuple[int, ...], int] = {}
    most, sides = roll.die.most_dice, ways_of(roll.die)
    for ended in range(roll.size + 1):
        for extra, ways in add_up(dict.fromkeys(range(limits.EXPLOSIONS + 1), 1), ended, budget).items():
            exploded = extra + most * (roll.size - ended)
            sizes[ended, exploded] = comb(roll.size, ended) * ways * sides ** (most * roll.size - ended - exploded)
    return sizes
