"""Rows into entries. Each is checked in its ruleset before anything is written, and then all are written or none."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..filenames import file_id, free_name
from ..ids import to_id
from ..problems import Place, Problem, Problems, RulepressError, nearest
from ..reading import DELETE, Map, dump, located, plain, read
from ..record import rewritten
from ..ruleset import Contribution, EntryChecker, Ruleset
from ..schema import Field, as_written, conform, differences, smallest_patch
from ..transactions import commit
from .authorship import Authorship, changing, keep_inside
from .cells import cell_value, column_named, trusts_points
from .drifting import noted_afresh
from .exporting import columns_of
from .spreadsheet import Spreadsheet, read_sheet

Column = tuple[tuple[str, ...], Field]

_MARKED = re.compile(r"[*†‡¹²³]|\(?[0-9][).] |\[[0-9]\]")
_FOOTNOTE = re.compile(
    r"^(notes?|sources?|nb|key|legend)\b.*:|^\w+: (\S+ ){2}|(\S+ ){3,}\S*\.$|(\S+ ){6}", re.IGNORECASE
)
_CELL = ""  # the file in a cell's place while it is checked: a real name would have its lines searched for the spot


@dataclass(frozen=True)
class Imported:
    """The ids of what was imported, by what became of it, and the files that were written."""

    added: tuple[str, ...]
    changed: tuple[str, ...]
    unchanged: tuple[str, ...]
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]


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
) -> Imported:
    """Bring a CSV, xlsx or JSON file into a ruleset's own folder. A row for an inherited entry becomes a patch.

    Changing an entry that is there takes `update`. Raises with the row and column of every bad value.
    """
    kind, path = ruleset.kind_called(kind), Path(os.path.realpath(file))
    fields = columns_of(ruleset, kind)
    grid = read_sheet(
        path,
        lambda heading: bool(column_named(heading, fields)),
        tab=sheet,
        likely_tab=ruleset.plural(kind),
        encoding=encoding,
    )
    ignored = set(map(to_id, ignore))
    imported, contents = _planned(_Rows(ruleset, kind, grid, ignored), path, update=update)
    if contents and not dry_run:
        with changing(ruleset) as now:  # another writer may have come between
            imported, contents = _planned(_Rows(now, kind, grid, ignored), path, update=update)
            keep_inside(now, contents)
            commit(contents, now.folder)
    return imported


def _planned(rows: "_Rows", path: Path, *, update: bool) -> tuple[Imported, dict[Path, bytes]]:
    ruleset, kind = rows.ruleset, rows.kind
    entries, present = rows.entries(), ruleset.entries[kind]
    added = {name: entry for name, entry in entries.items() if name not in present}
    changed = {
        name: entry
        for name, entry in entries.items()
        if name in present and any(differences(present[name], entry, rows.rules))
    }
    if changed and not update:
        for name, entry in changed.items():
            rows.problems.error(f"This would change the {kind} '{name}'. To let it, add --update.", entry.place)
    for name, entry in changed.items() if update else ():
        if present[name].get("gm_only") and not entry.get("gm_only"):
            rows.problems.warn(f"'{name}' was for the GM alone, and now prints for the players.", entry.place)
    _check_meaning(ruleset, kind, added | changed, rows.problems)
    problems = Problems(rows.told(problem, path) for problem in rows.problems).in_order()
    problems.raise_errors()
    contents = _Files(ruleset, kind).contents(added, changed, path.stem)
    unchanged = tuple(name for name in entries if name not in added and name not in changed)
    return Imported(tuple(added), tuple(changed), unchanged, tuple(contents), tuple(problems)), contents


class _Rows:
    def __init__(self, ruleset: Ruleset, kind: str, sheet: Spreadsheet, ignored: set[str]) -> None:
        self.ruleset, self.kind, self.sheet, self.ignored = ruleset, kind, sheet, ignored
        self.rules = ruleset.schema_of(kind)
        self.problems = Problems(sheet.warnings)
        self.columns = self._columns()
        self.trusts_points = trusts_points(sheet)

    def _columns(self) -> dict[int, Column]:
        columns: dict[int, Column] = {}
        fields, header = self.rules.named, self.sheet.header
        for number, heading in enumerate(header, 1):
            place = Place(_CELL, 0, number)
            if not heading or to_id(heading) in self.ignored:
                continue
            if (column := column_named(heading, fields)) is None:
                near = nearest(to_id(heading), fields)
                hint = f"Did you mean '{near}'?" if near else f"Add it to schemas/{self.kind}.yaml if it should."
                self.problems.error(
                    f'No {self.kind} has this field. {hint} To leave it out, add --ignore "{heading}".', place
                )
            elif twin := next((at for at, (path, _) in columns.items() if path == column[0]), None):
                self.problems.error(f"This is the same field as column {_letters(twin)}. Keep one.", place)
            else:
                columns[number] = column
        # A whole group first, so that a column for one of its parts adds to it.
        return dict(sorted(columns.items(), key=lambda item: len(item[1][0])))

    def entries(self) -> dict[str, Map]:
        """Each row as a whole entry. One that is there already keeps the fields that have no column."""
        entries: dict[str, Map] = {}
        for row, cells in self._less_footnotes().items():
            place = Place(_CELL, row, 0)
            before, values = len(self.problems), self._values(row, cells)
            try:
                name = self._id(values)
            except RulepressError as error:
                self.problems += error.at(place) if len(self.problems) == before else ()
                continue
            if twin := entries.get(name):
                self.problems.error(
                    f"'{name}' is in row {twin.place and twin.place.line} too. Keep one, or give each an id.", place
                )
                continue
            spots = {path[0]: spot for path, (_, spot) in reversed(values.items())}
            entry = Map(place)
            for key, value in self.ruleset.entries[self.kind].get(name, {}).items():
                entry.put(key, located(plain(value), place), place, place)
            for path, (value, spot) in values.items():
                if path != ("id",) and (value is not None or len(path) == 1 or path[:1] not in values):
                    _put(entry, path, value, spot)
            found = Problems()
            entries[name] = conform(entry, self.rules, found, place, name)
            for problem in found:  # a missing field belongs in its column, if it has one
                key = (problem.about or "") if problem.code == "missing_field" else ""
                if key in spots or key not in {path[0] for path, _ in self.columns.values()}:
                    self.problems.append(replace(problem, place=spots.get(key, problem.place)))
        if not self.sheet.rows:
            self.problems.error("There is no row under the header, so there is nothing to import.", Place(_CELL, 0, 0))
        return entries

    def _less_footnotes(self) -> dict[int, list[Any]]:
        """A line of its own under a table of several columns is a note, if it stands apart or reads like one."""
        rows = dict(self.sheet.rows)
        filled = {row: [str(cell).strip() for cell in cells if str(cell).strip()] for row, cells in rows.items()}
        last = max((row for row, cells in filled.items() if len(cells) > 1), default=0)
        for row in (row for row in self.sheet.rows if len(filled[row]) == 1 and last and self.sheet.origin != "json"):
            if _MARKED.match(text := filled[row][0]) or (row > last and _FOOTNOTE.search(text)):
                message = f"'{text[:40]}' looks like a note, and is left out. If it is an entry, fill in more of it."
                self.problems.warn(message, Place(_CELL, row, 0), "guessed")
                del rows[row]
            elif row > last and row - 1 not in rows:
                self.problems.warn(
                    f"'{text[:40]}' stands apart from the table, but is taken for an entry.",
                    Place(_CELL, row, 0),
                    "guessed",
                )
        return rows

    def _values(self, row: int, cells: list[Any]) -> dict[tuple[str, ...], tuple[Any, Place]]:
        sheet, values = self.sheet, {}
        for number, (path, rules) in self.columns.items():
            place = Place(_CELL, row, number)
            try:
                cell = cells[number - 1] if number <= len(cells) else ""
                values[path] = (cell_value(cell, rules, sheet.origin, trusts_points=self.trusts_points), place)
            except RulepressError as error:
                self.problems += [replace(each, place=place) for each in error.problems]
        for number, cell in enumerate(cells, 1):
            if (
                str(cell).strip()
                and not "".join(sheet.header[number - 1 : number])
                and _letters(number).lower() not in self.ignored
            ):
                split = f" If a cell has a '{sheet.separator}' in it, put quotes around the cell." * (
                    sheet.origin == "csv"
                )
                message = (
                    f"This cell is under no heading.{split} To leave the column out, add --ignore {_letters(number)}."
                )
                self.problems.error(message, Place(_CELL, row, number))
        return values

    def _id(self, values: Mapping[tuple[str, ...], tuple[Any, Place]]) -> str:
        given, name = (values.get((key,), (None,))[0] for key in ("id", "name"))
        if not isinstance(word := given or name, str):
            raise RulepressError("This row has no name or id.")
        if not given and to_id(word) in ("total", "totals", "grand_total", "sum", "average"):
            raise RulepressError("This looks like a row of totals. Delete it, or if it is an entry, give it an id.")
        # An id stands as it is given. Only a row without one is looked for by its name.
        return (None if given else self.ruleset.find(self.kind, word)) or file_id(word)

    def told(self, problem: Problem, file: Path) -> Problem:
        """A problem in a cell, with its row and column said as a spreadsheet would."""
        if problem.place is None or problem.place.file != _CELL:
            return problem
        sheet, (_, row, column) = self.sheet, problem.place
        heading = "".join(sheet.header[column - 1 : column]) if column else ""
        if sheet.origin == "json":
            where = [f"item {row}"] * bool(row) + [f"'{heading}'"] * bool(heading)
        else:
            where = [f"row {row or sheet.header_row}"] + [
                f"column {_letters(column)}{f' ({heading})' * bool(heading)}"
            ] * bool(column)
        words = ", ".join(where)
        message = f"{words[0].upper()}{words[1:]}: {problem.message}" if words else problem.message
        return replace(problem, message=message, place=Place(str(file), row or sheet.header_row, column or 1))


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column > 0 else ""


def _put(entry: Map, path: tuple[str, ...], value: Any, place: Place) -> None:
    for step in path[:-1]:
        if not isinstance(entry.get(step), Map):
            if value is None:
                return
            entry.put(step, Map(place), place, place)
        entry = entry[step]
    if value is None:
        entry.pop(path[-1], None)
        entry.spots.pop(path[-1], None)
    else:
        entry.put(path[-1], located(plain(value), place), place, place)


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


class _Files:
    """What to write, in the way that the ruleset already keeps this kind."""

    def __init__(self, ruleset: Ruleset, kind: str) -> None:
        self.ruleset, self.kind, self.rules = ruleset, kind, ruleset.schema_of(kind)
        self.authorship = Authorship(ruleset)

    def contents(self, added: Mapping[str, Map], changed: Mapping[str, Map], source: str) -> dict[Path, bytes]:
        own, present = self.authorship.own(self.kind), self.ruleset.entries[self.kind]
        inherited = self.authorship.inherited(self.kind).entries if changed else {}
        fresh: dict[str, Any] = {}
        edits: dict[Path, list[tuple[tuple[str, ...], Any]]] = {}
        for name, entry in {**added, **changed}.items():
            if (said := own.get(name)) is None:
                fresh[name] = (
                    self._whole(entry) if name in added else {"patch": smallest_patch(present[name], entry, self.rules)}
                )
                continue
            assert said.place
            if said.action == "remove":
                raise RulepressError(
                    f"The {self.kind} '{name}' is removed here. Delete this to import it again.", said.place
                )
            edits.setdefault(Path(said.place.file), []).extend(
                self._edits(said, inherited.get(name), present[name], entry)
            )
        first_patched = {name: present[name] for name in changed if name in fresh}
        contents = {file: rewritten(file, each) for file, each in edits.items()}
        return self._new_files(fresh, source) | contents | noted_afresh(self.ruleset, self.kind, first_patched)

    def _whole(self, entry: Map) -> Any:
        fields = self.rules.named
        return {key: as_written(entry[key], fields[key]) for key in columns_of(self.ruleset, self.kind) if key in entry}

    def _edits(
        self, said: Contribution, inherited: Map | None, old: Map, new: Map
    ) -> list[tuple[tuple[str, ...], Any]]:
        """Only the fields that differ are touched, so that the others keep their spelling and comments."""
        assert said.place
        top: tuple[str, ...] = () if said.alone else (said.id,)
        written = read(Path(said.place.file), Problems())
        written = written if said.alone else next(written[key] for key in written if to_id(key) == said.id)
        if not isinstance(written, Map):
            return [(top, self._whole(new))]
        if any(to_id(key) == said.action and written[key] != "true" for key in written):
            top += (said.action,)
        wanted = (
            smallest_patch(inherited, new, self.rules)
            if said.action == "patch" and inherited is not None
            else self._whole(new)
        )
        keys = dict.fromkeys(each.path[0] for each in differences(old, new, self.rules))
        return [((*top, key), wanted.get(key, DELETE)) for key in keys]

    def _new_files(self, entries: Mapping[str, Any], source: str) -> dict[Path, bytes]:
        if self.authorship.folder_of(self.kind):
            return {self.authorship.file_for(self.kind, name): dump(entry).encode() for name, entry in entries.items()}
        # One file keeps the rows' order.
        folder, plural = self.ruleset.folder, self.ruleset.plural(self.kind)
        if os.path.lexists(file := folder / f"{plural}.yaml"):
            file = free_name(folder, f"{plural}.{to_id(source)[:40] or 'more'}", ".yaml")
        return {file: "\n".join(dump({name: entry}) for name, entry in entries.items()).encode()} if entries else {}
