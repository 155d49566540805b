"""A target is whatever a user names on the command line: a ruleset, or a record's file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .problems import Problem, Problems, RulepressError
from .reading import YAML_SUFFIXES
from .record import Record, load_record
from .ruleset import Ruleset, bundled_rulesets, is_ruleset, load_ruleset
from .ruleset.collecting import is_record_file
from .ruleset.finding import manifest_in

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


def _ruleset_around(file: Path) -> Path | None:
    if not file.is_file() or is_record_file(file):
        return None
    return next((folder for folder in file.resolve().parents if manifest_in(folder)), None)


def check(target: Target, *, party: Target | None = None) -> list[Problem]:
    """Every problem in a ruleset, or in a record and its ruleset. It never raises for what is in the files."""
    try:
        opened = open_target(target, party=party)
    except RulepressError as error:
        return error.problems
    if isinstance(opened, Record):
        return Problems([*opened.ruleset.warnings, *opened.problems]).in_order()
    return Problems([*opened.warnings, *_unworkable(opened)]).in_order()


def _unworkable(ruleset: Ruleset) -> list[Problem]:
    """What only working it out can show: a number of the rules, or a table, that fails."""
    game = Record.blank(ruleset)
    problems = list(game.problems)
    for name, table in ruleset.entries["table"].items():
        try:
            game.member("tables").member(name)
        except RulepressError as error:
            problems += error.at(table.place)
    return problems
