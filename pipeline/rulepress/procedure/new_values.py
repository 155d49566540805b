"""What a field holds once a change is made to it."""

from itertools import takewhile
from typing import Any

from ..formula import (
    as_number,
    exported,
    found,
    shown,
)
from ..ids import as_decimal, to_number
from ..problems import RulepressError
from ..reading import DELETE, FieldPath, at_path, plain
from ..record import Entry, Fields, Record
from ..ruleset import DRAWN
from ..schema import Field, HoldingField, ListField, format_of
from .changes import Change, label_in, next_level
from .goods import with_goods, without_goods


def refuse_misfit(record: Record, change: Change, value: Any) -> None:
    """The schema would refuse it too, but in the words of someone who types the file."""
    field = record.ruleset.record_schema(record.type).at(change.path)
    if not field.is_number or (number := to_number(str(value))) is None:
        return
    if field.type == "integer" and not isinstance(number, int):
        rule = "has to be a whole number"
    elif field.min is not None and number < field.min:
        rule = f"has to be at least {as_decimal(field.min)}"
    elif field.max is not None and number > field.max:
        rule = f"can be at most {as_decimal(field.max)}"
    else:
        return
    raise RulepressError(f"{change.owner}: {change.label} {rule}, not {as_decimal(number)}.", code="out_of_bounds")


def owned(record: Record, path: FieldPath) -> dict[FieldPath, Any]:
    """To change one item of a list that she has from her basis, she takes the list as her own."""
    outer = tuple(takewhile(lambda step: isinstance(step, str), path))
    if outer == path or at_path(record.data, outer) is not None:
        return {}
    return {outer: plain(at_path(record.whole, outer))}


def _current(record: Record, change: Change) -> Any:
    current: Any = record.fields
    for end, step in enumerate(change.path, 1):
        if isinstance(current, Entry):
            current = Fields.of_holding(current)
            # Its list may have been edited since the roll.
            current = current if end < len(change.path) or label_in(current, str(step)) == change.label else None
        if isinstance(current, Fields):
            current = found(current.member(str(step)))
        elif isinstance(step, int) and isinstance(current, tuple) and step < len(current):
            held = (each for each in current if isinstance(each, Entry) and each.holding)
            current = next(
                (each for each in held if each.holding and change.path[:end] in each.holding.paths), current[step]
            )
        else:
            raise RulepressError(f"{change.owner} no longer has the {change.label} that this roll changes.")
    return current


def _as_item(record: Record, word: Any, field: Field) -> Any:
    """Where she may write one of her own, a word is an entry if it is an id, or names one in a file that says so."""
    if not isinstance(field, HoldingField) or not field.overrides or not isinstance(word, str):
        return word
    name = record.ruleset.find(field.kind or "", word)
    is_entry = name == word or (name and not field.takes_own_words(format_of(record.data)))
    return {"id": name} if is_entry else {"name": word}


def _is_called(item: Any, word: Any) -> bool:
    return bool((item.get("id", item.get("name")) if isinstance(item, dict) else item) == word)


def _raised(items: list[Any], entry: str) -> list[Any]:
    for at, item in enumerate(items):
        if isinstance(item, dict) and item.get("id") == entry:
            return [*items[:at], item | {"level": item.get("level", 1) + 1}, *items[at + 1 :]]
    return [*items, {"id": entry}]


def _refuse_past_the_top(record: Record, kind: str, change: Change) -> None:
    if (entry := record.ruleset.entries.get(kind, {}).get(change.value)) is None:
        return
    if (level := next_level(record.fields, kind, change.value)) > (most := entry.get("levels", 1)):
        limit = "only once" if most == 1 else f"up to level {most}, not {level}"
        name = record.ruleset.name_of(kind, change.value)
        raise RulepressError(f"{change.owner}: {name} can be taken {limit}.", code="out_of_bounds")


def new_value(record: Record, change: Change) -> Any:
    current = None if change.path[0] == DRAWN else _current(record, change)
    field = record.ruleset.record_schema(record.type).at(change.path)
    if change.operation in ("set", "reset"):
        return DELETE if change.operation == "reset" else change.value
    if isinstance(field, ListField):
        items = plain(at_path(record.whole, change.path) or ())
        if isinstance(change.value, dict) and isinstance(field.item, HoldingField):
            if change.operation == "add":
                return with_goods(items, change.value, field.item)
            if (left := without_goods(items, change.value, field.item)) is None:
                raise RulepressError(f"{change.owner} does not have {change.value_name}.", code="out_of_bounds")
            return left
        if change.operation == "raise":
            _refuse_past_the_top(record, field.item.kind or "", change)
            return _raised(items, change.value)
        if change.operation == "remove":
            return [item for item in items if not _is_called(item, change.value)]
        return [*items, _as_item(record, change.value, field.item)]
    if change.operation != "add":
        done = "taken off" if change.operation == "remove" else "raised in"
        raise RulepressError(f"{change.label} is no list, so nothing can be {done} it.", code="wrong_type")
    if (amount := to_number(str(change.value))) is None:
        raise RulepressError(f"Only a number can be added to {change.label}, not '{change.value}'.", code="wrong_type")
    total = as_number(current or 0) + amount
    if amount < 0 and field.min is not None and total < field.min:
        raise RulepressError(
            f"{change.owner} cannot spend {shown(-amount)} from {change.label}: there is only {shown(current or 0)}.",
            code="out_of_bounds",
        )
    return exported(total.numerator if total.denominator == 1 else total)
