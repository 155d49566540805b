"""From users' files to records, each under the right ruleset and within her party."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..files import is_same_file
from ..problems import RulepressError, short_path
from ..reading import Map
from ..ruleset import Ruleset
from .drafts import draft_of
from .mustering import open_encounter
from .parties import open_party
from .record import Record
from .record_files import (
    FileName,
    common_ruleset,
    is_encounter,
    is_party,
    member_draft,
    read_record_file,
)


def load_record(file: FileName, *, party: FileName | None = None, options: Mapping[str, Any] | None = None) -> Record:
    """Open a character, a party or another record. Its slips are in `.problems`; it raises if it cannot be opened."""
    return open_records([file], party=party, options=options)[2][0]


def make_record(ruleset: Ruleset, data: Mapping[str, Any], file: FileName | None = None) -> Record:
    """A record from the fields that its file would hold."""
    return Record(
        ruleset,
        draft_of(
            ruleset, data if isinstance(data, Map) else dict(data), Path(os.path.realpath(file)) if file else None
        ),
    )


def open_records(
    files: Iterable[FileName],
    *,
    party: FileName | None = None,
    ruleset: Ruleset | None = None,
    options: Mapping[str, Any] | None = None,
) -> tuple[Ruleset, Record | None, list[Record]]:
    """Open records that take part together. They come under the party's ruleset, or the one that extends all others.

    An encounter stands for its party, with its own copies as the opponents. A copy is named by its key.
    """
    names = [os.fspath(each) for each in files]
    if party is None:
        read_files = [read_record_file(each) for each in names]
        if (leader := next((each for each in read_files if is_party(each) or is_encounter(each)), None)) is None:
            ruleset = common_ruleset(read_files, ruleset).with_options(options)
            drafts = (draft_of(ruleset, each.data, each.path, each.slips) for each in read_files)
            return ruleset, None, [Record(ruleset, each) for each in drafts]
    elif not (is_party(leader := read_record_file(party)) or is_encounter(leader)):
        raise RulepressError("This is not a party: it has no 'characters'.", leader.data.place)
    if is_encounter(leader):
        group = open_encounter(leader, ruleset, options)
    else:
        group = open_party(leader, common_ruleset([leader], ruleset), options)
    known = {each.draft.key: each for each in (*group.characters, *group.opponents)} | {str(leader.path): group}
    found = (known.get(each) or known.get(os.path.realpath(each)) or _within(group, each) for each in names)
    return group.ruleset, group, list(found)


def _within(party: Record, name: str) -> Record:
    if party.encounter and name.startswith(f"{party.encounter.key}#"):
        raise RulepressError(f"'{name.rpartition('#')[2]}' is no longer in {party.encounter.name}.")
    file = read_record_file(name)
    if found := next(
        (each for each in (party, *party.characters, *party.opponents) if is_same_file(each.file, file.path)), None
    ):
        return found
    draft = member_draft(party.ruleset, file)
    if draft.type in ("character", "party"):
        message = f"{short_path(file.path)} is not among this party's 'characters'."
        raise RulepressError(message, party.data.key_place("characters"))
    return Record(party.ruleset, draft, party)  # the GM may bring any opponent
