"""From what a form held and what it holds now, to the least that has to be written."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from ...ids import to_id
from ...reading import DELETE, FieldPath
from ...schema import Rules, as_written, rules_inside


def pruned(value: Any, rules: Rules) -> Any:
    """Without the fields that were left empty. Under a key of the writer's own, even an empty group is something."""
    if isinstance(value, list):
        return [pruned(item, rules_inside(rules)) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {key: pruned(item, rules_inside(rules, key)) for key, item in value.items()}
    return {key: item for key, item in fields.items() if item != [] and (item != {} or "schema" not in rules)}


def shortest(value: Any, rules: Rules) -> Any:
    """A value as a person would type it."""
    return as_written(pruned(value, rules), rules)


def edits(typed: Any, old: Any, new: Any, rules: Rules, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Any]]:
    """Edits for `set_in`. `typed` is what the file says; where it keeps step with `old`, only parts are touched."""
    if old == new:
        return
    sides = (typed, old, new)
    if all(isinstance(each, dict) for each in sides) and (new or not path):
        spelt = {to_id(key): item for key, item in typed.items()}
        if not path or all(to_id(key) in spelt for key in old):
            for key in {**new, **old}:
                inner = rules_inside(rules, key)
                if key not in new or (new[key] in ([], {}) and "schema" in rules):
                    yield from [((*path, key), DELETE)] * (old.get(key) != new.get(key))
                else:
                    yield from edits(spelt.get(to_id(key)), old.get(key), new[key], inner, (*path, key))
            return
    if all(isinstance(each, list) for each in sides) and new and len(typed) == len(old):
        changes = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False).get_opcodes()
        if all(end == len(old) or last - first <= end - start for _, start, end, first, last in changes):
            yield from _list_edits(typed, old, new, changes, rules_inside(rules), path)
            return
    yield path, shortest(new, rules)


def _list_edits(
    typed: list[Any], old: list[Any], new: list[Any], changes: Any, rules: Rules, path: FieldPath
) -> Iterator[tuple[FieldPath, Any]]:
    """From the end, so that no edit moves the item of a later one."""
    for _, start, end, first, last in reversed(changes):
        for at, item in enumerate(new[first:last], start):
            if at < end:
                yield from edits(typed[at], old[at], item, rules, (*path, at))
            else:
                yield (*path, at), shortest(item, rules)
        yield from (((*path, at), DELETE) for at in reversed(range(start + last - first, end)))
