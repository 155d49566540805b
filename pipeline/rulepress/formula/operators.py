"""What a dot, brackets and each operator do with their values."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from .errors import FormulaError
from .meter import spend
from .pools import Pool
from .values import MISSING, Missed, Rows, Thing, as_items, as_number, as_whole, identity, is_none, is_numeric, shown


def spread(values: list[Any]) -> tuple[Any, ...]:
    """Lists are flat: a list inside a list gives its items."""
    items = tuple([item for value in values for item in (value if isinstance(value, tuple) else (value,))])
    spend(len(items))
    return items


def member(owner: Any, name: str) -> Any:
    if isinstance(owner, Thing) and (value := owner.member(name)) is not MISSING:
        return value
    if isinstance(owner, tuple):
        return spread([member(item, name) for item in owner])
    if is_none(owner):
        return owner
    if isinstance(owner, Pool):
        return owner.part(name)
    raise FormulaError(f"'{shown(owner)}' has no part called '{name}'.", code="unknown_name")


def index(owner: Any, key: Any, is_fixed: bool) -> Any:
    if is_none(key):
        return key
    if isinstance(owner, Rows) and owner.index_of and is_numeric(key):
        at = owner.index_of(as_number(key))
        return Missed(f"the table '{owner.table}' has no row for {shown(key)}") if at is None else owner[at]
    if isinstance(owner, Rows):
        wanted = str(as_number(key) if owner.numbered and is_numeric(key) else identity(key))
        ids = owner if owner.numbered or type(key) not in (int, Fraction) else ()
        if row := next((row for row in ids if str(row.identity) == wanted), None):
            return row
        # Among numbered rows, only a number that is written out can have been meant as a position.
        if not is_numeric(key) or (owner.numbered and not (is_fixed and 1 <= as_number(key) <= len(owner))):
            return Missed(f"the table '{owner.table}' has no row '{wanted}'", by_id=True)
    if isinstance(owner, tuple):
        position = as_whole(key)
        return owner[position - 1] if 1 <= position <= len(owner) else Missed(f"the list has no item {position}")
    return member(owner, str(identity(key)))


def _divide(left: Any, right: Any) -> Fraction:
    return Fraction(left, right)


def _equal(left: Any, right: Any) -> bool:
    if type(left) is type(right) and type(left) in (int, str):
        return bool(left == right)
    if is_numeric(left) and is_numeric(right):
        return as_number(left) == as_number(right)
    return bool(identity(left) == identity(right))


def _among(item: Any, items: Any) -> bool:
    spend(len(listed := as_items(items)) // 10)
    return identity(item) in map(identity, listed)


def _without(items: Any, unwanted: Any) -> tuple[Any, ...]:
    gone = set(identity(as_items(unwanted)))
    return spread([item for item in as_items(items) if identity(item) not in gone])


ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "mod": operator.mod,
}
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "is": lambda left, right: identity(left) == identity(right),
    "is not": lambda left, right: identity(left) != identity(right),
    "in": _among,
    "not in": lambda item, items: not _among(item, items),
    "except": _without,
}
