"""Write a roll's changes to the records' files, once, or refile a record; and take either back."""

import base64
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any

from ..files import digest, file_digest
from ..problems import Problems, RulepressError, short_path
from ..reading import DELETE, FieldPath, located, plain, read, read_bytes, untyped
from ..record import open_records, rewritten
from ..transactions import NOTES, Contents, commit, finish_interrupted, locked
from .edits import as_typed, edits_for
from .participants import Participants
from .refiling import Refiling, both_versions, brought_back
from .rolls import Roll

_UNDOABLE = 200  # entries that keep what undoing needs; older ones keep only their ids


@dataclass(frozen=True)
class Applied:
    """One entry of the journal."""

    rolls: tuple[str, ...]
    name: str
    time: str
    changes: tuple[str, ...]
    folder: Path


def journal_folder(participants: Participants) -> Path | None:
    """The journal is kept in the nearest folder that holds all of a roll's files."""
    folders = [file.parent for file in participants.files]
    try:
        return Path(os.path.commonpath(folders)) if folders else None
    except ValueError:
        raise RulepressError("These files are on different drives. Put them in one folder.") from None


def _file(folder: Path) -> Path:
    return folder / NOTES / "journal.json"


def _entries(folder: Path) -> list[dict[str, Any]]:
    try:
        entries = json.loads(_file(folder).read_bytes())["applied"]
        for entry in entries:
            _applied(entry, folder)
    except FileNotFoundError:
        return []
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise RulepressError(
            f"{short_path(_file(folder))} is damaged. Delete it; only the means to undo are lost."
        ) from None
    return list(entries)


def _applied(entry: dict[str, Any], folder: Path) -> Applied:
    return Applied(tuple(entry["rolls"]), entry["name"], entry["time"], tuple(entry["changes"]), folder)


def _encoded(entries: list[dict[str, Any]]) -> bytes:
    old = [{key: part for key, part in entry.items() if key != "files"} for entry in entries[:-_UNDOABLE]]
    return json.dumps({"format": 1, "applied": old + entries[-_UNDOABLE:]}).encode()


def history(where: str | os.PathLike[str]) -> list[Applied]:
    """The rolls that have been applied in a folder (or in a file's folder), oldest first."""
    finish_interrupted(folder := _folder_of(where))
    return [_applied(entry, folder) for entry in _entries(folder)]


def _folder_of(where: str | os.PathLike[str]) -> Path:
    path = Path(os.path.realpath(where))
    return path if path.is_dir() else path.parent


def applied_ids(participants: Participants) -> set[str]:
    folder = journal_folder(participants)
    return {name for entry in _entries(folder) for name in entry["rolls"]} if folder else set()


def apply(roll: Roll) -> Applied:
    """Write the changes of a roll, and of those that led to it, to the files as they are now. All change, or none."""
    participants = roll.before
    folder = participants and journal_folder(participants)
    if not participants or not folder or any(draft.file is None for draft in participants.drafts.values()):
        raise RulepressError("This roll has no saved character or party to write to.")
    with locked([_file(folder), *participants.files]):
        entries = _entries(folder)
        done = {name for entry in entries for name in entry["rolls"]}
        if roll.id in done:
            raise RulepressError("This roll has been applied already. To apply it differently, undo it first.")
        due = [each for each in roll.chain if each.id not in done]
        changes = roll.due(done)
        if homeless := next((change for change in changes if change.record is None), None):
            raise RulepressError(
                f"Nothing was written: a file to change was not given ({homeless}). Roll it with that one too."
            )
        edits = edits_for(_reopened(participants), changes)
        contents = {file: rewritten(file, fields) for file, fields in edits.items()}
        entry = {
            "rolls": [each.id for each in due],
            "name": ", then ".join(name for name, _ in groupby(each.name for each in due if each.name)),
            "time": _now(),
            "changes": [str(change) for change in changes if not change.is_quiet],
            "files": {
                file.relative_to(folder).as_posix(): _undoing(file, edits[file], new) for file, new in contents.items()
            },
        }
        commit(contents | {_file(folder): _encoded([*entries, entry])})
    return _applied(entry, folder)


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def refile(
    folder: Path,
    contents: Contents,
    changes: Sequence[str],
    source: Path,
    result: Path | None,
    former_name: str | None = None,
) -> Refiling:
    """Write whole files as one entry of a folder's journal. Call it while they and that folder are `locked`."""
    names = {file: file.relative_to(folder).as_posix() for file in (source, result, *contents) if file}
    entry = {
        "rolls": [os.urandom(8).hex()],
        "name": changes[0],
        "time": _now(),
        "changes": list(changes),
        "refiled": {"source": names[source], "result": result and names[result], "former_name": former_name},
        "files": {names[file]: both_versions(file, new) for file, new in contents.items()},
    }
    commit({**contents, _file(folder): _encoded([*_entries(folder), entry])})
    return _refiling(entry, folder, is_last=True)


def _refiling(entry: dict[str, Any], folder: Path, *, is_last: bool) -> Refiling:
    told, said = _applied(entry, folder), entry["refiled"]
    source, result = (said[key] and Path(os.path.realpath(folder / said[key])) for key in ("source", "result"))
    files = frozenset(Path(os.path.realpath(folder / name)) for name in entry["files"])
    if not all(each.is_relative_to(folder) for each in (source, result or source, *files)):
        raise ValueError
    return Refiling(told.rolls[0], told.time, told.changes, folder, source, result, said["former_name"], files, is_last)


def refilings(folder: Path) -> list[Refiling]:
    """Those that a folder's journal can still undo, oldest first."""
    found = []
    with suppress(RulepressError):  # whoever writes to a damaged journal is told of it
        for entry in (entries := _entries(folder)):
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                found.append(_refiling(entry, folder, is_last=entry is entries[-1]))
    return found


def _reopened(participants: Participants) -> Participants:
    ruleset, party, records = open_records(
        participants.drafts, party=participants.table_key, ruleset=participants.ruleset
    )
    everyone = [*((party, *party.characters, *party.opponents) if party else ()), *records]
    return Participants(ruleset, {each.draft.key: each.draft for each in everyone}, participants.party_key)


def _undoing(file: Path, edits: list[tuple[FieldPath, Any]], new: bytes) -> dict[str, Any]:
    data = read(file, Problems())
    return {
        "before": base64.b64encode(read_bytes(file)).decode(),
        "after": digest(new),
        "fields": [
            [path, as_typed(data, path), None if value is DELETE else plain(located(value))] for path, value in edits
        ],
    }


def undo(where: str | os.PathLike[str]) -> Applied:
    """Take back the last roll that was applied in a folder (or in a file's folder). Edits made since are kept."""
    return _undo(_folder_of(where), None)


def unfile(refiling: Refiling) -> None:
    """Take it back, though rolls may have been applied since."""
    _undo(refiling.folder, refiling.id)


def _undo(folder: Path, wanted: str | None) -> Applied:
    finish_interrupted(folder)
    while True:
        entries = _entries(folder)
        entry = next((each for each in reversed(entries) if wanted is None or wanted in each["rolls"]), None)
        if entry is None or "files" not in entry:
            raise RulepressError(f"There is no applied roll to undo in the folder '{folder.name}'.")
        try:
            files = {Path(os.path.realpath(folder / name)): undoing for name, undoing in entry["files"].items()}
            if not all(file.is_relative_to(folder) for file in files):
                raise ValueError
            with locked([_file(folder), *files]):
                if _entries(folder) == entries:
                    rest = [each for each in entries if each is not entry]
                    commit({**_undone(entry, folder, files), _file(folder): _encoded(rest)})
                    return _applied(entry, folder)
        except (ValueError, KeyError, TypeError, AttributeError):
            raise RulepressError(f"{short_path(_file(folder))} is damaged, so this roll cannot be undone.") from None


def _undone(entry: dict[str, Any], folder: Path, files: dict[Path, Any]) -> Contents:
    if "refiled" not in entry:
        return {file: _restored(file, each) for file, each in files.items()}
    was = _refiling(entry, folder, is_last=False)
    return brought_back(files, (was.source, was.result) if was.result and was.former_name is not None else None)


def _restored(file: Path, undoing: dict[str, Any]) -> bytes:
    if file_digest(file) == undoing["after"]:
        return base64.b64decode(undoing["before"])
    data, edits = read(file, Problems()), []
    for path, old, new in reversed(undoing["fields"]):
        if as_typed(data, path) != new:
            field = ".".join(map(str, path))
            raise RulepressError(
                f"Nothing was undone: '{field}' in {short_path(file)} has been changed since that roll."
            )
        edits.append((tuple(path), DELETE if old is None else untyped(old)))
    return rewritten(file, edits)
