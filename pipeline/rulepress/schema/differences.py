"""Shaped fields: whether two say the same, where they differ, and how a person would write them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ..ids import to_number
from ..reading import plain
from .shaping import Rules

ANYTHING: Rules = {"type": "any"}
ORDERED = ("cases", "changes", "columns", "values")  # groups whose order is part of the rule
EMPTY: tuple[Any, ...] = (None, [], {}, "")
_PROSE = ("string", "text")


class Difference(NamedTuple):
    """One field that two versions of an entry disagree on. The side that lacks it has None."""

    path: tuple[str, ...]
    old: Any
    new: Any
    rules: Rules


def rules_inside(rules: Rules, key: str = "") -> Rules:
    """The rules of a group's field, or of a list's items."""
    if rules["type"] == "list":
        return rules["schema"]  # type: ignore[no-any-return]
    if rules["type"] == "selector":
        return {"type": "formula"}
    return rules.get("valuesrules") or rules.get("schema", {}).get(key, ANYTHING)  # type: ignore[no-any-return]


def meaning(value: Any, rules: Rules) -> Any:
    """Plain data that is equal when the meaning is: `+5` and `5`, `a+b` and `a + b`, an empty list and none."""
    if isinstance(value, dict):
        parts = {key: meaning(part, rules_inside(rules, key)) for key, part in value.items()}
        # Under a key of the writer's own, even an empty group is something: an input, an option, a column.
        return {key: part for key, part in parts.items() if part not in EMPTY or "schema" not in rules}
    if isinstance(value, list):
        return [meaning(item, rules_inside(rules)) for item in value]
    if value is None or isinstance(value, bool) or rules["type"] in _PROSE:
        return value
    if (number := to_number(text := str(value))) is not None:
        return str(number)
    return "".join(text.split()) if rules["type"] in ("formula", "dice") and "'" not in text else text


def is_reordered(path: tuple[str, ...], old: Mapping[str, Any], new: Mapping[str, Any]) -> bool:
    """Whether merging the new keys into the old, which keeps the old in place, would give the wrong order."""
    merged = [key for key in old if key in new] + [key for key in new if key not in old]
    return bool(path) and path[-1] in ORDERED and merged != list(new)


def differences(old: Any, new: Any, rules: Rules, path: tuple[str, ...] = ()) -> Iterator[Difference]:
    """As deep as both sides go. A group of the writer's own keys, such as `bonuses`, is empty if it is left out."""
    if rules["type"] == "dict" and "valuesrules" in rules:
        old, new = old or {}, new or {}
    if isinstance(old, dict) and isinstance(new, dict) and not is_reordered(path, old, new):
        for key in dict.fromkeys((*old, *new)):
            if "schema" not in rules or old.get(key) not in EMPTY or new.get(key) not in EMPTY:
                yield from differences(old.get(key), new.get(key), rules_inside(rules, key), (*path, key))
    elif meaning(old, rules) != meaning(new, rules) or isinstance(old, dict):
        yield Difference(path, old, new, rules)


def as_written(value: Any, rules: Rules) -> Any:
    """Shaped data in the short forms, ready for `dump`. Reading it again gives the same data."""
    if isinstance(value, list):
        items = [as_written(item, rules_inside(rules)) for item in value]
        return items[0] if rules["type"] == "selector" and len(items) == 1 else items
    if isinstance(value, dict):
        fields = {key: as_written(part, rules_inside(rules, key)) for key, part in value.items()}
        short = "id" if rules["type"] == "holding" else rules.get("short")
        is_short = list(fields) == [short] and not isinstance(fields[short], dict | list)
        return fields[short] if is_short else fields
    if isinstance(value, str) and isinstance(number := to_number(value), int) and str(number) == value:
        return number
    return value == "true" if value in ("true", "false") else plain(value)


def smallest_patch(old: Mapping[str, Any], new: Mapping[str, Any], rules: Rules) -> dict[str, Any]:
    """What goes under `patch:` to make one version of an entry into another."""
    patch: dict[str, Any] = {}
    for path, before, after, field in differences(old, new, rules):
        owner = patch
        for step in path[:-1]:
            owner = owner.setdefault(step, {})
        if after is None:
            owner[path[-1]] = {"remove": True}
        elif isinstance(after, dict) and (before is not None or after.keys() <= {"add", "remove", "replace"}):
            owner[path[-1]] = {"replace": as_written(after, field)}
        else:
            owner[path[-1]] = as_written(after, field)
    return patch
