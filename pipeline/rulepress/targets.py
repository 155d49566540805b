"""A target is whatever a user names on the command line: a ruleset, or a record's file."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .files import files_in
from .problems import RulepressError
from .reading import YAML_SUFFIXES, decode, read_bytes
from .record import Record, load_record
from .ruleset import SHELF, Ruleset, bundled_rulesets, is_record_file, is_ruleset, load_ruleset, manifest_in

Target = str | os.PathLike[str]


def open_target(
    target: Target, *, party: Target | None = None, options: Mapping[str, Any] | None = None
) -> Ruleset | Record:
    """A ruleset by its id or folder, or a record by its file. A content file stands for the ruleset that it is in."""
    path = Path(target)
    if is_ruleset(path) or not (os.path.isfile(path) or path.suffix.lower() in YAML_SUFFIXES):  # noqa: PTH113
        return load_ruleset(target, options)
    try:
        return load_record(path, party=party, options=options)
    except RulepressError:
        if folder := _ruleset_around(path):
            return load_ruleset(folder, options)
        raise


def default_targets() -> list[str]:
    """With nothing named: the ruleset that the user stands in, or else the bundled games."""
    return ["."] if is_ruleset(Path()) else list(bundled_rulesets())


def targets_in(target: str) -> list[str]:
    """A folder that is no ruleset stands for the records and the rulesets in it."""
    if is_ruleset(folder := Path(target)) or target in bundled_rulesets():
        return [target]
    inside = [*files_in(folder), *files_in(folder / SHELF)]
    found = [each for each in inside if manifest_in(each) or (each.suffix.lower() in YAML_SUFFIXES and _is_ours(each))]
    return [os.path.join(os.curdir, each) if each.is_dir() else str(each) for each in found] or [target]  # noqa: PTH118


def _is_ours(file: Path) -> bool:
    """Whether it names a ruleset, even if it is too broken to be read."""
    try:
        return bool(re.search(r"(?im)^ruleset\s*:", decode(read_bytes(file), str(file)).text))
    except RulepressError:
        return False


def _ruleset_around(file: Path) -> Path | None:
    if not file.is_file() or is_record_file(file):
        return None
    return next((folder for folder in file.resolve().parents if manifest_in(folder)), None)
