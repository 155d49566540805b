"""From what a file held and what it is to hold, to the least that has to be written."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from fractions import Fraction
from typing import Any

from ..ids import to_id
from ..problems import Problems
from ..reading import DELETE, FieldPath, located
from ..ruleset import Ruleset
from ..schema import Field, GroupField, Shaper, shortest

Data = dict[str, Any]


def shaped(data: Any, rules: Field, ruleset: Ruleset) -> Data:
    """Data as it was typed, in the long forms, and with each entry under its present id."""
    return _settled(Shaper(Problems()).shape(located(data), rules, None, ""), rules, ruleset)  # type: ignore[no-any-return]


def _settled(value: Any, rules: Field, ruleset: Ruleset) -> Any:
    if isinstance(value, list):
        return [_settled(item, rules.each, ruleset) for item in value]
    if isinstance(value, dict):
        return {
            _settled(key, rules.key, ruleset): _settled(item, rules.inside(key), ruleset) for key, item in value.items()
        }
    if isinstance(value, Fraction):
        return float(value) if 10_000 % value.denominator == 0 and abs(value) < 10**9 else str(value)
    return (ruleset.find(rules.kind, value) or value) if rules.kind and isinstance(value, str) else value


def edits_between(
    typed: Any, old: Any, new: Any, rules: Field, path: FieldPath = ()
) -> Iterator[tuple[FieldPath, Any]]:
    """Edits for `set_in`. `typed` is what the file says; where it keeps step with `old`, only parts are touched."""
    if old == new:
        return
    sides = (typed, old, new)
    if all(isinstance(each, dict) for each in sides) and (new or not path):
        spelt = {to_id(key): item for key, item in typed.items()}
        if not path or all(to_id(key) in spelt for key in old):
            for key in {**new, **old}:
                inner = rules.inside(key)
                if key not in new or (new[key] in ([], {}) and isinstance(rules, GroupField)):
                    yield from [((*path, key), DELETE)] * (old.get(key) != new.get(key))
                else:
                    yield from edits_between(spelt.get(to_id(key)), old.get(key), new[key], inner, (*path, key))
            return
    if all(isinstance(each, list) for each in sides) and new and len(typed) == len(old):
        changes = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False).get_opcodes()
        if all(end == len(old) or last - first <= end - start for _, start, end, first, last in changes):
            yield from _list_edits(typed, old, new, changes, rules.each, path)
            return
    yield path, shortest(new, rules)


def _list_edits(
    typed: list[Any], old: list[Any], new: list[Any], changes: Any, rules: Field, path: FieldPath
) -> Iterator[tuple[FieldPath, Any]]:
    """From the end, so that no edit moves the item of a later one."""
    for _, start, end, first, last in reversed(changes):
        for at, item in enumerate(new[first:last], start):
            if at < end:
                yield from edits_between(typed[at], old[at], item, rules, (*path, at))
            else:
                yield (*path, at), shortest(item, rules)
        yield from (((*path, at), DELETE) for at in reversed(range(start + last - first, end)))
