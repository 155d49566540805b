"""A ruleset's tables as rows that formulas can read: their type, and their cells."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from ..formula import (
    ANY,
    MISSING,
    NUMBER,
    PLACEHOLDER,
    WORD,
    Face,
    Formula,
    Group,
    Rows,
    Scope,
    Type,
    band_at,
    group,
    identity,
    likely,
    list_of,
    parse,
    rolls,
    selected,
    selector_of,
    walk,
)
from ..ids import to_id, to_number
from ..reading import Map
from ..words import say
from .lots import RESULT, as_cell, bands_of, cards_of, dice_of, sort_of

_ROLL_ON = re.compile(r"roll_on\(\s*'?(\w+)'?\s*\)(?:\.\w+)?")


def written_columns(table: Mapping[str, Any]) -> list[str]:
    return [key for key, column in table.get("columns", {}).items() if "formula" not in column]


def table_columns(table: Mapping[str, Any]) -> Mapping[str, Mapping[str, Any]]:
    """As it prints. One that chance picks from is headed by its dice, and a deck lists its cards."""
    own = table.get("columns", {})
    if sort_of(table) == "deck":
        cards = table.get("cards", ())
        return {
            "rank": {"name": say("Card")},
            "value": {
                "name": say("Value"),
                "hidden": "ranks" not in table and all("value" not in each for each in cards),
            },
            "suits": {"name": say("Suits")},
            "copies": {"name": say("Copies")},
            "text": {"name": say("Result"), "hidden": all("text" not in each for each in cards)},
        }
    if isinstance(table, Map) and sort_of(table):
        return {"id": {"name": dice_of(table).replace("*", "×")}, **(own or {RESULT: {"name": say("Result")}})}
    return own  # type: ignore[no-any-return]


def rows_type(table: Mapping[str, Any]) -> Type:
    """A cell can be anything. A column that is all numbers or all words is likely to be meant so."""
    if sort_of(table):
        return replace(list_of(group(dict.fromkeys(("id", "name", *table_columns(table)), ANY))), rows=True)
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


def _unrolled(text: Formula, scope: Scope, names: Mapping[str, str]) -> Any:
    """A cell as it prints, with its dice as they are written."""

    def words(formula: str) -> str:
        if not any(map(rolls, walk(parse(formula)))):
            return Formula(f"{{{{ {formula} }}}}", text.place).filled(scope)
        on = _ROLL_ON.sub(lambda found: say("a roll on {table}", table=names.get(to_id(found[1]), found[1])), formula)
        return on.replace("*", "×")

    printed = PLACEHOLDER.sub(lambda found: words(found[1].strip()), text.text)
    return as_cell(printed)


def _rows_by_chance(name: str, table: Map, scope: Scope, names: Mapping[str, str]) -> Rows:
    if sort_of(table) == "deck":
        by_rank = [list(cards) for _, cards in groupby(cards_of(table), lambda card: card.parts["rank"])]
        suits = ", ".join(table.get("suits", ()))
        rows = Rows(_Row(_rank(cards, suits)) for cards in by_rank)
    else:
        bands, rows_made = bands_of(table), []
        for band in bands:
            cells = dict.fromkeys(table_columns(table), "") | {
                key: _unrolled(each, scope, names) for key, each in band.cells.items()
            }
            rows_made.append(_Row(cells | {"id": str(band), "name": cells[next(iter(band.cells))]}))
        rows = Rows(rows_made)
        rows.index_of = partial(band_at, bands)
    for row in rows:
        row.subject = MISSING
    rows.table, rows.numbered = name, False
    return rows


def _rank(cards: list[Face], suits: str) -> dict[str, Any]:
    is_suited = len(set(cards)) > 1
    name = cards[0].name.rpartition(" of ")[0] if is_suited else cards[0].name
    own = {"value": cards[0].value, "suits": suits if is_suited else cards[0].parts["suit"] or "", "copies": len(cards)}
    return {"id": to_id(name), "name": name, "rank": name, "text": cards[0].parts["text"]} | own


def table_rows(name: str, table: Map, scope: Scope, names: Mapping[str, str]) -> Rows:
    """`names` has the name of each table."""
    if sort_of(table):
        return _rows_by_chance(name, table, scope, names)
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
