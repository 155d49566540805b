"""Rows into entries. Each is checked in its ruleset before anything is written, and then all are written or none."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..problems import Problem, Problems, RulepressError
from ..reading import Map, located, read_bytes
from ..ruleset import EntryChecker, Ruleset
from ..schema import differences
from ..transactions import Contents, commit
from ..words import in_a_sentence
from .authorship import changing, commit_checked, keep_inside
from .choices import ImportChoices
from .columns import ColumnMatcher, SheetColumn
from .exporting import columns_of
from .filing import Shelving
from .new_kinds import NewKind, kind_to_fill
from .proposing import in_words
from .row_problems import told
from .rows import SheetRows, less_footnotes
from .scaffolding import write_schemas
from .spreadsheet import SheetFile, Spreadsheet, read_sheet


@dataclass(frozen=True)
class Imported:
    """The ids of what was imported, by what became of it, and the files that were written."""

    added: tuple[str, ...]
    changed: tuple[str, ...]
    unchanged: tuple[str, ...]
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]
    kind: str = ""
    proposed: tuple[tuple[str, str, str], ...] = ()  # of a new kind: each field, its column, and what it holds


@dataclass
class ImportPlan:
    """What an import would do, as far as its problems let that be known. `ruleset` has the kind, even a new one."""

    ruleset: Ruleset
    kind: str
    new: NewKind | None
    sheet: Spreadsheet
    columns: list[SheetColumn]
    entries: dict[str, Map] = field(default_factory=dict)
    added: dict[str, Map] = field(default_factory=dict)
    changed: dict[str, Map] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)

    def holds(self, column: SheetColumn) -> str:
        """What a new kind's own field is proposed to hold."""
        is_own = self.new and column.field in self.new.schema
        return in_words(self.ruleset.schema_of(self.kind).inside(column.field)) if is_own else ""

    def outcome(self, files: Iterable[Path]) -> Imported:
        unchanged = tuple(name for name in self.entries if name not in self.added and name not in self.changed)
        proposed = tuple(
            (each.field, each.source, self.holds(each)) for each in self.columns if self.new and each.field
        )
        return Imported(
            tuple(self.added), tuple(self.changed), unchanged, tuple(files), tuple(self.problems), self.kind, proposed
        )


def import_entries(
    ruleset: Ruleset,
    kind: str,
    file: str | os.PathLike[str],
    *,
    update: bool = False,
    sheet: str | None = None,
    ignore: Iterable[str] = (),
    dry_run: bool = False,
    encoding: str | None = None,
    mapping: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    new_kind: bool = False,
) -> Imported:
    """Bring a CSV, xlsx or JSON file into a ruleset's own folder. A row for an inherited entry becomes a patch.

    Changing an entry that is there takes `update`. `mapping` gives fields their columns. A kind that is not there is
    made, but one that is spelt much like another takes `new_kind`. Raises with the row and column of every bad value.
    """
    pairs = tuple(mapping.items() if isinstance(mapping, Mapping) else mapping)
    choices = ImportChoices(update, sheet, tuple(ignore), encoding, pairs, new_kind)
    source = SheetFile(str(path := Path(os.path.realpath(file))), read_bytes(path))
    plan = plan_import(ruleset, kind, source, choices)
    plan.problems.raise_errors()  # a plain refusal leaves not even a lock behind
    if dry_run or not (plan.added or plan.changed):
        return plan.outcome(_contents(ruleset, plan, source))
    return write_import(ruleset, kind, source, choices, plan)[0]


def write_import(
    ruleset: Ruleset, kind: str, source: SheetFile, choices: ImportChoices, plan: ImportPlan
) -> tuple[Imported, Contents, Contents]:
    """Also gives what the files held before, and after."""
    with changing(ruleset) as now:
        if (now.folder, now.digest) != (plan.ruleset.folder, plan.ruleset.digest):  # another writer came first
            plan = plan_import(now, kind, source, choices)
        plan.problems.raise_errors()
        keep_inside(now, contents := _contents(now, plan, source))
        before = {file: file.read_bytes() if file.exists() else None for file in contents}
        if plan.new:
            write_schemas(commit_checked(now.folder, contents))
        elif contents:
            commit(contents, now.folder)
    return plan.outcome(contents), before, contents


def _contents(ruleset: Ruleset, plan: ImportPlan, source: SheetFile) -> dict[Path, bytes]:
    entries = Shelving(plan.ruleset, plan.kind).contents(plan.added, plan.changed, Path(source.name).stem)
    return (plan.new.contents(ruleset) if plan.new else {}) | entries


def plan_import(ruleset: Ruleset, kind: str, source: SheetFile, choices: ImportChoices) -> ImportPlan:
    """Raises only if the kind or the file cannot be made out. All else that is wrong is in the plan's problems."""
    kind, new = kind_to_fill(ruleset, kind, choices)
    trial = new.tried_in(ruleset, Problems()) if new else ruleset
    columns_of(trial, kind)  # it refuses what does not go into rows
    matcher = ColumnMatcher(trial, kind, choices, is_new=bool(new))
    sheet = read_sheet(source, matcher.knows, choices, trial.plural(kind))
    problems = Problems(sheet.warnings)
    sheet = less_footnotes(sheet, problems)
    try:
        columns = matcher.match(sheet)
    except RulepressError as error:
        raise RulepressError(told(error.problems, sheet, source.name, {})) from None
    problems += matcher.problems
    if new:
        new = new.fitted_to(trial, sheet, columns)
        trial = new.tried_in(ruleset, problems)
        problems += new.doubts(sheet, columns)
    plan, rows = ImportPlan(trial, kind, new, sheet, columns), SheetRows(trial, kind, sheet, columns, choices)
    if {"id", "name"} & {each.field for each in columns}:
        plan.entries = rows.entries()
        _sort_out(plan, choices, problems)
        _check_meaning(trial, kind, plan.added | plan.changed, problems)
    plan.problems = told([*problems, *rows.problems], sheet, source.name, rows.called)
    return plan


def _sort_out(plan: ImportPlan, choices: ImportChoices, problems: Problems) -> None:
    present, rules = plan.ruleset.entries[plan.kind], plan.ruleset.schema_of(plan.kind)
    for name, entry in plan.entries.items():
        if name not in present:
            plan.added[name] = entry
        elif any(differences(present[name], entry, rules)):
            plan.changed[name] = entry
            sort, called = in_a_sentence(plan.ruleset.kind_name(plan.kind)), plan.ruleset.name_of(plan.kind, name)
            if not choices.update:
                problems.error(f"This would change the {sort} '{called}'. {choices.advice.update}", entry.place)
            elif present[name].get("gm_only") and not entry.get("gm_only"):
                problems.warn(f"'{called}' was for the GM alone, and now prints for the players.", entry.place)


def _check_meaning(ruleset: Ruleset, kind: str, entries: Mapping[str, Map], problems: Problems) -> None:
    """Check the ruleset as it would be. The rest of it may rest on an entry that changes, so then all is checked."""
    trial = replace(ruleset, entries={**ruleset.entries, kind: {**ruleset.entries[kind], **entries}})
    if kind == "kind":
        trial = replace(trial, entries={name: {} for name in entries} | dict(trial.entries))
    found = Problems()
    if kind == "ruling":
        for name, ruling in entries.items():
            if "default" in (option := ruling.get("option", {})) and "type" in option:
                trial.read_options(located({name: option["default"]}, option.place), found)
    checker = EntryChecker(trial, found)
    for each, names in trial.entries.items() if entries else ():
        for name in names:
            checker.entry(each, name)
    problems += [problem for problem in found if problem not in ruleset.warnings]
