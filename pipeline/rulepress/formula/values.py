"""What formulas work on: exact numbers, truths, words, lists (tuples), pools, dice to roll, things, and none."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from .. import limits
from ..problems import listed
from .pools import Pool
from .tree import FormulaError

Number = int | Fraction
MISSING: Any = object()

_TOO_BIG = 10**limits.NUMBER_DIGITS
_AN_ID = re.compile(r"[a-z0-9]+(_[a-z0-9]+)+")


class Thing:
    """Something with named parts: an entry, a record, a group of fields."""

    __slots__ = ()

    def member(self, name: str) -> Any:
        """A part, or MISSING if things of this sort have no such part."""
        return MISSING

    def number(self) -> Any:
        """What it counts as in arithmetic, or MISSING."""
        return MISSING

    def keys(self) -> Iterable[Any]:
        """What a formula visits when it treats this as a list."""
        return (self,)

    @property
    def identity(self) -> Any:
        """What `is` and `in` compare."""
        return id(self)

    @property
    def label(self) -> str:
        return "this"


class Recipe(NamedTuple):
    """Dice written in a field, such as `3d6 + 2`, that nobody has rolled yet."""

    text: str


def exact(number: Number) -> Number:
    """A whole fraction as an int."""
    if abs(number.numerator) >= _TOO_BIG or number.denominator >= _TOO_BIG:
        raise FormulaError(f"A number here grows past the limit of {limits.NUMBER_DIGITS} digits.")
    return number.numerator if number.denominator == 1 else number


def as_number(value: Any) -> Number:
    if type(value) is int or type(value) is Fraction:
        return value
    if isinstance(value, Pool):
        return value.total()
    if isinstance(value, Thing) and (number := value.number()) is not MISSING:
        return as_number(number)
    if value is None:
        raise FormulaError("A number is needed here, but there is none.")
    raise FormulaError(f"A number is needed here, but this is '{shown(value)}'.")


def as_whole(value: Any) -> int:
    number = as_number(value)
    if not isinstance(number, int):
        raise FormulaError(f"A whole number is needed here, but this is {shown(number)}. Use floor() or ceil().")
    return number


def as_truth(value: Any) -> bool:
    if value is None or isinstance(value, bool):
        return bool(value)
    raise FormulaError(f"A yes or no is needed here, but this is '{shown(value)}'.")


def as_items(value: Any) -> tuple[Any, ...]:
    """One value stands for a list of one, and none for an empty list."""
    if type(value) is tuple:
        return value
    if isinstance(value, Thing):
        return tuple(value.keys())
    if isinstance(value, Pool):
        return tuple(value)
    return () if value is None else (value,)


def is_numeric(value: Any) -> bool:
    return (
        type(value) in (int, Fraction)
        or isinstance(value, Pool)
        or (isinstance(value, Thing) and value.number() is not MISSING)
    )


def identity(value: Any) -> Any:
    if isinstance(value, Thing):
        return value.identity
    if isinstance(value, Pool):
        return value.total()
    return tuple(map(identity, value)) if type(value) is tuple else value


def shown(value: Any) -> str:
    """A value as it reads in a sentence."""
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, Fraction):
        return f"{float(value):.15g}" if abs(value) > 1 and 100 % value.denominator == 0 else str(value)
    if isinstance(value, Recipe):
        return value.text.replace("*", "×")
    if isinstance(value, Pool):
        return ", ".join(map(str, value)) or "no dice"
    if isinstance(value, tuple | list):
        return listed(map(shown, value)) or "none"
    if isinstance(value, str):
        return value.replace("_", " ") if _AN_ID.fullmatch(value) else value
    return value.label if isinstance(value, Thing) else str(value)


def signed(value: Any) -> str:
    """`+5` or `−5`."""
    number = as_number(value)
    return ("−" if number < 0 else "+") + shown(abs(number))
