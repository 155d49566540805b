"""A form's data as a record among her party, and back into her file."""

import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from ..ids import to_id
from ..problems import Problems, RulepressError
from ..reading import Map, read
from ..record import Record, draft_of, new_text, rewritten, written
from ..ruleset import Ruleset, find_ruleset
from ..transactions import commit, file_digest, locked
from .folder import Snapshot
from .forms.controls import Option
from .forms.edits import edits
from .forms.state import FormState

_LONGEST_NAME = 80
_NOT_FOR_A_RECORD = ("ruleset", "con", "prn", "aux", "nul")  # a manifest's name, and Windows's devices


class Changed(RulepressError):
    """The file is no longer what the form was opened with."""

    def __init__(self) -> None:
        super().__init__("Nothing was saved, since the file has changed underneath. What you entered is still here.")


def tried(view: Snapshot, ruleset: Ruleset, data: Map, file: Path | None, party: Record | None) -> Record:
    """The record that this data would be, if it were saved."""
    draft = draft_of(ruleset, data, file)
    if draft.type == "party":
        problems = Problems(draft.slips)
        ruleset = ruleset.with_options(ruleset.read_options(draft.data.get("options", Map()), problems))
        known = {each.file: each.record for each in view.records.values() if each.record}
        folder = file.parent if file else view.root
        characters, opponents = (
            tuple(
                draft_of(ruleset, member.data, member.file)
                for name in draft.data.get(key, ())
                if (member := known.get(Path(os.path.normpath(folder / name)))) and member.type != "party"
                if _suits(member, ruleset)
            )
            for key in ("characters", "opponents")
        )
        return Record(ruleset, replace(draft, slips=tuple(problems), characters=characters, opponents=opponents))
    if party is None:
        return Record(ruleset, draft)
    members = tuple(draft if each.key == draft.key else each for each in party.draft.characters)
    return Record(ruleset, draft, Record(ruleset, replace(party.draft, characters=members)))


def _suits(member: Record, ruleset: Ruleset) -> bool:
    """Whether the ruleset that her own file names is this one, or a parent of it."""
    try:
        return bool(member.file and ruleset.includes(find_ruleset(member.data["ruleset"], member.file.parent)))
    except RulepressError:
        return False


def listable_files(view: Snapshot, party: Record) -> dict[str, list[Option]]:
    """What a party can list, by the field that lists it."""
    folder = party.file.parent if party.file else view.root
    found: dict[str, list[Option]] = {"characters": [], "opponents": [], "handouts": []}
    for _, file, record, _ in view.records.values():
        if record and record.type != "party" and file.is_relative_to(folder) and _suits(record, party.ruleset):
            option = Option(file.relative_to(folder).as_posix(), record.label)
            found["characters" if record.type == "character" else "opponents"].append(option)
    names = [file.relative_to(folder).as_posix() for file in view.handouts.values() if file.is_relative_to(folder)]
    return found | {"handouts": [Option(name, name) for name in names]}


def save_changes(file: Path, record: Record, state: FormState) -> None:
    with locked([file]):
        if file_digest(file) != state.digest:
            raise Changed
        old, new = state.base, state.data
        changes = list(edits(read(file, Problems()), old, new, record.ruleset.record_rules(record.type)))
        if record.type == "party" and not new.get("characters") and "record" not in new:
            changes.append((("record",), "party"))  # without its characters, nothing else says what it is
        commit({file: rewritten(file, changes)})


def save_new(folder: Path, record: Record, party: Path | None) -> Path:
    """Write a new file, named for the record, and list it in her party's."""
    stem = to_id(record.name).replace("_", "-")[:_LONGEST_NAME] or record.type
    names = (f"{stem}-{number}" if number > 1 or stem in _NOT_FOR_A_RECORD else stem for number in count(1))
    with locked([folder / stem]):
        file = next(each for name in names if not os.path.lexists(each := folder / f"{name}.yaml"))
        contents = {file: new_text(record, file).encode()}
        if party:
            key = "characters" if record.type == "character" else "opponents"
            listed = written(read(party, Problems()), key)[0] or []
            listed = [*listed] if isinstance(listed, list) else [listed]
            contents[party] = rewritten(party, [((key,), [*listed, file.name])])
        commit(contents)
    return file
