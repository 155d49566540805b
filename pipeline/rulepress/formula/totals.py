"""All that some dice can come to, however unlikely."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb

from .dice import Die, results_of
from .errors import FormulaError
from .evaluation import Roller, Scope, evaluate
from .pools import Pool
from .values import Number, as_number

_MOST_TRIES = 20_000


class _Unthrown(Exception):
    def __init__(self, count: int, die: Die) -> None:
        self.count, self.die = count, die


def possible_totals(dice: str) -> set[Number]:
    """It raises if they read a name, or have too many ways to fall."""
    totals, tries = set(), 0
    waiting: list[tuple[Pool, ...]] = [()]
    while waiting:
        pools = waiting.pop()
        try:
            totals.add(as_number(evaluate(dice, Scope(roller=_handing_out(iter(pools))))))
        except _Unthrown as more:
            faces = results_of(more.die)
            if (tries := tries + comb(len(faces) + more.count - 1, more.count)) > _MOST_TRIES or more.die.adds_dice:
                raise FormulaError("These dice have too many ways to fall.", code="limit") from None
            waiting += [(*pools, Pool(each)) for each in combinations_with_replacement(faces, more.count)]
    return totals


def _handing_out(pools: Iterator[Pool]) -> Roller:
    def roll(count: int, die: Die) -> Pool:
        if (pool := next(pools, None)) is None:
            raise _Unthrown(count, die)
        return pool

    return roll
