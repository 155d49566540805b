"""Find a campaign's party and its encounters, from a folder or from one of its files."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..files import files_in, is_same_file
from ..problems import Problems, RulepressError, listed, short_path
from ..record import (
    Encounter,
    RecordFile,
    encounter_data,
    is_encounter,
    is_party,
    members_listed,
    party_of_encounter,
    read_record_file,
)
from ..ruleset import may_be_a_record_file

ENCOUNTERS = "encounters"  # the folder in which new ones are put


def _record_files(folder: Path) -> Iterator[RecordFile]:
    for file in filter(may_be_a_record_file, files_in(folder)):
        with suppress(RulepressError):
            yield read_record_file(file)


def encounters_of(party: Path) -> list[Encounter]:
    """Those beside its file or in `encounters/`. They are read, but nobody in them is."""
    found = []
    for file in (each for folder in (party.parent, party.parent / ENCOUNTERS) for each in _record_files(folder)):
        with suppress(RulepressError):
            if is_encounter(file) and is_same_file(party_of_encounter(file).path, party):
                found.append(Encounter(file.path, encounter_data(file.data, Problems()), {}))
    return found


def open_encounter_of(party: Path) -> Path | None:
    if len(files := [each.file for each in encounters_of(party) if each.is_open]) > 1:
        names = listed(map(short_path, files))
        raise RulepressError(f"More than one encounter is open: {names}. End all but one.", code="given_twice")
    return files[0] if files else None


def parties_listing(file: str | Path) -> list[Path]:
    """From its folder or the one above. `party.yaml` comes first."""
    first = Path(os.path.realpath(file))
    parties = (each for folder in first.parents[:2] for each in _record_files(folder) if is_party(each))
    found = [each.path for each in parties if first in members_listed(each.path, each.data)]
    return sorted(found, key=lambda each: each.name != "party.yaml")


@dataclass(frozen=True)
class Campaign:
    """A folder's parties or, if it has none, the records that lie loose in it."""

    parties: list[Path]
    loose: list[Path]

    @staticmethod
    def around(folder: Path) -> "Campaign":
        """From `encounters/` or `opponents/` too."""
        here = list(_record_files(folder := Path(os.path.realpath(folder))))
        if parties := [each.path for each in here if is_party(each)]:
            return Campaign(parties, [])
        above = [each for each in _record_files(folder.parent) if is_party(each)] if here else []
        theirs = [
            party.path
            for party in above
            if folder.name == ENCOUNTERS or any(each.path in members_listed(party.path, party.data) for each in here)
        ]
        return Campaign(theirs, [] if theirs else [each.path for each in here if not is_encounter(each)])
