"""A target is whatever a user names on the command line: a ruleset, or a record's file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .filenames import YAML_SUFFIXES
from .problems import RulepressError
from .record import Record, load_record
from .ruleset import Ruleset, is_record_file, is_ruleset, load_ruleset, manifest_in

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


def _ruleset_around(file: Path) -> Path | None:
    if not file.is_file() or is_record_file(file):
        return None
    return next((folder for folder in file.resolve().parents if manifest_in(folder)), None)
