"""From a roll's changes to the smallest edits of their files, so that the rest stays as it was typed."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ..ids import to_id, to_number
from ..problems import Problems, RulepressError
from ..reading import DELETE, FieldPath, as_spelt, at_path, plain, read, typed_path
from ..record import Record
from ..ruleset import path_in, with_keys
from ..schema import format_of, shortest
from .changes import Change
from .participants import Participants

Edit = tuple[FieldPath, Any]


def edits_for(participants: Participants, changes: list[Change]) -> dict[Path, list[Edit]]:
    encounter, paths = participants.encounter, defaultdict[str, list[FieldPath]](list)
    for change in changes:
        paths[change.record or ""].append(change.path)
    for key in paths.keys() & participants.drafts:
        Problems(participants.drafts[key].problems).raise_errors()
    after, edits = participants.after(changes), defaultdict[Path, list[Edit]](list)
    for key, changed in paths.items():
        if encounter and after.encounter and key == encounter.key:
            last = {
                each.path: DELETE if each.operation == "reset" else each.value for each in changes if each.record == key
            }
            if not encounter.state and after.encounter.state:  # written whole, it takes a line for each part
                last = {("state",): plain(after.encounter.state)} | {
                    at: each for at, each in last.items() if at[0] != "state"
                }
            edits[encounter.file][:0] = last.items()
        elif file := (old := participants.records[key]).file:
            inside = old.draft.inside
            typed = as_typed(read(file, Problems()), inside)
            own = _record_edits(old, after.records[key], typed, changed)
            spelt = (as_spelt(typed, path, value) for path, value in own)
            edits[file] += [((*inside, *path), value) for path, value in spelt]
    return edits


def _record_edits(old: Record, new: Record, typed: Any, changed: list[FieldPath]) -> Iterator[Edit]:
    if fresh := Problems(new.problems).since(old.problems).errors:
        raise RulepressError(
            f"Nothing was written, since it would leave {new.label} against the rules: {fresh[0].message}"
        )
    ruleset, schema = new.ruleset, new.ruleset.record_schema(new.type)
    written = with_keys(ruleset, schema, shortest(new.data, schema, format_of(new.data)))
    has_more_under = bool(new.draft.inside) or new.whole is not new.data
    spots = dict.fromkeys(_writable(typed, old, path_in(ruleset, schema, path)) for path in changed)
    for path in (path for path in spots if not any(path[:end] in spots for end in range(len(path)))):
        value, before = at_path(written, path), as_typed(typed, path)
        items = at_path(old.data, path), at_path(new.data, path)
        if isinstance(value, list) and isinstance(before, list) and 0 < len(before) == len(items[0] or ()):
            yield from _list_edits(path, before, *items, value)
        elif value is None and items[1] == [] and has_more_under:
            yield path, []  # or the list that it has from elsewhere would show again
        else:
            yield _edit(path, before, value)


def _list_edits(path: FieldPath, typed: list[Any], old: list[Any], new: list[Any], value: list[Any]) -> list[Edit]:
    """Items that are changed, added at the end or taken out. Those in between stay as they were typed."""
    edits: list[Edit] = []
    before, after = ([repr(plain(item)) for item in each] for each in (old, new))
    spans = SequenceMatcher(None, before, after, autojunk=False)
    for sort, start, end, first, last in reversed(spans.get_opcodes()):
        if last - first > end - start and end < len(old):
            return [(path, value)]
        shared = range(0 if sort == "equal" else min(end - start, last - first))
        for was, now in ((start + at, first + at) for at in shared):
            edits.append(_edit((*path, was), typed[was], value[now], is_same=_id_of(old[was]) == _id_of(new[now])))
        if sort != "equal":
            edits += [((*path, start + at), value[first + at]) for at in range(len(shared), last - first)]
            edits += [((*path, at), DELETE) for at in reversed(range(start + len(shared), end))]
    return edits


def _id_of(item: Any) -> Any:
    return item.get("id") if isinstance(item, dict) else item


def _edit(path: FieldPath, typed: Any, value: Any, *, is_same: bool = True) -> Edit:
    """An item that is typed as `arrow: 12` keeps that form, if it `is_same` entry still."""
    counts = [to_number(str(each)) is not None for each in typed.values()] if isinstance(typed, dict) else []
    if isinstance(value, dict) and value.keys() == {"id", "count"} and counts == [True] and is_same:
        return (*path, next(iter(typed))), value["count"]
    return path, DELETE if value is None else value


def _writable(typed: Any, record: Record, path: FieldPath) -> FieldPath:
    """As much of a path as her file spells out. An item in a short form is written whole, and so is such a list."""
    for end, step in enumerate(path):
        if isinstance(step, int):
            items = as_typed(typed, path[:end])
            if not isinstance(items, list) or len(items) != len(at_path(record.data, path[:end]) or ()):
                return path[:end]
            if not isinstance(items[step], dict) or not {"id", "name"} & set(map(to_id, items[step])):
                return path[: end + 1]
    return path


def as_typed(data: Any, path: FieldPath) -> Any:
    return plain(at_path(data, typed_path(data, path)))
