"""From users' files to records, each under the right ruleset and within her party."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from .. import limits
from ..filenames import YAML_SUFFIXES
from ..files import files_in, is_same_file
from ..ids import to_id
from ..problems import Place, Problems, RulepressError, nearest, short_path
from ..reading import Map, Seq, read, typed_at
from ..ruleset import Ruleset, check_format, find_ruleset, load_folder
from ..schema import unknown_field
from ..transactions import finish_interrupted
from .drafts import Draft, draft_of
from .record import Record

FileName = str | os.PathLike[str]


class RecordFile(NamedTuple):
    """A file that has been read, but not yet held against its ruleset."""

    path: Path
    data: Map
    slips: Problems
    ruleset: Path
    ruleset_place: Place | None


def read_record_file(name: FileName, place: Place | None = None) -> RecordFile:
    path = Path(os.path.realpath(name))
    if not os.path.exists(path):  # noqa: PTH110
        near = nearest(path.name, (each.name for each in files_in(path.parent) if each.suffix.lower() in YAML_SUFFIXES))
        hint = f" Did you mean '{near}'?" if near else ""
        raise RulepressError(f"There is no file called '{short_path(path)}'.{hint}", place, code="unreadable")
    finish_interrupted(path.parent)
    slips = Problems()
    data = read(path, slips)
    if not isinstance(data, Map):
        what = "This file is empty" if data is None else "This file is not a group of 'field: value' lines"
        raise RulepressError(f"{what}. It should start with 'ruleset:' and the ruleset's id.", Place(str(path)))
    check_format(data)
    named, spot = typed_at(data, "ruleset")
    if not isinstance(named, str):
        near_key = next((key for key in data if nearest(to_id(key), ["ruleset"], 0.75)), None)
        if near_key and to_id(near_key) != "ruleset":
            raise RulepressError([unknown_field(near_key, data.key_place(near_key), "ruleset")])
        raise RulepressError(
            "This file does not say which ruleset it is for. Add 'ruleset:' and the ruleset's id.",
            spot,
            code="missing_field",
        )
    return RecordFile(path, data, slips, find_ruleset(named, path.parent, spot), spot)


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
    """Open records that take part together. They come under the party's ruleset, or the one that extends all others."""
    read_files = [read_record_file(each) for each in files]
    leader = read_record_file(party) if party else None
    if leader is None:
        leader = next((each for each in read_files if _is_party(each)), None)
    elif not _is_party(leader):
        raise RulepressError("This is not a party: it has no 'characters'.", leader.data.place)
    ruleset = _common_ruleset([leader] if leader else read_files, ruleset)
    group = _open_party(leader, ruleset, options) if leader else None
    ruleset = group.ruleset if group else ruleset.with_options(options)
    records = []
    for each in read_files:
        if group is None:
            records.append(Record(ruleset, draft_of(ruleset, each.data, each.path, each.slips)))
        else:
            records.append(_within(group, each))
    return ruleset, group, records


def _is_party(file: RecordFile) -> bool:
    named, _ = typed_at(file.data, "record")
    return to_id(named) == "party" if isinstance(named, str) else "characters" in map(to_id, file.data)


def _common_ruleset(files: list[RecordFile], ruleset: Ruleset | None) -> Ruleset:
    for file in files:
        if ruleset is None or not ruleset.includes(file.ruleset):
            own = load_folder(file.ruleset)
            if ruleset and not own.includes(ruleset.folder):
                raise RulepressError(
                    f"This file is for {own.id}, which is not {ruleset.id} or a fork of it.", file.ruleset_place
                )
            ruleset = own
    assert ruleset, "there is always a file or a ruleset"
    return ruleset


def _member_draft(ruleset: Ruleset, file: RecordFile) -> Draft:
    if not ruleset.includes(file.ruleset):
        message = f"This is for {file.ruleset.name}, which is neither the party's {ruleset.id} nor a parent of it."
        raise RulepressError(message, file.ruleset_place)
    return draft_of(ruleset, file.data, file.path, file.slips)


def _within(party: Record, file: RecordFile) -> Record:
    if found := next(
        (each for each in (party, *party.characters, *party.opponents) if is_same_file(each.file, file.path)), None
    ):
        return found
    draft = _member_draft(party.ruleset, file)
    if draft.type in ("character", "party"):
        message = f"{short_path(file.path)} is not among this party's 'characters'."
        raise RulepressError(message, party.data.key_place("characters"))
    return Record(party.ruleset, draft, party)  # the GM may bring any opponent


def _open_party(file: RecordFile, ruleset: Ruleset, options: Mapping[str, Any] | None) -> Record:
    draft = draft_of(ruleset, file.data, file.path, file.slips)
    problems, doubts = Problems(draft.slips), set(draft.doubts)
    ruleset = ruleset.with_options(ruleset.read_options(draft.data.get("options", Map()), problems)).with_options(
        options
    )
    members: dict[str, list[Draft]] = {"characters": [], "opponents": []}
    seen = {file.path}
    for key, drafts in members.items():
        for name, place in _file_names(draft.data.get(key, Seq())):
            try:
                if len(seen) > limits.PARTY:
                    raise RulepressError(
                        f"This party passes the limit of {limits.PARTY} files.", draft.data.key_place(key), code="limit"
                    )
                member = _member_draft(ruleset, read_record_file(path_beside(file.path, name, place), place))
                if member.type == "party" or (key == "characters" and member.type != "character"):
                    raise RulepressError(
                        f"'{name}' is a record of type {member.type}, so it cannot be under '{key}'.", place
                    )
                if any(is_same_file(member.file, each) for each in seen):
                    raise RulepressError(f"'{name}' is listed twice.", place, code="given_twice")
                seen.add(member.file or file.path)
                drafts.append(member)
            except RulepressError as error:
                problems.extend(error.problems)
                doubts.add(key)
    for name, place in draft.data.get("handouts", Seq()).placed():
        try:
            if not path_beside(file.path, name, place).is_file():
                problems.error(f"There is no file called '{name}'.", place, code="unreadable")
        except RulepressError as error:
            problems.extend(error.problems)
    characters, opponents = map(tuple, members.values())
    return Record(
        ruleset,
        replace(draft, slips=tuple(problems), doubts=frozenset(doubts), characters=characters, opponents=opponents),
    )


def _file_names(listed: Seq) -> list[tuple[str, Place | None]]:
    """`a.yaml, b.yaml` with no brackets is two files."""
    return [(name.strip(), place) for text, place in listed.placed() for name in re.split(r"(?i)(?<=ml),", text)]


def path_beside(file: Path, name: str, place: Place | None) -> Path:
    """A path that a party's file gives. A party may come from a stranger, so it reaches only into its own folder."""
    try:
        path = Path(os.path.realpath(file.parent / name.replace("\\", "/")))
    except ValueError:
        raise RulepressError("This cannot be the name of a file.", place) from None
    if not path.is_relative_to(file.parent):
        raise RulepressError(f"'{name}' is outside the party's folder. Move it in, or move the party's file up.", place)
    return path
