"""An expression that stands alone, as someone types it to roll it or to ask its odds."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..ids import to_id, to_number
from ..problems import Problem, RulepressError
from . import types
from .checking import Checker, Names
from .parsing import parse
from .pools import Pool
from .tree import mentions
from .types import Type
from .values import found


def checked_expression(text: str, names: Iterable[str], game: Names | None = None) -> Type:
    """Raises if it is not one. With a game's names, it can use that one's dice, decks, tables and numbers."""
    node, checker, given = parse(text), Checker(rolls=True), dict.fromkeys(names, types.NUMBER)
    result = checker.infer(node, Names(types.group(given).members, game))
    faults = [(fault.message, fault.code) for fault in checker.faults]
    faults += [(f"Nothing here uses '{name}'.", "invalid") for name in given if name not in dict(mentions(node))]
    if faults:
        raise RulepressError(Problem(f"In '{text}': {message}", code=code) for message, code in faults)
    return result


def output_of(result: Type) -> str:
    return "total" if result.sort == "number" or (result.sort == "pool" and not result.item) else "result"


def numbers_in(inputs: Mapping[str, Any]) -> dict[str, Any]:
    numbers = {to_id(name): to_number(str(value)) for name, value in inputs.items()}
    for (name, number), value in zip(numbers.items(), inputs.values(), strict=False):
        if number is None:
            raise RulepressError(f"'{name}' should be a number, not '{value}'.")
    return numbers


def as_told(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(as_told, value))
    return value.told() if isinstance(value, Pool) else found(value)
