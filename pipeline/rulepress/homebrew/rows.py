"""A sheet's rows as whole entries, each value with the row and the column that it came from."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..filenames import file_id
from ..ids import to_id
from ..problems import Place, Problems, RulepressError, listed
from ..reading import Map, located, plain
from ..ruleset import Respeller, Ruleset
from ..schema import Field, conform, meaning
from .cells import PLAIN_TYPES, cell_value, column_named, trusts_points
from .choices import ImportChoices
from .columns import SheetColumn, quoted
from .nesting import facts_in, keys_in
from .row_problems import CELL, letters
from .spreadsheet import Spreadsheet

_MARKED = re.compile(r"[*†‡¹²³]|\(?[0-9][).] |\[[0-9]\]")
_FOOTNOTE = re.compile(
    r"^(notes?|sources?|nb|key|legend)\b.*:|^\w+: (\S+ ){2}|(\S+ ){3,}\S*\.$|(\S+ ){6}", re.IGNORECASE
)


def less_footnotes(sheet: Spreadsheet, problems: Problems) -> Spreadsheet:
    """A line of its own under a table of several columns is a note, if it stands apart or reads like one."""
    rows = dict(sheet.rows)
    filled = {row: [str(cell).strip() for cell in cells if str(cell).strip()] for row, cells in rows.items()}
    last = max((row for row, cells in filled.items() if len(cells) > 1), default=0)
    for row in (row for row in sheet.rows if len(filled[row]) == 1 and last and sheet.origin != "json"):
        if _MARKED.match(text := filled[row][0]) or (row > last and _FOOTNOTE.search(text)):
            message = f"'{text[:40]}' looks like a note, and is left out. If it is an entry, fill in more of it."
            problems.warn(message, Place(CELL, row, 0), "guessed")
            del rows[row]
        elif row > last and row - 1 not in rows:
            problems.warn(
                f"'{text[:40]}' stands apart from the table, but is taken for an entry.",
                Place(CELL, row, 0),
                "guessed",
            )
    return sheet._replace(rows=rows)


class SheetRows:
    def __init__(
        self, ruleset: Ruleset, kind: str, sheet: Spreadsheet, columns: list[SheetColumn], choices: ImportChoices
    ) -> None:
        self.ruleset, self.kind, self.sheet, self.advice = ruleset, kind, sheet, choices.advice
        self.rules = ruleset.schema_of(kind)
        self.problems = Problems()
        self.called: dict[int, tuple[str, ...]] = {}  # by row: its entry's id and name
        self._said_of_parts: dict[SheetColumn, str] = {}
        self.columns = self._with_fields(columns)
        self.trusts_points = trusts_points(sheet)
        self.ignored = set(map(to_id, choices.ignore)) | {letters(each.number).lower() for each in columns}

    def _with_fields(self, columns: list[SheetColumn]) -> list[tuple[SheetColumn, tuple[str, ...], Field]]:
        found: list[tuple[SheetColumn, tuple[str, ...], Field]] = []
        for column in columns:
            if not column.field or not (named := column_named(column.field, self.rules.named)):
                continue
            twin = next((each for each, path, _ in found if path == named[0]), None)
            if twin and not (named[1].type == "text" and to_id(twin.source) != to_id(column.source)):
                other = f"'{twin.source}'" if self.sheet.origin == "json" else f"column {letters(twin.number)}"
                self.problems.error(f"This is the same field as {other}. Keep one.", column.place)
            else:
                found.append((column, *named))
        # A whole group first, so that a column for one of its parts adds to it.
        return sorted(found, key=lambda each: len(each[1]))

    def entries(self) -> dict[str, Map]:
        """Each row as a whole entry. One that is there already keeps the fields that have no column."""
        entries: dict[str, Map] = {}
        for row, cells in self.sheet.rows.items():
            place = Place(CELL, row, 0)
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
            self.called[row] = name, self.ruleset.name_of(self.kind, name)
            spots = {path[0]: spot for path, (_, spot) in reversed(values.items())}
            entry = Map(place)
            for key, value in self.ruleset.entries[self.kind].get(name, {}).items():
                entry.put(key, located(plain(value), place), place, place)
            if name in self.ruleset.entries[self.kind] and not values.get(("id",), (None,))[0]:
                del values["name",]  # it only says which entry is meant
            for path, (value, spot) in values.items():
                if path != ("id",) and (value is not None or len(path) == 1 or path[:1] not in values):
                    _put(entry, path, value, spot)
            found = Problems()
            entry = conform(entry, self.rules, found, place, name)
            entry = Respeller(self.ruleset, found, Respeller.own_words(entry)).value(entry, self.rules)
            entries[name] = self._less_what_goes_unsaid(name, entry)
            for problem in found:  # a missing field belongs in its column, if it has one
                key = (problem.about or "") if problem.code == "missing_field" else ""
                if key in spots or key not in {path[0] for _, path, _ in self.columns}:
                    self.problems.append(replace(problem, place=spots.get(key, problem.place)))
        if not self.sheet.rows:
            self.problems.error("There is no row under the header, so there is nothing to import.", Place(CELL, 0, 0))
        return entries

    def _less_what_goes_unsaid(self, name: str, entry: Map) -> Map:
        """To give an entry the name or the default that it has already is no change."""
        if (present := self.ruleset.entries[self.kind].get(name)) is not None:
            for key in [key for key in entry if key not in present]:
                rules = self.rules.inside(key)
                usual = self.ruleset.name_of(self.kind, name) if key == "name" else rules.default
                if meaning(entry[key], rules) == meaning(usual, rules):
                    del entry[key], entry.spots[key]
        return entry

    def _values(self, row: int, cells: list[Any]) -> dict[tuple[str, ...], tuple[Any, Place]]:
        sheet = self.sheet
        values: dict[tuple[str, ...], tuple[Any, Place]] = {}
        for column, path, rules in self.columns:
            place = Place(CELL, row, column.number)
            try:
                value = self._value(column, rules, cells)
            except RulepressError as error:
                self.problems += [replace(each, place=place) for each in error.problems]
                continue
            earlier, spot = values.get(path, (None, place))  # a text may be read from several columns
            values[path] = (value, place) if earlier is None else (f"{earlier}\n\n{value or ''}".strip(), spot)
        for number, cell in enumerate(cells, 1):
            is_stray = str(cell).strip() and not "".join(sheet.header[number - 1 : number])
            if is_stray and letters(number).lower() not in self.ignored:
                split = f" If a cell has a '{sheet.separator}' in it, put quotes around the cell."
                advice = self.advice.ignore.format(column=letters(number))
                message = f"This cell is under no heading.{split * (sheet.origin == 'csv')} {advice}"
                self.problems.error(message, Place(CELL, row, number))
        return values

    def _value(self, column: SheetColumn, rules: Field, cells: list[Any]) -> Any:
        value = cell_value(column.cell(cells), rules, self.sheet.origin, trusts_points=self.trusts_points)
        if rules.each.type in PLAIN_TYPES and keys_in([value]):
            raise RulepressError(self._has_parts(column), code="wrong_type")
        return value

    def _has_parts(self, column: SheetColumn) -> str:
        """The same words for the whole column, whichever parts one row has."""
        if column not in self._said_of_parts:
            keys = keys_in(cells := column.cells(self.sheet))
            part = quoted(".".join((column.source, *(facts_in(cells)[0] or keys[:1]))))
            advice = self.advice.part.format(field=column.field, column=part)
            named = listed(f"'{key}'" for key in keys[:6])
            self._said_of_parts[column] = f"This has parts, such as {named}, and '{column.field}' has none. {advice}"
        return self._said_of_parts[column]

    def _id(self, values: Mapping[tuple[str, ...], tuple[Any, Place]]) -> str:
        given, name = (values.get((key,), (None,))[0] for key in ("id", "name"))
        if not isinstance(word := given or name, str):
            raise RulepressError("This row has no name or id.")
        if not given and to_id(word) in ("total", "totals", "grand_total", "sum", "average"):
            raise RulepressError("This looks like a row of totals. Delete it, or if it is an entry, give it an id.")
        # An id stands as it is given. Only a row without one is looked for by its name.
        return (None if given else self.ruleset.find_by_own_name(self.kind, word)) or file_id(word)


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
