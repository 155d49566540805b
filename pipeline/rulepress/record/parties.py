"""Open a party with its members."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import limits
from ..files import is_same_file
from ..problems import Place, Problems, RulepressError
from ..reading import Map, Seq, typed_at
from ..ruleset import Ruleset
from .drafts import Draft, draft_of
from .record import Record
from .record_files import RecordFile, member_draft, path_beside, read_record_file


def open_party(file: RecordFile, ruleset: Ruleset, options: Mapping[str, Any] | None) -> Record:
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
                member = member_draft(ruleset, read_record_file(path_beside(file.path, name, place), place))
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


def members_listed(party: Path, data: Map) -> list[Path]:
    """Its members' files, none of which is opened."""
    found = []
    for listed in (typed_at(data, side)[0] for side in ("characters", "opponents")):
        texts = listed if isinstance(listed, list) else [listed]
        for name, _ in _file_names(Seq(None, ((each, None) for each in texts if isinstance(each, str)))):
            with suppress(RulepressError):
                found.append(path_beside(party, name, None))
    return found


def _file_names(listed: Seq) -> list[tuple[str, Place | None]]:
    return [(name, place) for text, place in listed.placed() for name in file_names_in(text)]


def file_names_in(text: str) -> list[str]:
    """`a.yaml, b.yaml` with no brackets is two files."""
    return [name.strip() for name in re.split(r"(?i)(?<=ml),", text)]
