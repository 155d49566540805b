"""The tables that chance picks from: a die with its own faces, a deck, and a table to roll on."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any, Literal

from .. import limits
from ..formula import (
    ANY,
    NUMBER,
    PLACEHOLDER,
    WORD,
    Band,
    Cards,
    Die,
    Face,
    Formula,
    FormulaError,
    Number,
    Pool,
    RandomTable,
    RolledRow,
    Scope,
    Type,
    as_number,
    band_at,
    group,
    sides_from,
    symbols_in,
    with_faces,
)
from ..ids import to_id, to_number
from ..problems import RulepressError
from ..reading import Map, Seq
from .ruleset import Ruleset, per_ruleset

Sort = Literal["die", "deck", "random"]

DRAWN = "cards_drawn"  # the field of a file that has the cards that are out
RESULT = "result"  # the one column of a table that declares none
SORT_OF: dict[str, Sort] = {
    "faces": "die",
    "ranks": "deck",
    "cards": "deck",
    "results": "random",
    "weights": "random",
    "any_of": "random",
}
_DEPTH = "tables deep"  # no formula can name it
_END = r"\s*([-+−]?[0-9]{1,9})\s*"
_RANGES = (
    re.compile(rf"{_END}(?:(?:-|–|—|\.\.|to){_END})?"),
    re.compile(rf"{_END}(?:\+|or more)()"),
    re.compile(rf"(){_END}(?:-|or less)"),
)


def sort_of(table: Mapping[str, Any]) -> Sort | None:
    return next((sort for key, sort in SORT_OF.items() if key in table), None)


@per_ruleset
def lots_in(ruleset: Ruleset) -> dict[str, Sort]:
    return {name: sort for name, table in ruleset.entries["table"].items() if (sort := sort_of(table))}


def lot_called(ruleset: Ruleset, word: str) -> str | None:
    name = ruleset.find("table", word) if lots_in(ruleset) else None
    return name if name in lots_in(ruleset) else None


def expression_for(ruleset: Ruleset, text: str, *, row_only: bool = False) -> str:
    """A table's name alone means one roll on it, one throw of it or one card of it. A deck's may have a count."""
    deck, _, count = text.rpartition(" ")
    if count.isdecimal() and (name := lot_called(ruleset, deck)) and lots_in(ruleset)[name] == "deck":
        return f"draw('{name}', {count})"
    if (name := lot_called(ruleset, text)) is None:
        return text
    if row_only and lots_in(ruleset)[name] == "random":
        table = ruleset.entries["table"][name]
        return f"tables['{name}'][{dice_of(table)}].{columns_of(table)[0]}"
    return {"die": "d('{}')", "deck": "draw('{}')", "random": "roll_on('{}')"}[lots_in(ruleset)[name]].format(name)


# Rows


def range_in(text: str) -> tuple[int | None, int | None] | None:
    """`3`, `4-6`, `19+` or `2 or less`. As on percentile dice, `00` is a hundred."""
    if found := next(filter(None, (each.fullmatch(text.strip().lower()) for each in _RANGES)), None):
        ends = (found[1], found[1] if found[2] is None else found[2])
        low, high = (100 if each == "00" else int(each.replace("−", "-")) if each else None for each in ends)
        return low, high
    return None


def ranges_in(key: str) -> list[tuple[int | None, int | None]] | None:
    """A row's key may list several, as `1, 2` or `1-3, 6` does. Those that touch are one."""
    found: list[tuple[int | None, int | None]] = []
    for ends in map(range_in, key.split(",")):
        if ends is None or (ends[0] is not None and ends[1] is not None and ends[0] > ends[1]):
            return None
        touches = found and ends[0] is not None and found[-1][1] == ends[0] - 1
        found.append((found.pop()[0], ends[1]) if touches else ends)
    return found


def columns_of(table: Mapping[str, Any]) -> list[str]:
    return [key for key, column in table.get("columns", {}).items() if "formula" not in column] or [RESULT]


def bands_of(table: Map) -> list[Band]:
    """From the lowest up, with each cell as a text that is not filled in. Weights and faces take numbers from 1."""
    columns = columns_of(table)

    def cells(written: Sequence[tuple[Any, Any]]) -> dict[str, Formula]:
        texts = [Formula(str(text), place) for text, place in written]
        return dict(zip(columns, texts + [Formula("")] * len(columns), strict=False))

    if (results := table.get("results")) is not None:
        rows = ((ends, row) for key, row in results.items() for ends in ranges_in(key) or ())
        bands = [Band(*ends, cells(list(row.placed()))) for ends, row in rows]
        return sorted(bands, key=lambda each: float("-inf") if each.low is None else each.low)
    if (weights := table.get("weights")) is not None:
        weighed = [((text, weights.key_place(text)), weight) for text, weight in weights.items() if weight]
    else:
        listed = list(table.get("any_of", table.get("faces", Seq())).placed())
        first, copies = {text: (text, place) for text, place in reversed(listed)}, Counter(text for text, _ in listed)
        weighed = [(first[text], count) for text, count in copies.items()]
    tops = accumulate(weight for _, weight in weighed)
    return [Band(top - weight + 1, top, cells([cell])) for (cell, weight), top in zip(weighed, tops, strict=True)]


def dice_of(table: Map) -> str:
    bands = bands_of(table)
    return str(table.get("roll") or f"d{(bands[-1].high or bands[-1].low) if bands else 1}")


def random_table(ruleset: Ruleset, name: str, game: Scope) -> RandomTable:
    table = ruleset.entries["table"][name]
    bands, dice = _bands(ruleset, name), Formula(dice_of(table), table.place_of("roll"))

    def rolled(caller: Scope, number: Number | None) -> RolledRow:
        depth = caller.find_or(_DEPTH, 0)
        scope = Scope({_DEPTH: depth + 1}, game, caller.roller)
        if depth > limits.EXPLOSIONS:  # a row that says to roll again is rolled again only so often
            return RolledRow(dict.fromkeys(("id", "name", *columns_of(table)), "…"))
        number = dice.value(scope, as_number) if number is None else number
        if (at := band_at(bands, number)) is None:
            raise FormulaError(f"The table '{name}' has no row for {number}.", code="no_answer")
        cells = {key: _cell(text, scope) for key, text in bands[at].cells.items()}
        for key, column in table.get("columns", {}).items():
            if formula := Formula.at(column, "formula"):
                cells[key] = formula.value(scope.inner(cells))
        return RolledRow({"id": str(bands[at]), "name": next(iter(cells.values()))} | cells)

    return RandomTable(name, rolled)


@per_ruleset
def _bands(ruleset: Ruleset, name: str) -> list[Band]:
    return bands_of(ruleset.entries["table"][name])


def _cell(text: Formula, scope: Scope) -> Any:
    """One that is a number, or a lone formula, keeps its value."""
    if lone := PLACEHOLDER.fullmatch(text.text.strip()):
        value = Formula(lone[1].strip(), text.place).value(scope)
        return value.told() if isinstance(value, Pool) else value
    return as_cell(text.filled(scope))


def as_cell(words: str) -> Any:
    """`007` and `1.10` are no numbers, since they would not print as they were written."""
    number = to_number(words)
    return words if number is None or re.fullmatch(r"0[0-9]+|.*\.[0-9]*0", words) else number


# Dice and decks


@per_ruleset
def symbols_of(ruleset: Ruleset) -> tuple[str, ...]:
    """On all of its dice, so that dice of different sorts can be read together."""
    return tuple(symbols_of_faces(ruleset))


def symbols_of_faces(ruleset: Ruleset) -> Counter[str]:
    """Each symbol, with how many faces show it."""
    found = Counter[str]()
    for text in (text for table in ruleset.entries["table"].values() for text in table.get("faces", ())):
        try:
            found.update(symbols_in(text)[1].keys())
        except FormulaError:
            continue  # told by the checker
    return found


def cards_of(table: Mapping[str, Any]) -> list[Face]:
    """From the lowest up. A rank that is no number is worth one more than the one before."""
    cards: list[Face] = []
    value = 0
    for rank in table.get("ranks", ()):
        value = number if isinstance(number := to_number(rank), int) else value + 1
        for suit in table.get("suits") or [""]:
            parts = {"rank": value if number is not None else to_id(rank), "suit": to_id(suit) or None, "text": ""}
            cards.append(Face(f"{rank} of {suit}" if suit else rank, value, parts, len(cards)))
    for card in table.get("cards", ()):
        value = card.get("value", value + 1)
        parts = {"rank": to_id(card.get("name", "")), "suit": card.get("suit"), "text": card.get("text", "")}
        cards += [Face(card.get("name", ""), value, parts, len(cards))] * card.get("copies", 1)
    return cards


@per_ruleset
def die_of(ruleset: Ruleset, name: str) -> Die:
    table = ruleset.entries["table"][name]
    try:
        if lots_in(ruleset)[name] == "die":
            as_printed = Counter(table["faces"]).elements()  # faces that are alike share a row
            return with_faces(sides_from(as_printed, symbols_of(ruleset)), ruleset.name_of("table", name))
        return Cards(with_faces(cards := cards_of(table), name).sides, tuple(cards), name)
    except FormulaError as error:
        raise RulepressError(error.at(table.place)) from None


def lot_type(ruleset: Ruleset, name: str) -> Type:
    """What one roll on it, or one of its faces, is."""
    table, sort = ruleset.entries["table"][name], lots_in(ruleset)[name]
    if sort == "random":
        cells = dict.fromkeys(("id", *table.get("columns", ())), ANY)
        cells |= {key: _cell_type([band.cells[key].text for band in bands_of(table)]) for key in columns_of(table)}
        first = cells[columns_of(table)[0]]
        return replace(group({"name": first} | cells), numeric=True, lot=sort, words=first.words)
    parts = dict.fromkeys(symbols_of(ruleset), NUMBER) if sort == "die" else {"rank": ANY, "suit": WORD}
    if sort == "deck":
        cards = cards_of(table)
        parts["suit"] = replace(WORD, words=tuple({each.parts["suit"]: 0 for each in cards if each.parts["suit"]}))
        parts["rank"] = replace(ANY, words=tuple(dict.fromkeys(str(each.parts["rank"]) for each in cards)))
        parts |= {"text": WORD, "name": replace(WORD, words=tuple(dict.fromkeys(map(str, cards))))}
    return replace(group({"name": WORD, "value": NUMBER} | parts), numeric=True, lot=sort)


def _cell_type(texts: list[str]) -> Type:
    """Where every row has plain words, a comparison with other words can be reported."""
    is_plain = not any("{{" in each or to_number(each) is not None for each in texts)
    return replace(ANY, words=tuple(dict.fromkeys(texts))) if is_plain else ANY
