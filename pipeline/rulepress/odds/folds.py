"""The questions that a formula can ask of dice, each as a fold over the faces from the highest down."""

from collections.abc import Callable, Hashable
from typing import Any, Literal, NamedTuple

from ..formula import Side, Weights
from .pool_expressions import NOTHING, DiceGroup, Drop, PoolExpression, Take, mapped, rolls_of, within


class Measure(NamedTuple):
    """Something that each die adds to: a pool's total, its size, its symbols, or how many dice show each face."""

    views: tuple[PoolExpression]
    of: Literal["total", "size", "faces"] | Weights

    def deal(self, name: Hashable, face: Side) -> "tuple[Measure, int]":
        """What is left to ask after one more die, and how many dice that adds to the measure."""
        view, dice = self.views[0].deal(name, face)
        return Measure((view,), self.of), dice


class Contest(NamedTuple):
    """Which pool has the highest die: the first, counting down, with more dice at or above a face than any other."""

    views: tuple[PoolExpression, ...]  # empty once it is settled
    knockout: bool  # whether a pool that falls behind is out
    ahead: tuple[int, ...]  # each pool's dice so far, less the most that any had at the last face
    leader: int | None = None

    def deal(self, name: Hashable, face: Side) -> "tuple[Contest, int]":
        views, ahead = [], []
        for view, before in zip(self.views, self.ahead, strict=True):
            left, dice = view.deal(name, face)
            views.append(left)
            ahead.append(before + dice)
        return Contest(tuple(views), self.knockout, tuple(ahead), self.leader), 0

    def judged(self) -> "Contest":
        """The contest once every die of one face has been dealt."""
        best = max(self.ahead, default=0)
        if not best:
            return self
        leader = self.ahead.index(best) + 1
        if self.ahead.count(best) == 1:
            return Contest((), self.knockout, (), leader)
        if not self.knockout:
            return Contest(self.views, False, tuple(dice - best for dice in self.ahead), leader)
        views = tuple(view if dice == best else NOTHING for view, dice in zip(self.views, self.ahead, strict=True))
        return Contest(views, True, (0,) * len(views), leader)


Reading = Measure | Contest


def rolls_read(reading: Reading) -> list[DiceGroup]:
    return [roll for view in reading.views for roll in rolls_of(view)]


def restated(reading: Reading, change: Callable[[PoolExpression], PoolExpression]) -> Reading:
    """The reading with `change` made to every part of its views."""
    views: Any = tuple(mapped(view, change) for view in reading.views)
    return reading._replace(views=views)


def watched_by(reading: Reading) -> list[DiceGroup]:
    """The rolls whose next die can change what is left to ask."""
    if isinstance(reading, Contest):
        return rolls_read(reading)
    return [roll for part in within(reading.views[0]) if isinstance(part, Take | Drop) for roll in rolls_of(part)]
