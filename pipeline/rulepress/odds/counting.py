"""The odds of a reading, given what is already known of the same dice."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from math import prod
from typing import Any

from ..formula import ways_of
from .budget import Budget
from .dealing import Answers, Sizes, deal
from .folds import Reading, restated, rolls_read, watched_by
from .growing import deal_growing
from .pool_expressions import DiceGroup, PoolExpression


def linked(readings: Iterable[Reading], rolls: Iterable[DiceGroup]) -> list[Reading]:
    """The readings that say something of these rolls, if only by way of other rolls."""
    reached, readings = set(rolls), list(readings)
    waiting = {reading: thrown(reading) for reading in readings}
    while touching := [reading for reading, own in waiting.items() if not reached.isdisjoint(own)]:
        reached.update(*map(waiting.pop, touching))
    return [reading for reading in readings if reading not in waiting]


def thrown(reading: Reading) -> set[DiceGroup]:
    return {roll for roll in rolls_read(reading) if ways_of(roll.die) > 1}


class Counter:
    """Counts each question once, whatever its dice are called."""

    def __init__(self, budget: Budget, cells: int = 1) -> None:
        self.budget = budget
        self._cells = cells
        self._answers: dict[Hashable, dict[Sizes, Answers]] = defaultdict(dict)
        self._first_sizes: dict[Hashable, Sizes] = {}

    def given(self, known: Sequence[Reading], reading: Reading) -> tuple[dict[Any, list[tuple[Any, int]]], int]:
        """For each joint answer to `known`, the ways to each answer to `reading`; and the ways of its fresh dice."""
        branches = defaultdict(list)
        for answers, ways in self._joint([*known, reading]).items():
            branches[answers[:-1]].append((answers[-1], ways))
        return branches, prod(roll.ways for roll in thrown(reading).difference(*map(thrown, known)))

    def _joint(self, readings: Sequence[Reading]) -> Answers:
        rolls = list(dict.fromkeys(roll for reading in readings for roll in rolls_read(reading)))

        def numbered(sizes: Iterable[int]) -> tuple[Reading, ...]:
            new: dict[PoolExpression, PoolExpression] = {
                roll: roll._replace(name=number, size=size, throw=())
                for number, (roll, size) in enumerate(zip(rolls, sizes, strict=True))
            }
            return tuple(restated(reading, lambda view: new.get(view, view)) for reading in readings)

        shape, sizes = numbered([0] * len(rolls)), tuple(roll.size for roll in rolls)
        found = self._answers[shape]
        if sizes not in found and any(roll.die.adds_dice for reading in readings for roll in watched_by(reading)):
            found[sizes] = deal_growing(numbered(sizes), self.budget)
        elif sizes not in found:
            spans = self._spans((shape, *(roll.name for roll in rolls)), sizes)
            found.update(deal(numbered(span[-1] for span in spans), spans, self.budget))
        return found[sizes]

    def _spans(self, question: Hashable, sizes: Sizes) -> list[range]:
        """A table asks for its far corners first, so dice that come in two sizes are wanted in those between too."""
        first = self._first_sizes.setdefault(question, sizes)
        spans = [range(min(pair), max(pair) + 1) for pair in zip(first, sizes, strict=True)]
        return spans if prod(map(len, spans)) <= self._cells else [range(size, size + 1) for size in sizes]
