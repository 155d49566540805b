"""Which of the files in a folder are ours."""

import os
from pathlib import Path
from typing import NamedTuple

from ..files import files_in, listing
from ..play import ENCOUNTERS
from ..problems import RulepressError
from ..ruleset import SHELF, bundled_rulesets, is_record_file, is_ruleset, manifest_in


class Found(NamedTuple):
    rulesets: list[Path]
    records: list[Path]


def find_files(folder: str | os.PathLike[str] = ".") -> Found:
    """The rulesets and the records in a folder, on its shelf and among its encounters. Raises if it cannot be read."""
    if not os.path.isdir(folder):  # noqa: PTH112
        raise RulepressError(f"There is no folder called '{folder}'.", code="unreadable")
    inside = [*listing(Path(folder)), *listing(Path(folder) / SHELF)]
    encounters = files_in(Path(folder) / ENCOUNTERS)
    folders = (each for each in inside if each.is_dir() and not each.name.startswith("."))
    return Found([each for each in folders if manifest_in(each)], list(filter(is_record_file, [*inside, *encounters])))


def targets_in(target: str) -> list[str]:
    """A folder that is no ruleset stands for the records and the rulesets in it."""
    if is_ruleset(Path(target)) or target in bundled_rulesets() or not os.path.isdir(target):  # noqa: PTH112
        return [target]
    rulesets, records = find_files(target)
    named = {each: os.path.join(os.curdir, each) for each in rulesets} | {each: str(each) for each in records}  # noqa: PTH118
    return [named[each] for each in sorted(named)] or [target]


def default_targets() -> list[str]:
    """With nothing named: the ruleset that the user stands in, or else the bundled games."""
    return ["."] if is_ruleset(Path()) else list(bundled_rulesets())
