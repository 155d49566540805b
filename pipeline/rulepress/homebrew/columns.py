"""Which field each column is read as: the one that was asked for, that its heading names, or that it is taken for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ..ids import loosely, to_id, to_number
from ..problems import Place, Problems, RulepressError, listed, nearest, suggest
from ..ruleset import ACTION_WORDS, ENTRY_PARTS, Ruleset
from .cells import column_named, is_placeholder, without_unit
from .choices import NEW_FIELD, ImportChoices
from .guessing import FieldGuesser
from .nesting import ID_WORDS, Steps, facts_in, is_empty, items_in, keys_in, parts_in, reached
from .proposing import are_amounts, fits_shared, is_prose
from .row_problems import CELL, letters
from .spreadsheet import Spreadsheet

# What other people's files call the fields that every entry has.
_USUAL = {
    "name": ("title", "nom", "titre", "nombre", "titulo", "nome", "titel", "naam", "nazwa", "название"),
    "text": ("description", "desc", "body", "rules", "rules_text", "texte", "descripcion", "beschreibung", "opis"),
    "id": ID_WORDS,
}
_AMOUNTS = ("integer", "number", "dice", "formula")
_LONGEST_NAME = 80
_MOST_APART = 3  # columns that fit no field
_NAMED = 8


@dataclass(frozen=True)
class SheetColumn:
    """A column, or a part of what its cells hold, and the field that it is read as."""

    number: int
    heading: str
    steps: Steps = ()
    field: str = ""  # none leaves it out
    key: str = ""  # what a form calls it, whatever is picked
    new_field: str = ""  # the field of its own that it would have
    is_guess: bool = False
    has_gaps: bool = False  # it is one of numbers, in which `n/a` stands for an empty cell

    @property
    def source(self) -> str:
        return ".".join((self.heading or letters(self.number), *self.steps))

    @property
    def lasting_key(self) -> str:
        """As `key`, but the same wherever the column stands in a file."""
        return f"{loosely(self.heading) or self.heading}.{self.key.partition('.')[2]}"

    @property
    def place(self) -> Place:
        return Place(CELL, 0, self.number)

    def cell(self, row: list[Any]) -> Any:
        cell = reached(row[self.number - 1], self.steps) if self.number <= len(row) else ""
        return "" if self.has_gaps and is_placeholder(cell) else cell

    def cells(self, sheet: Spreadsheet) -> list[Any]:
        """Those that are not empty."""
        return [cell for row in sheet.rows.values() if not is_empty(cell := self.cell(row))]

    def parts(self, sheet: Spreadsheet) -> list[str]:
        return list(map(".".join, parts_in(replace(self, steps=()).cells(sheet))))


def quoted(column: str) -> str:
    """As it is typed in a shell."""
    return column if column.replace(".", "_").isidentifier() else f'"{column}"'


class ColumnMatcher:
    """In a new kind, `ruleset` has the kind with no field of its own, and a column that fits none makes one."""

    def __init__(
        self, ruleset: Ruleset, kind: str, choices: ImportChoices, *, is_new: bool, can_grow: bool = False
    ) -> None:
        self.ruleset, self.can_grow, self.grows = ruleset, can_grow, can_grow and choices.new_fields
        self.kind, self.choices, self.advice, self.is_new = kind, choices, choices.advice, is_new
        self.fields = ruleset.schema_of(kind).named
        self.usual = _USUAL | {"name": (*_USUAL["name"], kind, f"{kind}_name", ruleset.plural(kind))}
        self.guesser = FieldGuesser(ruleset, kind)
        self.problems = Problems()

    def knows(self, heading: str) -> bool:
        word = loosely(without_unit(heading))
        return (
            any(to_id(heading) == to_id(column) for _, column in self.choices.mapping)
            or any(word in words for words in self.usual.values())
            or bool(column_named(heading, self.fields))
            or (not self.is_new and bool(self.guesser.likeness(heading)))
        )

    def match(self, sheet: Spreadsheet) -> list[SheetColumn]:
        self.sheet = sheet
        asked = self._asked()
        self.problems.raise_errors()
        ignored = set(map(to_id, self.choices.ignore))
        rest = [
            each
            for number, heading in enumerate(sheet.header, 1)
            if heading and to_id(heading) not in ignored
            for each in self._by_heading(SheetColumn(number, heading))
            if to_id(each.source) not in ignored and not any(self._is_spent(each, one) for one in asked)
        ]
        for each in [each for each in rest if each.field in {one.field for one in asked}]:
            self.problems.warn(f"This is left out, since '{each.field}' is read from elsewhere.", each.place, "guessed")
            rest.remove(each)
        columns = self._guessed(sorted([*asked, *rest], key=lambda each: each.number))
        columns = columns if self.is_new else self._guessed_by_likeness(columns)
        columns = [each if each in asked else self._preferred(each, columns) for each in columns]
        for each in columns if self.choices.picks is None else ():  # a form shows a guess beside its column
            if each.is_guess:
                advice = self.advice.guess.format(field=each.field, column=quoted(each.source))
                self.problems.warn(f"This is read as '{each.field}'. {advice}", each.place, "guessed")
        columns = [self._with_gaps(self._picked(each)) for each in self._with_new_fields(columns)]
        self._judge(columns)
        return columns

    def _asked(self) -> list[SheetColumn]:
        asked = []
        for field, source in self.choices.mapping:
            with self.problems.noting(Place(CELL, 0, 0)):
                asked.append(replace(self._column_called(source), field=self._field_called(field)))
        return asked

    def _field_called(self, field: str) -> str:
        if found := column_named(field, self.fields):
            return ".".join(found[0])
        if (self.is_new or self.grows) and to_id(field):
            return to_id(field)
        raise RulepressError(
            f"No {self.kind} has a field called '{field}'.{suggest(to_id(field), self.fields)}", code="unknown_field"
        )

    def _column_called(self, source: str) -> SheetColumn:
        """By its heading, which may have dots of its own, or else by its letter."""
        header, words = self.sheet.header, source.strip().split(".")
        for cut in range(len(words), 0, -1):
            heading = ".".join(words[:cut])
            alike = [at for at, each in enumerate(header, 1) if each == heading] or [
                at
                for at, each in enumerate(header, 1)
                if each and to_id(heading) in map(to_id, (each, without_unit(each)))
            ]
            if not alike:
                continue
            whole = SheetColumn(alike[0], header[alike[0] - 1])
            column = replace(whole, steps=tuple(words[cut:]))
            parts = whole.parts(self.sheet) if column.steps else []
            if column.steps and not (column.cells(self.sheet) or ".".join(column.steps) in parts):
                hint = suggest(".".join(column.steps), parts) if parts else " Its cells have no parts."
                message = f"Nothing in this column has a part called '{'.'.join(column.steps)}'.{hint}"
                raise RulepressError(message, column.place, "unknown_name")
            return column
        for number, heading in enumerate(header if self.sheet.origin != "json" else (), 1):
            if letters(number) == source.strip().upper():
                return SheetColumn(number, heading)
        known = list(filter(None, header))
        hint = suggest(source, known) or f" The first are {listed(known[:12])}."
        raise RulepressError(f"There is no column called '{source}'.{hint}", code="unknown_name")

    def _by_heading(self, column: SheetColumn) -> Iterator[SheetColumn]:
        """A group that no field takes whole is read part by part."""
        cells = column.cells(self.sheet)
        if field := self._own(column.heading, cells):
            yield replace(column, field=field)
            return
        for steps in facts_in(cells):
            part = replace(column, steps=steps)
            yield replace(part, field=self._own(_key_for(part), part.cells(self.sheet)) if steps else "")

    def _own(self, heading: str, cells: list[Any]) -> str:
        if (renamed := f"{self.kind}_{to_id(without_unit(heading))}") in self.fields:
            return renamed
        found = column_named(heading, self.fields)
        if not found or (self.is_new and len(found[0]) == 1 and not fits_shared(found[0][0], found[1], cells)):
            return ""
        return ".".join(found[0])

    def _guessed(self, columns: list[SheetColumn]) -> list[SheetColumn]:
        for field in self.usual:
            given = {each.field for each in columns}
            if field not in given and (
                guess := self._guess(field, [each for each in columns if not each.field], given)
            ):
                # A new kind's proposal tells of what is plain.
                is_plain = self.is_new and loosely(without_unit(guess.heading)) in self.usual[field]
                columns[columns.index(guess)] = replace(guess, field=field, is_guess=not is_plain)
        return columns

    def _guessed_by_likeness(self, columns: list[SheetColumn]) -> list[SheetColumn]:
        """The surest go first, which may settle `AP cost` beside `Cost`. What is still a tie is not guessed."""
        given = {each.field.partition(".")[0] for each in columns}
        free = [each for each in columns if not each.field]
        guesses = {each: self.guesser.likeliest(each.source, each.cells(self.sheet)) for each in free}
        for sureness in sorted({how for how, _ in guesses.values()}, reverse=True):
            rivals = {each: fields - given for each, (how, fields) in guesses.items() if how == sureness}
            for column, fields in rivals.items():
                if len(fields) == 1 and sum(fields <= each for each in rivals.values()) == 1:
                    columns[columns.index(column)] = replace(column, field=min(fields), is_guess=True)
            given = given.union(*rivals.values())
        return columns

    def _preferred(self, column: SheetColumn, columns: list[SheetColumn]) -> SheetColumn:
        """A field that is only printed gives way to the one that the rules read, if that can hold every cell."""
        other, cells = self.ruleset.schema_of(self.kind).preferred_to(column.field), column.cells(self.sheet)
        if not (other and cells) or other in {each.field for each in columns} or self._is_meant(column, columns):
            return column
        if not (misfits := self.guesser.misfits(other, cells)):
            return replace(column, field=other, is_guess=True)
        if self.choices.picks is None:
            message = (
                f"'{column.field}' is only printed. The rules read '{other}', "
                f"which cannot hold '{str(misfits[0])[:40]}'."
            )
            self.problems.warn(message, column.place, "guessed")
        return column

    def _is_meant(self, column: SheetColumn, columns: list[SheetColumn]) -> bool:
        """As in an export, or in a file that has been imported before."""
        names = (str(cell) for each in columns if each.field in ("id", "name") for cell in each.cells(self.sheet))
        entries = self.ruleset.entries[self.kind]
        return (column.heading == column.field and "id" in self.sheet.header) or any(
            column.field in entries.get(self.ruleset.find_by_own_name(self.kind, name) or "", ()) for name in names
        )

    def _with_gaps(self, column: SheetColumn) -> SheetColumn:
        gaps = {row: cell for row, cells in self.sheet.rows.items() if is_placeholder(cell := column.cell(cells))}
        if not (gaps and column.field):
            return column
        gapped, known = replace(column, has_gaps=True), column_named(column.field, self.fields)
        if not (known[1].type in _AMOUNTS if known else are_amounts(gapped.cells(self.sheet))):
            return column
        for row, cell in gaps.items():
            message = f"'{cell.strip()}' is no number, so it is read as an empty cell."
            self.problems.warn(message, Place(CELL, row, column.number), "guessed")
        return gapped

    def _guess(self, field: str, free: list[SheetColumn], given: set[str]) -> SheetColumn | None:
        cells = {each: each.cells(self.sheet) for each in free}
        if field == "text":
            fit = [each for each in free if all(isinstance(item, str) for item in items_in(cells[each]))]
            prose = [each for each in fit if is_prose(cells[each])]
            likely = sorted(prose, key=lambda each: -len(str(cells[each])))
        else:
            fit = [each for each in free if _are_names(cells[each])]
            likely = [] if "id" in given else [each for each in fit if len(set(cells[each])) == len(cells[each])]
        if field == "name":  # under such a heading, a bad cell is for its own row to answer for
            fit = [each for each in free if not keys_in(cells[each])]
        if field == "id":
            fit, likely = [each for each in fit if len(set(map(to_id, cells[each]))) == len(self.sheet.rows)], []
        called = [each for word in self.usual[field] for each in fit if loosely(_key_for(each)) == word]
        return next(iter(called or (likely if self.is_new else ())), None)

    def _with_new_fields(self, columns: list[SheetColumn]) -> Iterator[SheetColumn]:
        taken = {each.field for each in columns}
        for column in columns:
            column = replace(column, key=".".join((str(column.number), *column.steps)))
            if not (self.is_new or (self.grows and (column.is_guess or not column.field))):
                yield column
                continue
            key = _key_for(column) or f"column_{letters(column.number).lower()}"
            if key in (*self.fields, *ACTION_WORDS) or (key in ENTRY_PARTS and key != "level") or key[0].isdigit():
                key = f"{self.kind}_{key}"
            while (key in taken and key != column.field) or key in self.fields:
                key = f"{key}_{column.number}"
            taken.add(key)
            is_unasked = not self.is_new and self.choices.picks is not None
            yield replace(column, field=column.field or ("" if is_unasked else key), new_field=key)

    def _picked(self, column: SheetColumn) -> SheetColumn:
        pick = (self.choices.picks or {}).get(column.key) or self.choices.earlier_picks.get(column.lasting_key)
        if pick is None:
            return column
        known = pick.field if column_named(pick.field, self.fields) else ""
        parts = {".".join(each): each for each in [(), *parts_in(replace(column, steps=()).cells(self.sheet))]}
        steps = column.steps if pick.part is None else parts.get(pick.part, column.steps)
        field = column.new_field if pick.field == NEW_FIELD else known
        return replace(column, field=field, steps=steps, is_guess=column.is_guess and field == column.field)

    def _judge(self, columns: list[SheetColumn]) -> None:
        spare = [each for each in columns if not each.field]
        if not {"id", "name"} & {each.field for each in columns}:
            example = quoted(next((each.source for each in (*spare, *columns)), "A"))
            message = f"No column is read as the name. {self.advice.name.format(column=example)}"
            if self.sheet.origin != "json":
                headings = listed(f"'{each}'" for each in list(filter(None, self.sheet.header))[:_NAMED])
                message += f" The headings are taken to be {headings}. If the file has no header, add one."
            self.problems.error(message, Place(CELL, 0, 0), "missing_field")
        elif self.choices.picks is None:
            read = {each.number for each in columns if each.field}
            self._refuse({each.source if each.number in read else each.heading: each for each in spare})

    def _refuse(self, spare: dict[str, SheetColumn]) -> None:
        """Many columns that fit no field are one slip: the file was written for something else."""
        add = self.advice.new_fields if self.can_grow else f"Add it to schemas/{self.kind}.yaml if it should."

        def ways(source: str) -> str:
            return " ".join(each.format(column=quoted(source)) for each in (self.advice.map, self.advice.ignore))

        if len(spare) > _MOST_APART:
            named, first = listed(f"'{each}'" for each in spare), next(iter(spare))
            message = f"No {self.kind} has a field for these {len(spare)} columns: {named}. Take each in turn."
            whole = "A kind of a new name would be made with them all."
            self.problems.error(f"{message} {add} {ways(first)} {whole}", Place(CELL, 0, 0), "unknown_field")
            return
        for source, each in spare.items():
            alike = self.guesser.likeness(source)  # by its heading alone, since its cells did not fit
            near = nearest(to_id(source), self.fields) or max(alike, key=alike.__getitem__, default=None)
            hint = f"Did you mean '{near}'?" if near else add
            what = "this field" if source == each.heading else f"a field for '{source}'"
            self.problems.error(f"No {self.kind} has {what}. {hint} {ways(source)}", each.place, "unknown_field")

    def _is_spent(self, column: SheetColumn, asked: SheetColumn) -> bool:
        """A new kind keeps the other parts of a group that one part was asked of."""
        both = zip(_less_name(column.steps), _less_name(asked.steps), strict=False)
        return column.number == asked.number and (not self.is_new or all(to_id(a) == to_id(b) for a, b in both))


def fitter_kind(ruleset: Ruleset, kind: str, sheet: Spreadsheet, columns: list[SheetColumn]) -> str:
    """The kind that knows most of the headings, if this one leaves several out and knows at most half as many."""
    if sum(not each.field for each in columns) < _MOST_APART:
        return ""
    headings = list(filter(None, sheet.header))
    known = {
        each: sum(map(ColumnMatcher(ruleset, each, ImportChoices(), is_new=False).knows, headings))
        for each in dict.fromkeys((kind, *ruleset.kinds))
    }
    best = max(known, key=known.__getitem__)
    return best if known[best] >= 2 * known[kind] and 2 * known[best] > len(headings) else ""


def _less_name(steps: Steps) -> Steps:
    return steps[:-1] if steps and to_id(steps[-1]) == "name" else steps


def _key_for(column: SheetColumn) -> str:
    """`damage.damage_type.name` is damage_type, and `area.size` is area_size."""
    key = to_id(without_unit(column.heading)) or to_id(column.heading)
    for step in map(to_id, _less_name(column.steps)):
        key = step if step.startswith(f"{key}_") else f"{key}_{step}"
    return key


def _are_names(cells: list[Any]) -> bool:
    are_short = all(isinstance(each, str) and len(each) <= _LONGEST_NAME for each in cells)
    return are_short and any(to_number(each) is None for each in cells)
