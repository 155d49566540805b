"""Open a party with its members."""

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
from ..problems import Place, Problems, RulepressError, nearest, no_such, short_path
from ..reading import Map, Seq, read, typed_at
from ..ruleset import Ruleset, check_format, find_ruleset, is_record_file, load_folder
from ..schema import unknown_field
from ..transactions import finish_interrupted
from .calling import meant_by
from .copies import Squad, bases, copies_of, from_an_entry, handle_for
from .drafts import Draft, draft_of
from .encounters import ENCOUNTER, Encounter, encounter_data, says_encounter
from .record import Record

from .record_files import FileName, RecordFile, common_ruleset, is_encounter, is_party, member_draft, path_beside, read_record_file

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


def _file_names(listed: Seq) -> list[tuple[str, Place | None]]:
    """`a.yaml, b.yaml` with no brackets is two files."""
    return [(name.strip(), place) for text, place in listed.placed() for name in re.split(r"(?i)(?<=ml),", text)]


