"""Values as they are kept in a case. Equal values share one box, so that cases merge and compare quickly."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from ..formula import Missed, Pool, Recipe, Rows, Thing, exported
from ..problems import Problem, RulepressError
from .pool_expressions import DiceGroup, rolls_of
from .symbolic_pool import view_of

_UNBOXED = (int, str, Fraction, type(None))


class Failure(NamedTuple):
    """The value of a formula that went wrong. It is an error only once something reads it."""

    problems: tuple[Problem, ...]


class Box:
    __slots__ = ("rolls", "value")

    def __init__(self, value: Any, rolls: frozenset[DiceGroup]) -> None:
        self.value = value
        self.rolls = rolls  # that can still be read through it


def unboxed(kept: Any) -> Any:
    if type(kept) is not Box:
        return kept
    if type(kept.value) is Failure:
        raise RulepressError(kept.value.problems)
    return kept.value


def has_failed(kept: Any) -> bool:
    return type(kept) is Box and type(kept.value) is Failure


class Boxes:
    def __init__(self) -> None:
        self._boxes: dict[tuple[Any, ...], Box] = {}

    def keep(self, value: Any) -> Any:
        if type(value) in _UNBOXED:
            return value
        inside: Iterable[Any] = ()
        if isinstance(value, bool | Recipe | Missed | Failure):  # boxed, or `true` would merge with 1
            own: Hashable = value
        elif isinstance(value, Pool):
            own = view_of(value)
        elif isinstance(value, tuple):
            own, inside = value.table if isinstance(value, Rows) else None, value
        elif isinstance(value, dict):
            own, inside = tuple(value), value.values()
        else:
            own, inside = value.makeup()
        parts = tuple(map(self.keep, inside))
        if (box := self._boxes.get(key := (type(value), own, parts))) is None:
            rolls = frozenset(rolls_of(view_of(value)) if isinstance(value, Pool) else ())
            box = self._boxes[key] = Box(value, rolls.union(*(part.rolls for part in parts if type(part) is Box)))
        return box


def told(value: Any) -> Any:
    """An output as a roll gives it, but with exact fractions and with lists that cannot change."""
    if isinstance(value, Thing | Pool | Recipe | Missed):
        value = exported(value)
    if isinstance(value, dict):
        return {name: told(part) for name, part in value.items()}
    return tuple(map(told, value)) if isinstance(value, list | tuple) else value
