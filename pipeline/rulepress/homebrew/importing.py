"""Rows into entries. Each is checked in its ruleset before anything is written, and then all are written or none."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..problems import Place, Problem, Problems, RulepressError
from ..reading import Map, located, read_bytes
from ..ruleset import EntryChecker, Ruleset
from ..schema import differences
from ..transactions import Contents, commit
from ..words import in_a_sentence
from .authorship import changing, commit_checked, keep_inside
from .changes import FieldChange, field_changes
from .choices import ImportChoices
from .columns import ColumnMatcher, SheetColumn, fitter_kind
from .exporting import columns_of
from .filing import Shelving
from .new_kinds import NewKind, can_grow, kind_to_fill
from .proposing import in_words
from .row_problems import CELL, told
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
    proposed: tuple[tuple[str, str, str], ...] = ()  # each new field, its column, and what it holds
    changes: Mapping[str, list[FieldChange]] = field(default_factory=dict)  # by id
    is_new_kind: bool = False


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
    changes: dict[str, list[FieldChange]] = field(default_factory=dict)  # by id; those that lose something are first
    grown: NewKind | None = None  # the fields that a kind which is there gains
    fitter: str = ""  # a kind that fits the file much better

    def holds(self, column: SheetColumn) -> str:
        """What a new field is proposed to hold."""
        is_own = (made := self.new or self.grown) and column.field in made.schema
        return in_words(self.ruleset.schema_of(self.kind).inside(column.field)) if is_own else ""

    def outcome(self, files: Iterable[Path]) -> Imported:
        unchanged = tuple(name for name in self.entries if name not in self.added and name not in self.changed)
        proposed = tuple(
            (each.field, each.source, self.holds(each))
            for each in self.columns
            if each.field and (self.new or self.holds(each))
        )
        ids = tuple(self.added), tuple(self.changed), unchanged
        return Imported(*ids, tuple(files), tuple(self.problems), self.kind, proposed, self.changes, bool(self.new))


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
    new_fields: bool = False,
) -> Imported:
    """Bring a CSV, xlsx or JSON file into a ruleset's own folder. A row for an inherited entry becomes a patch.

    Changing an entry that is there takes `update`. `mapping` gives fields their columns. A kind that is not there is
    made, but one that is spelt much like another takes `new_kind`. With `new_fields`, a kind of the ruleset's own
    gains a field for each column that fits none. Raises with the row and column of every bad value.
    """
    pairs = tuple(mapping.items() if isinstance(mapping, Mapping) else mapping)
    choices = ImportChoices(update, sheet, tuple(ignore), encoding, pairs, new_kind, new_fields=new_fields)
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
        if plan.new or plan.grown:
            write_schemas(commit_checked(now.folder, contents))
        elif contents:
            commit(contents, now.folder)
    return plan.outcome(contents), before, contents


def _contents(ruleset: Ruleset, plan: ImportPlan, source: SheetFile) -> dict[Path, bytes]:
    entries = Shelving(plan.ruleset, plan.kind).contents(plan.added, plan.changed, Path(source.name).stem)
    return (made.contents(ruleset) if (made := plan.new or plan.grown) else {}) | entries


def plan_import(ruleset: Ruleset, kind: str, source: SheetFile, choices: ImportChoices) -> ImportPlan:
    """Raises only if the kind or the file cannot be made out. All else that is wrong is in the plan's problems."""
    kind, new = kind_to_fill(ruleset, kind, choices)
    trial = new.tried_in(ruleset, Problems()) if new else ruleset
    columns_of(trial, kind)  # it refuses what does not go into rows
    matcher = ColumnMatcher(trial, kind, choices, is_new=bool(new), can_grow=not new and can_grow(ruleset, kind))
    sheet = read_sheet(source, matcher.knows, choices, trial.plural(kind))
    problems = Problems(sheet.warnings)
    sheet = less_footnotes(sheet, problems)
    try:
        columns = matcher.match(sheet)
    except RulepressError as error:
        raise RulepressError(told(error.problems, sheet, source.name, {})) from None
    problems += matcher.problems
    made = (new or NewKind(kind, None)).fitted_to(trial, sheet, columns)
    if new or made.schema:
        trial = made.tried_in(ruleset, problems)
        problems += made.doubts(sheet, columns)
    plan = ImportPlan(trial, kind, new and made, sheet, columns, grown=made if made.schema and not new else None)
    rows, plan.fitter = SheetRows(trial, kind, sheet, columns, choices), fitter_kind(trial, kind, sheet, columns)
    if plan.fitter and choices.picks is None:
        message = f"These headings fit the kind '{trial.plural(plan.fitter)}' much better. Was that meant?"
        problems.warn(message, Place(CELL, 0, 0), "guessed")
    if {"id", "name"} & {each.field for each in columns}:
        plan.entries = rows.entries()
        _sort_out(plan, choices, problems)
        faults = _faults_of_meaning(trial, kind, plan.added | plan.changed)
        plan.changes = _changes(plan, Problems([*faults, *rows.problems]))
        problems += faults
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


def _with_entries(ruleset: Ruleset, kind: str, entries: Mapping[str, Map]) -> Ruleset:
    return replace(ruleset, entries={**ruleset.entries, kind: {**ruleset.entries[kind], **entries}})


def _changes(plan: ImportPlan, faults: Problems) -> dict[str, list[FieldChange]]:
    """A row with an error cannot be put into words."""
    bad = {each.place.line for each in faults.errors if each.place and each.place.file == CELL}
    sound = {name: entry for name, entry in plan.changed.items() if entry.place and entry.place.line not in bad}
    after = _with_entries(plan.ruleset, plan.kind, sound)
    changes = {name: field_changes(plan.ruleset, after, plan.kind, name) for name in sound}
    return dict(sorted(changes.items(), key=lambda each: not any(change.is_loss for change in each[1])))


def _faults_of_meaning(ruleset: Ruleset, kind: str, entries: Mapping[str, Map]) -> list[Problem]:
    """Check the ruleset as it would be. The rest of it may rest on an entry that changes, so then all is checked."""
    trial = _with_entries(ruleset, kind, entries)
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
    return [problem for problem in found if problem not in ruleset.warnings]
