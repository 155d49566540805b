"""Values to show in a starter, or to try rules out with."""

from typing import Any

from ..ruleset import Ruleset
from ..schema import EMPTY, Field, GroupField, ListField, MapField, as_written

_PLAIN = {
    "string": "Some words",
    "text": "Some words.",
    "id": "a_word",
    "boolean": True,
    "dice": "2d6",
    "numbers": "1, 2",
    "any": "anything",
}
_DEEPEST = 4


def sample_value(ruleset: Ruleset, field: Field, size: int = 1, *, full: bool = False, depth: int = 0) -> Any:
    """One that would pass `check`, or None. Numbers are as near to `size` as may be; `full` groups have all parts."""

    def part(inner: Field) -> Any:
        return sample_value(ruleset, inner, size, full=full, depth=depth + 1) if depth < _DEEPEST else None

    if field.default not in EMPTY and not (full and field.named):
        return as_written(field.default, field)
    if field.allowed:
        return as_written(field.allowed[0], field)
    if field.is_number:
        least = max(size, field.min or 0)
        return as_written(least if field.max is None else min(least, field.max), field)
    match field:
        case Field(type="entry" | "holding" | "selector"):
            unshared = (name for name, meanings in ruleset.names.items() if len(meanings) == 1)
            return next(iter(ruleset.entries.get(field.kind, ()) if field.kind else unshared), None)
        case Field(type="formula"):
            return {"truth": True, "word": "'a_word'"}.get(field.gives or "", 1)
        case ListField(item=item):
            count = max(field.minlength or 1, 1)
            if among := item.allowed or list(ruleset.entries.get(item.kind or "", ())):
                return as_written((among * count)[:count], field)
            return None if (sample := part(item)) is None else [sample] * count
        case MapField():
            key, value = part(field.keys), part(field.values)
            return None if None in (key, value) else {key: value}
        case GroupField():
            needed = field.needed or ([] if full else list(field.fields)[:1])
            parts = {key: part(field.fields[key]) for key in needed}
            for key, inner in field.fields.items() if full else ():
                if (
                    not (inner.starts or parts.keys() & {key, *field.rivals(key)})
                    and (value := part(inner)) is not None
                ):
                    parts[key] = value
            return None if None in parts.values() else parts
    sample = _PLAIN[field.type]
    return sample.ljust(field.minlength or 0, "x")[: field.maxlength] if isinstance(sample, str) else sample
