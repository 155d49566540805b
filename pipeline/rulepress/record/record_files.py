"""A user's file, read but not yet worked out: which ruleset it is for, and what sort of record it is."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..filenames import YAML_SUFFIXES
from ..files import files_in
from ..ids import to_id
from ..problems import Place, Problems, RulepressError, nearest, short_path
from ..reading import Map, read, typed_at
from ..ruleset import Ruleset, bundled_rulesets, check_format, find_ruleset, load_folder
from ..schema import unknown_field
from ..transactions import finish_interrupted
from .drafts import Draft, draft_of
from .encounters import ENCOUNTER, says_encounter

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


def is_party(file: RecordFile) -> bool:
    named, _ = typed_at(file.data, "record")
    return to_id(named) == "party" if isinstance(named, str) else "characters" in map(to_id, file.data)


def is_encounter(file: RecordFile) -> bool:
    """A ruleset that has its own type of record by that name keeps it."""
    return says_encounter(file.data) and not _has_its_own_encounters(file.ruleset)


@lru_cache(maxsize=100)
def _has_its_own_encounters(ruleset: Path) -> bool:
    return ruleset not in bundled_rulesets().values() and ENCOUNTER in load_folder(ruleset).record_types


def common_ruleset(files: list[RecordFile], ruleset: Ruleset | None) -> Ruleset:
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


def member_draft(ruleset: Ruleset, file: RecordFile) -> Draft:
    if not ruleset.includes(file.ruleset):
        message = f"This is for {file.ruleset.name}, which is neither the party's {ruleset.id} nor a parent of it."
        raise RulepressError(message, file.ruleset_place)
    return draft_of(ruleset, file.data, file.path, file.slips)


def path_beside(file: Path, name: str, place: Place | None) -> Path:
    """A path that a party's file gives. A party may come from a stranger, so it reaches only into its own folder."""
    try:
        path = Path(os.path.realpath(file.parent / name.replace("\\", "/")))
    except ValueError:
        raise RulepressError("This cannot be the name of a file.", place) from None
    if not path.is_relative_to(file.parent):
        raise RulepressError(f"'{name}' is outside the party's folder. Move it in, or move the party's file up.", place)
    return path
