"""A record into a file: a new one, named for her, or her own with its comments and order kept."""

import os
from pathlib import Path

from ..filenames import checked_name, free_name, slug
from ..files import digest, file_digest, refuse_to_overwrite
from ..ids import to_id
from ..problems import Problems, RulepressError
from ..reading import Merger, Origins, read, typed_at, unknown
from ..record import FileName, Record, RecordFile, make_record, new_text, path_beside, read_record_file, rewritten
from ..ruleset import with_keys
from ..transactions import commit, locked
from .edits import Data, edits_between, shaped


class Changed(RulepressError):
    """The file is no longer what the form was opened with."""

    def __init__(self) -> None:
        super().__init__("Nothing was saved, since the file has changed underneath. What you entered is still here.")


def record_name(record: Record) -> str:
    return slug(record.name if to_id(record.name) else record.type, ".yaml")


def file_for(record: Record, folder: str | os.PathLike[str] = ".") -> Path:
    """Where a new record would be saved: under her name, made safe for every system, and in no other file's place."""
    return free_name(Path(folder), record_name(record), ".yaml")


def save_record(
    record: Record,
    file: FileName | None = None,
    *,
    folder: FileName = ".",
    party: FileName | None = None,
    update: bool | Record = False,
) -> Path:
    """Write a record, and list a new one in her party's file. Only `update` touches a file that is there.

    If she was loaded, or `update` is she as she was loaded, the file keeps what it has gained since.
    """
    earlier = update if isinstance(update, Record) else record
    slips = Problems(record.draft.slips)
    record = make_record(record.ruleset, record.data, record.file)  # a program may have changed her data
    Problems([*slips, *record.draft.slips]).raise_errors()  # what her schema threw out would be lost
    path = Path(file) if file else earlier.file if update else None
    if path and update and path.exists():
        schema, was = record.ruleset.record_schema(record.type), file_digest(path)
        old = shaped(read_record_file(path).data, schema, record.ruleset)
        head = {key: old[key] for key in ("ruleset", "format") if key in old}
        base = shaped(earlier.draft.as_read, schema, record.ruleset) if earlier.draft.as_read else old
        new = (merger := Merger()).merged(base, head | shaped(record.data, schema, record.ruleset), old)
        if merger.clashes:
            raise RulepressError(
                f"'{'.'.join(map(str, merger.clashes[0].path))}' has been changed in the file too.", code="clash"
            )
        save_changes(path, record, old, new, was)
        return path
    path = checked_name(path) if path else file_for(record, folder)
    with locked([path, *([Path(party)] if party else ())]):
        if not (file or (update and earlier.file)):
            path = file_for(record, folder)  # another may have taken the name meanwhile
        refuse_to_overwrite([path])
        listing = _listed_in(read_record_file(party), record, path) if party else {}
        commit({path: new_text(record, path).encode(), **listing})
    return path


def _listed_in(party: RecordFile, record: Record, file: Path) -> dict[Path, bytes]:
    name = Path(os.path.relpath(os.path.realpath(file), party.path.parent)).as_posix()
    path_beside(party.path, name, None)
    key = "characters" if record.type == "character" else "opponents"
    names = typed_at(party.data, key)[0] or []
    names = names if isinstance(names, list) else [names]
    return {} if name in names else {party.path: rewritten(party.path, [((key,), [*names, name])])}


def save_changes(file: Path, record: Record, old: Data, new: Data, was: str, origins: Origins = unknown) -> str:
    """`was` is the file's digest when it held `old`. Gives its new one."""
    with locked([file]):
        if file_digest(file) != was:
            raise Changed
        schema = record.ruleset.record_schema(record.type)
        old, new = (with_keys(record.ruleset, schema, each) for each in (old, new))
        changes = list(edits_between(read(file, Problems()), old, new, schema, origins))
        if record.type == "party" and not new.get("characters") and "record" not in new:
            changes.append((("record",), "party"))  # without its characters, nothing else says what it is
        commit({file: (content := rewritten(file, changes))})
    return digest(content)
