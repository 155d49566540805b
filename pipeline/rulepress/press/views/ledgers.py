"""What a record holds of one kind, as a table: a column for each short thing that most of them state."""

from collections import Counter
from typing import Any

from ...record import listed_parts
from ...ruleset import Ruleset
from ...schema import Field
from ..templating import View
from .cards import CardView
from .entries import EntryView
from .facts import Facts, in_short
from .plain import Plain

_SHORT = 20  # letters
_ONE_LINE = 12  # of a heading
_LONG = 600
_MOST_COLUMNS = 6
_ROOM_FOR_COLUMNS = 105  # mm
_SHORT_TYPES = ("integer", "number", "dice", "id", "string", "entry", "formula")
_NOT_ON_A_SHEET = ("grant",)  # what comes with an entry has a row of its own


class Row(View):
    """`cells` go by the columns' ids, and `statements` are those with no cell."""

    def __init__(self, entry: EntryView, parts: dict[str, str], is_brief: bool) -> None:
        told: list[Any] = in_short(entry)
        bare = Facts(entry).cells | CardView(entry)._reworded
        self.entry, self.level = entry, entry._thing.level
        self.text = "" if is_brief else entry.text
        self.statements = [each for each in told if each.sort not in _NOT_ON_A_SHEET]
        self.cells = {each.id: bare.get(each.id, each.text) for each in told if each.sort == "field"}
        self.cells |= {part: entry[part] for part in parts}

    @property
    def has_words(self) -> bool:
        entry = self.entry
        return bool(self._length or entry.incomplete or entry.gm_text)

    @property
    def is_long(self) -> bool:
        """Whether it may run over from one page to the next."""
        return self._length > _LONG

    @property
    def _length(self) -> int:
        said = (self.entry.summary, self.text, self.entry._thing.note or "")
        return sum(map(len, said)) + sum(len(each.label) + len(each.text) + 2 for each in self.statements)


class Ledger(View):
    """With no entries it is a table to fill in. One of short rows stands in two halves: its `across` is 2."""

    def __init__(self, ruleset: Ruleset, kind: str, entries: list[EntryView], *, with_values: bool) -> None:
        parts = listed_parts(ruleset, kind) if with_values else {}
        fields = ruleset.held_fields(kind)
        self.id = kind
        self.marks: list[Any] = []
        self.rows = [Row(each, parts, bool(ruleset.kinds[kind].get("brief"))) for each in entries]
        kept = [key for key, field in fields.items() if self._is_kept_in_pencil(ruleset, kind, key, field)]
        for row in self.rows:
            row.cells |= {key: row.entry[key] for key in kept}
        stated = self._stated(fields) if entries else _short_fields(ruleset, kind)
        chosen = [*parts, *(key for key in stated if key not in kept), *kept]
        self.columns: list[Any] = []
        for key in chosen:
            name = parts.get(key) or fields[key].label(key)
            column = self._column(key, name, None if key in parts else fields[key])
            has_room = sum(each.width for each in (*self.columns, column)) <= _ROOM_FOR_COLUMNS
            if key in parts or (has_room and len(self.columns) < len(parts) + _MOST_COLUMNS):
                self.columns.append(column)
        placed = {each.id for each in self.columns}
        for row in self.rows:
            row.statements = [each for each in row.statements if each.sort != "field" or each.id not in placed]
        self.width = sum(each.width for each in self.columns)
        self.across = 2 if len(entries) > 3 and self.width <= 35 and all(row._length <= 60 for row in self.rows) else 1

    @staticmethod
    def _is_kept_in_pencil(ruleset: Ruleset, kind: str, key: str, field: Field) -> bool:
        """A number that only its holder gives, such as a count."""
        return field.is_number and key not in ruleset.kind_fields(kind) and (key == "count" or not field.hidden)

    def _stated(self, fields: dict[str, Field]) -> list[str]:
        stating = Counter(key for row in self.rows for key in row.cells)
        long = {key for row in self.rows for key, cell in row.cells.items() if len(str(cell)) > _SHORT}
        return [key for key in fields if 2 * stating[key] >= len(self.rows) and key not in long]

    def _column(self, key: str, name: str, field: Field | None) -> Any:
        """Its width, in mm, fits its longest cell and its heading."""
        unit, is_number = (field.unit, field.is_number) if field else ("", True)
        cells = [len(str(row.cells.get(key, ""))) for row in self.rows] or [3 if is_number else 10]
        words = f"{name} ({unit})" if unit else name
        heading = len(words) if len(words) <= _ONE_LINE else max(len(words) / 2, *map(len, words.split()))
        width = round(max(4 + 1.45 * max(cells), 3 + 1.3 * heading, 11))
        return Plain(id=key, name=name, unit=unit, is_number=is_number, is_value=field is None, width=width)


def _short_fields(ruleset: Ruleset, kind: str) -> list[str]:
    return [
        key
        for key, field in ruleset.kind_fields(kind).items()
        if field.type in _SHORT_TYPES and not (field.hidden or field.hidden_once_held or field.hidden_if_usual)
    ]


def in_order(ruleset: Ruleset, kind: str, entries: list[EntryView]) -> list[EntryView]:
    """Things go as she lists them. The rest go by a number that heads their schema, then as the ruleset has them."""
    if any(field.overrides for field in ruleset.holding_fields(kind)):
        return entries
    key, first = next(iter(ruleset.kind_fields(kind).items()), ("", None))
    ranks = first is not None and first.is_number and first.required
    places = {name: place for place, name in enumerate(ruleset.entries[kind])}
    return sorted(entries, key=lambda each: ((each[key] or 0) if ranks else 0, places.get(each.id, 0)))
