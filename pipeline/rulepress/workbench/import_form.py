"""The import page's form for the length of one request: where the rows go, how they are read, and writing them."""

import re
import shutil
from contextlib import suppress
from typing import Any, NamedTuple

from flask import request

from ..files import digest_of
from ..formula import shown
from ..homebrew import (
    NEW_FIELD,
    ColumnPick,
    FieldChange,
    ImportAdvice,
    ImportChoices,
    ImportPlan,
    SheetColumn,
    SheetFile,
    column_named,
    plan_import,
    write_import,
)
from ..ids import to_id
from ..problems import Problem, RulepressError
from ..ruleset import BUILT_IN
from ..schema import ANYTHING, label_of
from .bench import bench, noting, view
from .entry_editor import new_fork
from .entry_files import Written
from .folder import OpenedRuleset
from .forms.controls import only_printed
from .forms.readings import Readings
from .forms.slips import with_names

NEW_KIND = "+"
ENCODINGS = {
    "": "As it seems to be",
    "cp1252": "Western European (Windows)",
    "cp1250": "Central European (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "mac_roman": "Western European (Mac)",
}

_ADVICE = ImportAdvice(
    ignore="Give the column a heading in the file, or empty it.",
    name="Choose Name for one of them.",
    part="Choose which part to read.",
    update="To let it, tick “Change entries that are there”.",
    sheet="Choose one under Sheet.",
    encoding="If that is wrong, choose another under Letters.",
)
_SHOWN = 3
_LONGEST_SAMPLE = 90


class ColumnRow(NamedTuple):
    """A column, as the form shows it."""

    column: SheetColumn
    name: str  # of its controls
    sample: str
    parts: list[str]
    fields: dict[str, str]
    chosen: str
    holds: str
    meaning: str  # of the field that is chosen


class EntryPreview(NamedTuple):
    name: str
    fate: str
    texts: list[tuple[str, str]]
    figures: list[tuple[str, str]]


class ImportForm:
    """A bundled game's rows go into a fork, so they are tried against the one that is chosen."""

    def __init__(self, rules: OpenedRuleset, upload: str, file: SheetFile | None) -> None:
        self.rules, self.file, self.problems = rules, file, list[Problem]()
        self.forks = {
            key: each
            for key, each in view().rulesets.items()
            if not rules.is_own and each.is_own and each.ruleset and each.ruleset.includes(rules.folder)
        }
        answers = bench().uploads.answers(upload)
        answers.fields |= {key: request.form[key] for key in ("fork", "sheet") if key in request.form}
        self.fork = self.forks.get(answers.fields.get("fork", next(iter(self.forks), "")))
        self.target = self.fork or rules
        self.ruleset = ruleset = self.target.usable()
        self.kinds = {
            kind: ruleset.plural_name(kind) for kind in (*ruleset.kinds, *reversed(BUILT_IN)) if kind != "schema"
        }
        asked = request.values.get("kind", "")
        self.kind = asked if asked in self.kinds else NEW_KIND if asked else next(iter(ruleset.kinds), NEW_KIND)
        self.usual_name = re.sub(r"\.\w*$", "", file.name) if file else ""
        self.new_name = request.values.get("new", "" if asked in ("", NEW_KIND, self.kind) else asked).strip()
        self.word = self.kind if self.kind != NEW_KIND else self.new_name or self.usual_name
        self.tabs: list[str] = []
        with suppress(RulepressError):  # the plan tells of it
            self.tabs = file.tabs() if file else []
        sheet = tab if (tab := answers.fields.get("sheet")) in self.tabs else None
        known = [kind for kind in self.kinds if to_id(self.word) in ruleset.kind_words(kind)]
        # What was picked for one file's columns, or one kind's fields, says nothing of another's.
        self.prefix = digest_of(upload, rules.key, known, sheet)[:8]
        encoding = name if (name := request.form.get("encoding")) in ENCODINGS else None
        picks, earlier = self._picks(), answers.picks.setdefault(digest_of(rules.key, known), {})
        self.choices = ImportChoices(
            "update" in request.form,
            sheet,
            encoding=encoding,
            new_kind=True,
            picks=picks,
            advice=_ADVICE,
            new_fields=self.target.is_own,
            earlier_picks=dict(earlier),
        )
        self.plan: ImportPlan | None = None
        with noting(self.problems):
            if file:
                self.plan = plan = plan_import(ruleset, self.word, file, self.choices)
                self.problems += [_with_names(plan, each) for each in plan.problems]
                keys = [each.lasting_key for each in plan.columns]
                for each in (each for each in plan.columns if each.key in picks and keys.count(each.lasting_key) == 1):
                    earlier[each.lasting_key] = picks[each.key]

    def _picks(self) -> dict[str, ColumnPick]:
        start = f"field-{self.prefix}-"
        keys = [name.removeprefix(start) for name in request.form if name.startswith(start)]
        return {
            key: ColumnPick(request.form[start + key], request.form.get(f"part-{self.prefix}-{key}")) for key in keys
        }

    @property
    def is_ready(self) -> bool:
        return bool(self.plan and (self.plan.added or self.plan.changed) and not self.plan.problems.errors)

    def columns(self) -> list[ColumnRow]:
        if not (plan := self.plan):
            return []
        named, own = plan.ruleset.schema_of(plan.kind).named, plan.ruleset.kind_fields(plan.kind)
        gained = own if plan.new else plan.grown.schema if plan.grown else {}
        usual = {"name": "", "id": "Id", "summary": "", "text": "", **{key: "" for key in own if key not in gained}}
        keys = [*usual, *(key for key in named if key not in own)]
        readings = Readings(plan.ruleset, plan.kind)
        fields = {key: readings.label((key,)) if key in named else usual[key] for key in keys}
        schema = plan.ruleset.schema_of(plan.kind)
        fields |= {key: f"{fields[key]} (only printed)" for key in fields if schema.preferred_to(key)}
        rows = []
        for column in plan.columns:
            offered = {NEW_FIELD: f"A new field: {label_of(column.new_field)}"} if column.new_field else {}
            chosen = NEW_FIELD if column.field and column.field == column.new_field else column.field
            offered |= fields
            if chosen not in ("", *offered):  # a part of a field
                offered[chosen] = " › ".join(readings.trail(tuple(chosen.split("."))))
            sample = _as_typed(next(iter(column.cells(plan.sheet)), ""))
            sample = sample if len(sample) <= _LONGEST_SAMPLE else f"{sample[:_LONGEST_SAMPLE]}…"
            name = f"{self.prefix}-{column.key}"
            meaning = schema.inside(chosen).description if chosen in own else ""
            meaning = f"{meaning} {only_printed(schema, chosen)}".strip()
            parts = column.parts(plan.sheet)
            rows.append(ColumnRow(column, name, sample, parts, offered, chosen, plan.holds(column), meaning))
        return rows

    def changes(self) -> list[tuple[str, list[FieldChange]]]:
        """Each entry that would change, by its name."""
        plan = self.plan
        return [(plan.ruleset.name_of(plan.kind, name), each) for name, each in plan.changes.items()] if plan else []

    def previews(self) -> list[EntryPreview]:
        if not (plan := self.plan):
            return []
        previews, named = [], plan.ruleset.schema_of(plan.kind).named
        readings = Readings(plan.ruleset, plan.kind)
        for name, entry in list(plan.entries.items())[:_SHOWN]:
            fate = "new" if name in plan.added else "changed" if name in plan.changed else "unchanged"
            keys = [key for key in dict.fromkeys(("summary", "text", *entry)) if key in entry and key != "name"]
            said = {key: readings.value(entry[key], (key,)) for key in keys if key in named}
            texts = [
                ("" if key in ("summary", "text") else readings.label((key,)), words)
                for key, words in said.items()
                if named[key].type == "text"
            ]
            figures = [(readings.label((key,)), words) for key, words in said.items() if named[key].type != "text"]
            previews.append(EntryPreview(label_of(name, entry), fate, texts, figures))
        return previews

    def write(self) -> Written:
        if not (self.is_ready and self.plan and self.file):
            raise RulepressError(
                "Nothing was imported. Mend the problems that are listed first."
                if self.problems
                else "There is nothing to import."
            )
        if not self.target.is_own and request.form.get("fork"):
            raise RulepressError("Nothing was imported, since that fork has gone. Choose where the entries are to go.")
        into = self.ruleset if self.target.is_own else new_fork(self.ruleset)
        try:
            done, before, after = write_import(into, self.word, self.file, self.choices, self.plan)
        except RulepressError:
            if into is not self.ruleset:
                shutil.rmtree(into.folder, ignore_errors=True)  # it is empty, and would only block the next try
            raise
        return Written(
            into.folder, {"kind": done.kind, "added": len(done.added), "changed": len(done.changed)}, before, after
        )


def _with_names(plan: ImportPlan, problem: Problem) -> Problem:
    fields = [each.field for each in plan.columns if problem.place and each.number == problem.place.column]
    found = column_named(fields[0], plan.ruleset.schema_of(plan.kind).named) if fields else None
    rows = {name: label_of(name, entry) for name, entry in plan.added.items()}
    return with_names(problem, plan.ruleset, found[1] if found else ANYTHING, rows)


def _as_typed(cell: Any) -> str:
    if isinstance(cell, dict):
        return "; ".join(f"{key}: {_as_typed(part)}" for key, part in cell.items())
    if isinstance(cell, list):
        return ", ".join(map(_as_typed, cell))
    if isinstance(cell, tuple) or cell is None:  # a cell that is spoilt, or JSON's null
        return ""
    return cell.strip() if isinstance(cell, str) else shown(cell)
