"""Open an encounter: its party, with copies for opponents."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import limits
from ..filenames import YAML_SUFFIXES
from ..files import files_in
from ..ids import to_id
from ..problems import Place, Problems, RulepressError, no_such
from ..reading import Map, typed_at
from ..ruleset import Ruleset, is_record_file
from .calling import meant_by
from .copies import Squad, bases, copies_of, from_an_entry, handle_for
from .drafts import Draft
from .encounters import Encounter, encounter_data
from .parties import open_party
from .record import Record
from .record_files import (
    RecordFile,
    common_ruleset,
    is_encounter,
    is_party,
    member_draft,
    path_beside,
    read_record_file,
)


def party_of_encounter(file: RecordFile) -> RecordFile:
    """An encounter may come from a stranger, so it has to lie in its party's folder."""
    named, place = typed_at(file.data, "party")
    usual = [folder / "party.yaml" for folder in file.path.parents[:2]]
    if isinstance(named, str) and "\0" not in named:
        path = Path(os.path.realpath(file.path.parent / named.replace("\\", "/")))
    elif (path := next((each for each in usual if each.is_file()), Path())) == Path():
        raise RulepressError(
            "This encounter has no party. Add 'party:' and its file.", file.data.place, "missing_field"
        )
    if not file.path.is_relative_to(path.parent):
        raise RulepressError("An encounter has to be in its party's folder, or in a folder inside that.", place)
    if not is_party(party := read_record_file(path, place)):
        raise RulepressError(f"'{path.name}' is not a party: it has no 'characters'.", place or file.data.place)
    return party


def open_encounter(file: RecordFile, ruleset: Ruleset | None, options: Mapping[str, Any] | None) -> Record:
    leader = party_of_encounter(file)
    party = open_party(leader, common_ruleset([leader], ruleset), options)
    problems = Problems([*party.draft.slips, *file.slips])
    data = encounter_data(file.data, problems)
    handles = _handles_in(party)
    squads = []
    for line in data.get("opponents", ()):
        with problems.noting(line.place):
            stem, original = original_for(party, line["from"], file.path, line.place_of("from"))
            squads.append(
                Squad(stem, original, line.get("count", original.data.get("count", 1)), line.get("names", ()))
            )
    if sum(each.size for each in squads) > limits.PARTY:
        message = f"This encounter passes the limit of {limits.PARTY} opponents."
        raise RulepressError(message, data.key_place("opponents"), "limit")
    # One of the party who has turned against it is there as a copy.
    turned = {each.original.key for each in squads}
    handles = {key: handle for key, handle in _present(party, data, handles, problems).items() if key not in turned}
    kept = data.get("state", Map()).get("opponents", Map())
    copies = copies_of(party.ruleset, squads, file.path, kept, handles.values(), problems)
    for handle in kept.keys() - copies.keys() if not problems.errors else ():
        message = f"Nobody in this encounter is '{handle}' now, so this state is not used. To take one opponent out"
        problems.warn(f"{message} and keep the others' wounds, list it under 'without'.", kept.key_place(handle))
    copies = {handle: each for handle, each in copies.items() if not _is_among(handle, data.get("without", ()))}
    encounter = Encounter(file.path, data, handles | {draft.key: handle for handle, draft in copies.items()})
    draft = replace(party.draft, opponents=tuple(copies.values()), encounter=encounter, slips=tuple(problems))
    return Record(party.ruleset, draft)


def _is_among(handle: str, handles: Iterable[str]) -> bool:
    """The first of a sort is `raider` while it is alone, and `raider_1` once it is not."""
    return handle.removesuffix("_1") in (each.removesuffix("_1") for each in handles)


def _handles_in(party: Record) -> dict[str, str]:
    handles: dict[str, str] = {}
    for each in party.characters:
        handles[each.draft.key] = handle_for(each.file, handles.values())
    return handles


def characters_called(party: Record, word: str) -> list[str]:
    """The keys of those whom an encounter could mean by a word in its `characters`."""
    handles = _handles_in(party)
    names = {each.draft.key: (handles[each.draft.key], each.name) for each in party.characters}
    return meant_by(_without_suffix(word), names)


def _present(party: Record, data: Map, handles: dict[str, str], problems: Problems) -> dict[str, str]:
    if not data.get("characters"):
        return handles
    present = set()
    for word, place in data["characters"].placed():
        if len(found := characters_called(party, word)) == 1:
            present.update(found)
        elif "characters" not in party.draft.doubts:
            problems.append(no_such("character in this party", word, handles.values(), place))
    return {key: handle for key, handle in handles.items() if key in present}


def _without_suffix(word: str) -> str:
    path = Path(word.replace("\\", "/"))
    return path.stem if path.suffix.lower() in YAML_SUFFIXES else word


def original_for(party: Record, word: str, encounter: Path, place: Place | None = None) -> tuple[str, Draft]:
    """What an encounter's copies are made from, and what their handles start with."""
    assert party.file
    ruleset, typed, home = party.ruleset, word.replace("\\", "/"), party.file.parent
    members = (*party.opponents, *party.characters)
    loose = [each for folder in (encounter.parent, home, home / "opponents") for each in files_in(folder)]
    if typed != _without_suffix(typed):
        spots = (os.path.relpath(folder / typed, home) for folder in (encounter.parent, home))
        path = path_beside(party.file, next((each for each in spots if os.path.isfile(home / each)), typed), place)  # noqa: PTH113
    elif member := next(
        (each for each in members if to_id(word) in (to_id(each.name), handle_for(each.file, ()))), None
    ):
        return handle_for(member.file, ()), member.draft
    elif named := [
        each for each in loose if each != encounter and to_id(each.stem) == to_id(word) and is_record_file(each)
    ]:
        path = path_beside(party.file, os.path.relpath(named[0], home), place)
    elif found := from_an_entry(ruleset, word, place):
        return found
    else:
        known = [*(handle_for(each.file, ()) for each in party.opponents)]
        known += [name for *_, kind in bases(ruleset) for name in ruleset.entries[kind]]
        raise RulepressError([no_such("opponent", word, known, place)])
    if is_party(file := read_record_file(path, place)) or is_encounter(file):
        raise RulepressError(f"'{path.name}' is a party or an encounter, so it cannot be an opponent.", place)
    return handle_for(path, ()), member_draft(ruleset, file)
