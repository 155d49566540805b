"""A form's data as a record among her party."""

import os
from dataclasses import replace
from pathlib import Path

from ..problems import Problems, RulepressError
from ..reading import Map
from ..record import Record, draft_of
from ..ruleset import Ruleset, find_ruleset
from .folder import Snapshot
from .forms.controls import Option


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
