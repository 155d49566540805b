"""A table that is rolled on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .values import MISSING, Group, Number, identity, is_numeric


class Band(NamedTuple):
    """One row, and the numbers that give it. An end that is open is None."""

    low: int | None
    high: int | None
    cells: Mapping[str, Any]

    def has(self, number: int) -> bool:
        return (self.low is None or self.low <= number) and (self.high is None or number <= self.high)

    def __str__(self) -> str:
        if self.low is None or self.high is None:
            return f"{self.low}+" if self.high is None else f"≤{self.high}"
        return "–".join(dict.fromkeys(str(each).replace("-", "−") for each in (self.low, self.high)))


def band_at(bands: Sequence[Band], number: Number) -> int | None:
    """Its index. A number past either end gives the row at that end."""
    for at, (low, high, _) in enumerate(bands):
        if (at == 0 or low is None or low <= number) and (at == len(bands) - 1 or high is None or number <= high):
            return at
    return None


class RolledRow(Group):
    """It goes by its first cell."""

    __slots__ = ()

    @property
    def identity(self) -> Any:
        return identity(self.parts["name"])

    def number(self) -> Any:
        return self.parts["name"] if is_numeric(self.parts["name"]) else MISSING

    def exported(self) -> Any:
        return self.label


@dataclass(frozen=True)
class RandomTable:
    """`rolled` takes the scope that rolls, and the number to look up if that is not the table's own roll."""

    id: str
    rolled: Callable[[Any, Number | None], RolledRow]
