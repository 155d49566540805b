"""Shaped fields: whether two say the same, where they differ, and the patch from one to the other."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..ids import to_number
from .fields import Field, GroupField, MapField
from .short_forms import as_written

ORDERED = ("cases", "changes", "columns", "values")  # groups whose order is part of the rule
EMPTY: tuple[Any, ...] = (None, [], {}, "")
_PROSE = ("string", "text")


class Difference(NamedTuple):
    """One field that two versions of an entry disagree on. The side that lacks it has None."""

    path: tuple[str, ...]
    old: Any
    new: Any
    field: Field


def meaning(value: Any, field: Field) -> Any:
    """Plain data that is equal when the meaning is: `+5` and `5`, `a+b` and `a + b`, an empty list and none."""
    if isinstance(value, dict):
        parts = {key: meaning(part, field.inside(key)) for key, part in value.items()}
        # Under a key of the writer's own, even an empty group is something: an input, an option, a column.
        return {key: part for key, part in parts.items() if part not in EMPTY or not isinstance(field, GroupField)}
    if isinstance(value, list):
        return [meaning(item, field.each) for item in value]
    if value is None or isinstance(value, bool) or field.type in _PROSE:
        return value
    if (number := to_number(text := str(value))) is not None:
        return str(number)
    return "".join(text.split()) if field.type in ("formula", "dice") and "'" not in text else text


def is_reordered(path: tuple[str, ...], old: Mapping[str, Any], new: Mapping[str, Any]) -> bool:
    """Whether merging the new keys into the old, which keeps the old in place, would give the wrong order."""
    merged = [key for key in old if key in new] + [key for key in new if key not in old]
    return bool(path) and path[-1] in ORDERED and merged != list(new)


def differences(old: Any, new: Any, field: Field, path: tuple[str, ...] = ()) -> Iterator[Difference]:
    """As deep as both sides go. A group of the writer's own keys, such as `bonuses`, is empty if it is left out."""
    if isinstance(field, MapField):
        old, new = old or {}, new or {}
    if isinstance(old, dict) and isinstance(new, dict) and not is_reordered(path, old, new):
        for key in dict.fromkeys((*old, *new)):
            if not isinstance(field, GroupField) or old.get(key) not in EMPTY or new.get(key) not in EMPTY:
                yield from differences(old.get(key), new.get(key), field.inside(key), (*path, key))
    elif meaning(old, field) != meaning(new, field) or isinstance(old, dict):
        yield Difference(path, old, new, field)


def smallest_patch(old: Mapping[str, Any], new: Mapping[str, Any], field: Field) -> dict[str, Any]:
    """What goes under `patch:` to make one version of an entry into another."""
    patch: dict[str, Any] = {}
    for path, before, after, inner in differences(old, new, field):
        owner = patch
        for step in path[:-1]:
            owner = owner.setdefault(step, {})
        if after is None:
            owner[path[-1]] = {"remove": True}
        elif isinstance(after, dict) and (before is not None or after.keys() <= {"add", "remove", "replace"}):
            owner[path[-1]] = {"replace": as_written(after, inner)}
        else:
            owner[path[-1]] = as_written(after, inner)
    return patch
