"""A ruleset's tables as rows that formulas can read."""

from typing import TYPE_CHECKING, Any

from ..formula import MISSING, Thing, identity
from ..ids import to_number
from ..reading import Map
from ..ruleset import Formula
from .entry import Group, filled, selected, worked_out

if TYPE_CHECKING:
    from .record import Record


class Tables(Thing):
    def __init__(self, game: "Record") -> None:
        self.game = game

    def member(self, name: str) -> Any:
        if name not in self.game.ruleset.entries["table"]:
            return MISSING
        return self.game.solver.once(
            ("table", name), name, lambda: self._rows(self.game.ruleset.entries["table"][name])
        )

    def _rows(self, table: Map) -> tuple[Group, ...]:
        columns, scope = table["columns"], self.game.scope
        written = [key for key, column in columns.items() if "formula" not in column]
        rows: list[dict[str, Any]] = [
            {"id": identity(each), "this": each} for each in selected(table.get("for_each"), scope)
        ]
        for name, cells in table.get("rows", {}).items():
            row = Map()
            for key, (cell, place) in zip(written, cells.placed(), strict=True):
                row.put(key, cell, place, place)
            texts = {key: filled(row, key, scope) for key in row}
            rows.append(
                {"id": name}
                | {key: text if to_number(text) is None else to_number(text) for key, text in texts.items()}
            )
        for cells in rows:
            for key, column in columns.items():
                if "formula" in column:
                    cells[key] = worked_out(Formula.at(column, "formula"), scope.inner(cells))
        return tuple(map(Group, rows))
