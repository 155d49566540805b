"""A ruleset's tables as rows that formulas can read: their type, and their cells."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..formula import (
    ANY,
    MISSING,
    NUMBER,
    WORD,
    Formula,
    Group,
    Rows,
    Scope,
    Type,
    group,
    identity,
    likely,
    list_of,
    selected,
    selector_of,
)
from ..ids import to_number
from ..reading import Map


def written_columns(table: Mapping[str, Any]) -> list[str]:
    return [key for key, column in table.get("columns", {}).items() if "formula" not in column]


def rows_type(table: Mapping[str, Any]) -> Type:
    """A cell can be anything. A column that is all numbers or all words is likely to be meant so."""
    cells = {"id": ANY if "for_each" in table else WORD} | dict.fromkeys(table.get("columns", ()), ANY)
    for key, column in zip(written_columns(table), zip(*table.get("rows", {}).values(), strict=False), strict=False):
        if not any("{{" in cell for cell in column) and len(sorts := {to_number(cell) is None for cell in column}) == 1:
            cells[key] = likely(WORD if sorts.pop() else NUMBER)
    ids = tuple(table.get("rows", ()))
    return replace(list_of(group(cells)), rows=True, numbers=ids if None not in map(to_number, ids) else ())


class _Row(Group):
    """Its `this` is what it was made for. That answers only after a dot, so that it hides no other `this`."""

    __slots__ = ("subject",)
    subject: Any

    def member(self, name: str) -> Any:
        return self.named(name) if name != "this" or name in self.parts else self.subject


def table_rows(name: str, table: Map, scope: Scope) -> Rows:
    given = [({"id": identity(each)}, {"this": each}) for each in selected(selector_of(table.get("for_each")), scope)]
    for key, cells in table.get("rows", {}).items():
        texts = (Formula(*cell).filled(scope) for cell in cells.placed())
        values = (text if (number := to_number(text)) is None else number for text in texts)
        given.append(({"id": key, **dict(zip(written_columns(table), values, strict=True))}, {}))
    made = []
    for cells, around in given:
        for key, column in table["columns"].items():
            if formula := Formula.at(column, "formula"):
                cells[key] = formula.result(scope.inner(cells).inner(around))
        made.append(row := _Row(cells))
        row.subject = around.get("this", MISSING)
    rows = Rows(made)
    rows.table, rows.numbered = name, bool(made) and all(to_number(str(row.identity)) is not None for row in made)
    return rows
