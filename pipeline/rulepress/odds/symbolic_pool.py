"""A stand-in for dice that have been thrown and not looked at. The ordinary evaluator runs on it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, Literal

from ..formula import MISSING, Die, FormulaError, Pool, Showing, Side, Weights
from .folds import Contest, Measure, Reading
from .pool_expressions import NOTHING, DiceGroup, Drop, Only, PoolExpression, Take, faces_of, joined, sizes_of


class Unknown(BaseException):
    """A formula has read something that is not known yet. It is run again for each thing that this can be."""

    def __init__(self, column: str | Reading) -> None:
        self.column = column


class Attempt:
    """The run of a formula that is under way, and what it knows."""

    def __init__(self) -> None:
        self.has_exploded = False
        self.begin({}, "", ())

    def begin(self, known: Mapping[Hashable, Any], name: str, throw: Hashable) -> None:
        self.known, self.name, self.throw = known, name, throw
        self.rolls = 0
        self.testing = False

    def read(self, column: str | Reading) -> Any:
        if (value := self.known.get(column, MISSING)) is MISSING:
            raise Unknown(column)
        return value

    def roll(self, count: int, die: Die) -> Pool:
        if self.testing:
            raise FormulaError("A test that rolls dice has to be made on each die, not on each face.")
        self.rolls += 1
        die = replace(die, keep=None) if die.keep else die  # what is kept is asked of the pool
        self.has_exploded |= die.explodes
        return SymbolicPool(DiceGroup(f"{self.name} {self.rolls}", count, die, self.throw), self)


class SymbolicPool(Pool):
    __slots__ = ("attempt", "view")

    def __init__(self, view: PoolExpression, attempt: Attempt) -> None:
        self.view = view
        self.attempt = attempt

    def __repr__(self) -> str:
        return f"SymbolicPool({self.view})"

    def _measure(self, of: Literal["total", "size", "faces"] | Weights) -> Any:
        return self.attempt.read(Measure((self.view,), of))

    def _as(self, view: PoolExpression) -> Pool:
        return SymbolicPool(view, self.attempt)

    def __iter__(self) -> Iterator[Side]:
        return iter(tuple(self._measure("faces")))

    def total(self) -> int:
        return int(self._measure("total"))

    def possible(self) -> Iterable[Side]:
        return faces_of(self.view)

    def tally(self, weights: Weights) -> int:
        return int(self._measure(weights))

    def size(self) -> int:
        fewest, most = sizes_of(self.view)
        return most if fewest == most else int(self._measure("size"))

    def top(self) -> int | None:
        return die.total() if (die := self.highest(1)).size() else None

    def bottom(self) -> int | None:
        return die.total() if (die := self.lowest(1)).size() else None

    def highest(self, count: int) -> Pool:
        return self if count >= sizes_of(self.view)[1] else self._as(Take(self.view, count) if count else NOTHING)

    def lowest(self, count: int) -> Pool:
        extra = self.size() - count
        return self._as(Drop(self.view, extra, None)) if extra > 0 else self

    def discard(self, count: int, face: int) -> Pool:
        return self._as(Drop(self.view, count, face)) if count else self

    def only(self, keeps: Callable[[Side], bool]) -> Pool:
        attempt, was_testing = self.attempt, self.attempt.testing
        attempt.testing = True
        try:
            return self._as(Only(self.view, frozenset(filter(keeps, faces_of(self.view)))))
        except FormulaError:
            pass  # it may be a face that never shows, so test the dice themselves
        finally:
            attempt.testing = was_testing
        return Pool(self).only(keeps)

    def join(self, pools: Sequence[Pool]) -> Pool:
        return self._as(joined(map(view_of, pools)))

    def highest_of(self, pools: Sequence[Pool]) -> int | None:
        return self._contest(pools, knockout=True)

    def leading_of(self, pools: Sequence[Pool]) -> int | None:
        return self._contest(pools, knockout=False)

    def _contest(self, pools: Sequence[Pool], *, knockout: bool) -> int | None:
        leader: int | None = self.attempt.read(Contest(tuple(map(view_of, pools)), knockout, (0,) * len(pools)))
        return leader


def view_of(pool: Pool) -> PoolExpression:
    if isinstance(pool, SymbolicPool):
        return pool.view
    return joined(DiceGroup("placed", len(list(dice)), Showing.of(face)) for face, dice in groupby(pool))
