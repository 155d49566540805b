"""What formulas work on: exact numbers, truths, words, lists (tuples), pools, dice to roll, things, and none."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .. import limits
from ..words import all_of, say
from .errors import FormulaError
from .pools import Pool
from .things import MISSING as MISSING, Thing as Thing
from .types import ANY, Members, known

Number = int | Fraction

_TOO_BIG = 10**limits.NUMBER_DIGITS
_THEMSELVES = frozenset((str, int, bool, Fraction, type(None)))
_AN_ID = re.compile(r"[a-z0-9]+(_[a-z0-9]+)+")


class Group(Thing):
    """Named values that belong to no record: the options, a table's row, a procedure's outputs."""

    __slots__ = ("parts",)

    def __init__(self, parts: Mapping[str, Any]) -> None:
        self.parts = parts

    @property
    def declared(self) -> Members:
        return dict.fromkeys(self.parts, known(ANY))

    def named(self, name: str) -> Any:
        return self.parts.get(name, MISSING)

    @property
    def identity(self) -> Any:
        return self.parts["id"] if "id" in self.parts else tuple(exported(tuple(self.parts.values())))

    @property
    def label(self) -> str:
        return shown(self.parts.get("name", self.parts.get("id", tuple(self.parts.values()))))

    def exported(self) -> Any:
        return self.identity

    def makeup(self) -> tuple[Hashable, Iterable[Any]]:
        return tuple(self.parts), self.parts.values()


class Bound(Thing):
    """Some declared names, with the subject that their values are read from."""

    __slots__ = ("members", "subject")

    def __init__(self, members: Members, subject: Any) -> None:
        self.members, self.subject = members, subject

    @property
    def declared(self) -> Members:
        return self.members

    def named(self, name: str) -> Any:
        binding = self.members.get(name)
        return binding.value(self.subject) if binding and binding.value else MISSING


class Rows(tuple[Any, ...]):
    """A table's rows, or some of them. A word picks one by its id, and so does a number if the ids are numbers."""

    table: str
    numbered: bool
    index_of: Callable[[Number], int | None] | None = None  # for a table to roll on, the row that a number gives

    def some(self, rows: Iterable[Any]) -> "Rows":
        vars(fewer := Rows(rows)).update(vars(self), index_of=None)
        return fewer


class Veiled(str):
    """Secret words. They print as a hint to ask, but formulas compare what they hide, so that no number changes."""

    words: str

    def __new__(cls, words: str) -> "Veiled":
        veiled = super().__new__(cls, "(ask your GM)")
        veiled.words = words
        return veiled


@dataclass(frozen=True)
class Missed:
    """A look-up that found nothing. It counts as none, except that a sum will not pass over it."""

    reason: str
    by_id: bool = False  # a row was asked for by name, and not searched for


def is_none(value: Any) -> bool:
    return value is None or type(value) is Missed


def found(value: Any) -> Any:
    """A value as it leaves the formulas, with none for each look-up that missed."""
    if isinstance(value, tuple) and Missed in map(type, value):
        return tuple(map(found, value))
    return None if type(value) is Missed else value


@dataclass(frozen=True)
class Recipe:
    """Dice written in a field, such as `3d6 + 2`, that nobody has rolled yet."""

    text: str


def exact(number: Number) -> Number:
    """A whole fraction as an int."""
    if type(number) is int and -_TOO_BIG < number < _TOO_BIG:
        return number
    if abs(number.numerator) >= _TOO_BIG or number.denominator >= _TOO_BIG:
        raise FormulaError(f"A number here grows past the limit of {limits.NUMBER_DIGITS} digits.", code="limit")
    return number.numerator if number.denominator == 1 else number


def as_number(value: Any) -> Number:
    if type(value) is int or type(value) is Fraction:
        return value
    if isinstance(value, Thing) and (number := value.number()) is not MISSING:
        return as_number(number)
    if isinstance(value, Pool):
        return value.total()
    if isinstance(value, Number) and not isinstance(value, bool):  # as a template has one that prints signed
        return value + 0
    if is_none(value):
        why = f": {value.reason}. If that may happen, say what it counts as, with 'otherwise 0'" if value else ""
        raise FormulaError(f"A number is needed here, but there is none{why}.", code="no_answer")
    raise FormulaError(f"A number is needed here, but this is '{shown(value)}'.")


def as_whole(value: Any) -> int:
    number = as_number(value)
    if not isinstance(number, int):
        raise FormulaError(
            f"A whole number is needed here, but this is {shown(number)}. Use floor() or ceil().", code="no_answer"
        )
    return number


def as_truth(value: Any) -> bool:
    if value is True or value is False or is_none(value):
        return value is True
    raise FormulaError(f"A yes or no is needed here, but this is '{shown(value)}'.")


def as_items(value: Any) -> tuple[Any, ...]:
    """One value stands for a list of one, and none for an empty list."""
    if isinstance(value, tuple):
        return value
    if isinstance(value, Thing):
        return tuple(value.keys())
    if isinstance(value, Pool):
        return tuple(value)
    return () if is_none(value) else (value,)


def is_numeric(value: Any) -> bool:
    return (
        type(value) in (int, Fraction)
        or isinstance(value, Pool)
        or (isinstance(value, Thing) and value.number() is not MISSING)
    )


def identity(value: Any) -> Any:
    if type(value) in _THEMSELVES:
        return value
    if isinstance(value, Thing):
        return value.identity
    if isinstance(value, Veiled):
        return value.words
    if isinstance(value, Pool):
        return value.total()
    return tuple(map(identity, value)) if isinstance(value, tuple) else found(value)


def shown(value: Any) -> str:
    """A value as it reads in a sentence."""
    if type(value) is int:
        return str(value)
    if isinstance(value, bool) or is_none(value):
        return say("none") if is_none(value) else say("yes") if value else say("no")
    if isinstance(value, Fraction):
        return f"{float(value):.15g}" if abs(value) > 1 and 100 % value.denominator == 0 else str(value)
    if isinstance(value, Recipe):
        return value.text.replace("*", "×")
    if isinstance(value, Pool):
        return ", ".join(map(str, value)) or say("no dice")
    if isinstance(value, tuple | list):
        return all_of(map(shown, value)) or say("none")
    if isinstance(value, str):
        return value.replace("_", " ") if _AN_ID.fullmatch(value) else value
    return value.label if isinstance(value, Thing) else str(value)


def signed(value: Any) -> str:
    """`+5` or `−5`."""
    number = as_number(value)
    return ("−" if number < 0 else "+") + shown(abs(number))


def exported(value: Any) -> Any:
    """A value fit for JSON: an entry is its id, a pool its total or its faces' names, a fraction `3/4`."""
    if type(value) in _THEMSELVES:
        return str(value) if type(value) is Fraction else value
    if isinstance(value, Pool):
        return exported(value.told())
    if isinstance(value, Thing):
        return value.exported()
    if isinstance(value, Recipe):
        return value.text
    if isinstance(value, tuple):
        return [exported(item) for item in value]
    return str(value) if isinstance(value, Fraction | Veiled) else identity(value)


def settled(value: Any) -> Any:
    """A value that names an entry with a number is that number."""
    return number if isinstance(value, Thing) and (number := value.number()) is not MISSING else value
