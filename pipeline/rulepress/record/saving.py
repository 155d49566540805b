"""A record's data back to a file: new files in the short forms, old ones with their comments and order kept."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..problems import Place, RulepressError
from ..reading import DELETE, FieldPath, decode, dump, plain, read_bytes, set_in
from ..ruleset import Ruleset
from ..schema import shortest
from ..version import FORMAT
from .drafts import Draft, draft_of
from .record import Record


def with_value(data: Mapping[str, Any], path: FieldPath, value: Any) -> dict[str, Any]:
    """A plain copy of a record's data, with one value set, or taken out if it is DELETE."""
    return _with_value(plain(dict(data)), path, value)


def redrafted(ruleset: Ruleset, draft: Draft, values: Mapping[FieldPath, Any]) -> Draft:
    """Her draft, with some values set. Only the fields that change are read again."""
    data, keys = dict(draft.data), {str(path[0]) for path in values}
    data |= {key: plain(data[key]) for key in keys & data.keys()}
    for path, value in values.items():
        _with_value(data, path, value)
    return draft_of(ruleset, data, sound=draft)


def _with_value(result: dict[str, Any], path: FieldPath, value: Any) -> dict[str, Any]:
    owner: Any = result
    for step in path[:-1]:
        if isinstance(step, str) and not isinstance(owner.get(step), dict | list):
            if value is DELETE:
                return result
            owner[step] = {} if owner.get(step) is None else {"id": owner[step]}
        elif isinstance(step, int) and not isinstance(owner[step], dict):
            owner[step] = {"id": owner[step]}
        owner = owner[step]
    if value is not DELETE:
        owner[path[-1]] = value
    elif isinstance(path[-1], int) or path[-1] in owner:
        del owner[path[-1]]
    return result


def reference_to(ruleset: Ruleset, file: Path) -> str:
    """How a file names its ruleset: by id where that finds it, otherwise by a path."""
    folder = Path(os.path.realpath(file)).parent
    if ruleset.layers[-1].is_bundled or ruleset.folder.parent == folder / "rulesets":
        return ruleset.id
    try:
        relative = Path(os.path.relpath(ruleset.folder, folder)).as_posix()
    except ValueError:  # on another drive
        return ruleset.folder.as_posix()
    return relative if relative.startswith(".") else f"./{relative}"


def new_text(record: Record, file: Path) -> str:
    schema = record.ruleset.record_schema(record.type)
    own = shortest(record.data, schema, FORMAT)
    head: dict[str, Any] = {"ruleset": reference_to(record.ruleset, file), "format": FORMAT}
    head |= {"record": record.type} if record.type != "character" else {}
    order = ["name", *record.ruleset.own_fields(record.type), *schema.fields]
    return dump(head | {key: own[key] for key in dict.fromkeys(order) if key in own and key not in (*head, "record")})


def rewritten(file: Path, edits: Iterable[tuple[FieldPath, Any]]) -> bytes:
    """A file's bytes with some values changed, and all else as it was saved."""
    saved = decode(read_bytes(file), str(file))
    text = saved.text
    try:
        for path, value in edits:
            text = set_in(text, path, value)
    except RulepressError as error:
        raise RulepressError(error.at(Place(str(file)))) from None
    return saved.encode(text)
