"""The sorts of die, and the notation for them. Rolls, odds and wording ask a die, and know no sort by name."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from .. import limits
from .errors import FormulaError

# What follows the number of dice: the die, and then which to keep or drop.
NOTATION = re.compile(r"d([0-9]+|%)(!(?!=))?(?:(k[hl]?|d[hl])([0-9]*))?", re.IGNORECASE)

Draw = Callable[[int], list[int]]  # gives the faces of so many throws


@dataclass(frozen=True)
class Die:
    """A die numbered from 1."""

    sides: int
    explodes: ClassVar[bool] = False

    def __str__(self) -> str:
        return f"d{self.sides}"

    @property
    def faces(self) -> Sequence[int]:
        """What is on each of its sides."""
        return range(1, self.sides + 1)

    def typed(self, number: int) -> int:
        """The face that a real die reads as: percentile dice show 00 for a hundred, and a d10 shows 0 for ten."""
        return self.sides if number == 0 and self.sides in (10, 100) else number

    def throw(self, count: int, draw: Draw) -> list[int]:
        """What each of so many dice comes to."""
        return draw(count)

    def results(self) -> Mapping[int, int]:
        """All that one die can come to, each with the ways to it."""
        return Counter(self.faces)


class Exploding(Die):
    """On its top face it is thrown again and added, up to a limit."""

    explodes = True

    def __str__(self) -> str:
        return f"d{self.sides}!"

    def throw(self, count: int, draw: Draw) -> list[int]:
        totals = []
        for _ in range(count):
            faces = draw(1)
            while faces[-1] == self.sides and len(faces) <= limits.EXPLOSIONS:
                faces += draw(1)
            totals.append(sum(faces))
        return totals

    def results(self) -> Mapping[int, int]:
        return {
            extra * self.sides + face: self.sides ** (limits.EXPLOSIONS - extra)
            for extra in range(limits.EXPLOSIONS + 1)
            for face in self.faces
            if face < self.sides or extra == limits.EXPLOSIONS
        }


class Showing(Die):
    """A die that is put down with one face up, and not thrown."""

    @property
    def faces(self) -> Sequence[int]:
        return (self.sides,)


@lru_cache(maxsize=256)
def results_of(die: Die) -> dict[int, int]:
    """A die's results, from the highest down."""
    return dict(sorted(die.results().items(), reverse=True))


@lru_cache(maxsize=256)
def ways_of(die: Die) -> int:
    return sum(results_of(die).values())


def numbered(sides: int, sort: type[Die] = Die, at: int = 0) -> Die:
    if not (fewest := 1 + sort.explodes) <= sides <= limits.SIDES:
        raise FormulaError(f"A die has from {fewest} to {limits.SIDES:,} sides (the limit).", at, "no_answer")
    return sort(sides)


def die_in(notation: re.Match[str], at: int) -> Die:
    sides = 100 if notation[1] == "%" else int(notation[1][: limits.NUMBER_DIGITS])
    return numbered(sides, Exploding if notation[2] else Die, at)


def check_count(count: int) -> int:
    if count < 0:
        raise FormulaError(f"There is no rolling {count} dice.", code="no_answer")
    if count > limits.DICE:
        raise FormulaError(f"{count:,} dice is over the limit of {limits.DICE:,} in one pool.", code="limit")
    return count
