"""Check a die, a deck or a table to roll on."""

import re
from collections import Counter
from itertools import pairwise

from ... import limits
from ...formula import NUMBER, Band, Formula, FormulaError, Names, placeholders, possible_totals, symbols_in
from ...problems import RulepressError, listed, nearest
from ...reading import Map, plain
from ..lots import bands_of, cards_of, columns_of, dice_of, ranges_in, sort_of, symbols_of, symbols_of_faces
from ..plans import draws_in
from ..ruleset import Ruleset, per_ruleset
from .formulas import Inspector

_UNROLLED = re.compile(r"^([0-9]*d[0-9]+)\b|\[\[\s*([0-9]*d[0-9]+[^\]]*)\]\]")


def check_lot(inspect: Inspector, table: Map, names: Names) -> None:
    sort = sort_of(table)
    size = len(cards_of(table)) if sort == "deck" else len(table.get("results") or bands_of(table))
    if not 1 <= size <= limits.SIDES and not table.lost_a_field and not table.get("weights", table).lost_a_field:
        inspect.error(f"This needs from 1 to {limits.SIDES:,} things to pick from (the limit).", table.place, "limit")
    for text, place in table["faces"].placed() if sort == "die" else ():
        try:
            symbols = symbols_in(text)[1]
        except FormulaError as error:
            inspect.error(error.message, place, "syntax")
            continue
        for symbol in symbols:
            if meant := _slips(inspect.ruleset).get(symbol):
                message = f"No roll counts '{symbol}', which is a symbol of its own. Did you mean '{meant}'?"
                inspect.problems.warn(message, place, "does_nothing")
    if sort != "random":
        return
    for cell in (cell for band in bands_of(table) for cell in band.cells.values()):
        inspect.text(cell, names, rolls=True)
        if any(draws_in(Formula(formula)) for formula, _ in placeholders(cell.text)):
            inspect.error("A row cannot draw from a deck. Draw under a procedure's 'dice'.", cell.place)
    for first in (next(iter(band.cells.values())) for band in bands_of(table)):
        if found := _UNROLLED.search(first.text):
            dice = found[1] or found[2]
            inspect.problems.warn(
                f"This {dice} is only text. To have it rolled, write {{{{ {dice} }}}}.", first.place, "does_nothing"
            )
    if "results" in table:
        _check_results(inspect, table, names)
    elif sum(table.get("weights", {}).values()) > limits.SIDES:
        inspect.error(
            f"The weights add up to more than the limit of {limits.SIDES:,}.", table.place_of("weights"), "limit"
        )


@per_ruleset
def _slips(ruleset: Ruleset) -> dict[str, str]:
    """Each symbol that no procedure names, with one much like it that is named or is on more faces."""
    faces = symbols_of_faces(ruleset) + Counter(
        text for table in ruleset.entries["table"].values() for text in table.get("faces", ()) if text == "blank"
    )
    named = set(re.findall(r"\w+", str(plain(list(ruleset.entries["procedure"].values()))).casefold()))
    slips = {}
    for symbol in symbols_of(ruleset):
        forms = {symbol, f"{symbol}s", f"{symbol}es", symbol.removesuffix("s"), symbol.removesuffix("es")}
        own = sum(faces[each] for each in forms)
        likelier = [each for each in faces if each not in forms and (each in named or faces[each] > own)]
        if not forms & named and (meant := nearest(symbol, likelier, 0.75)):
            slips[symbol] = meant
    return slips


def _check_results(inspect: Inspector, table: Map, names: Names) -> None:
    results, columns, before = table["results"], columns_of(table), len(inspect.problems)
    keys: dict[tuple[int | None, int | None], str] = {}
    for key, row in results.items():
        if (ranges := ranges_in(key)) is None:
            message = f"'{key}' is not a number or a range. Write such as 3, 4-6, 19+, '2 or less' or '1, 3, 5'."
            inspect.error(message, results.key_place(key), "syntax")
        elif len(row) > len(columns):
            message = f"This row has {len(row)} cells, for the {len(columns)} columns {listed(columns)}."
            inspect.error(message, results.key_place(key))
        keys |= dict.fromkeys(ranges or (), key)
    inspect.at(table, "roll", names, NUMBER, rolls=True)
    if len(inspect.problems) > before or not (bands := bands_of(table)):
        return
    for one, other in pairwise(bands):
        if one.high is None or other.low is None or other.low <= one.high:
            place = max(
                filter(None, (results.key_place(keys[each.low, each.high]) for each in (one, other))), default=None
            )
            inspect.error(f"The rows {one} and {other} overlap. Give each number one row.", place, "given_twice")
    if gaps := [number for number in _totals(dice_of(table)) if not any(band.has(number) for band in bands)]:
        hint = " For a die for each digit, write 'roll: 10 * d6 + d6'." * (dice_of(table).lower() == "d66")
        message = f"{dice_of(table)} can come to {_in_runs(gaps)}, for which there is no row.{hint}"
        inspect.error(message, table.key_place("results"), "missing_field")


def _totals(dice: str) -> list[int]:
    """All that some dice can come to, if they stand alone and are few enough to try."""
    try:
        return sorted(each for each in possible_totals(dice) if isinstance(each, int))
    except (FormulaError, RulepressError):
        return []


def _in_runs(numbers: list[int]) -> str:
    starts = [each for each in numbers if each - 1 not in numbers]
    ends = [each for each in numbers if each + 1 not in numbers]
    runs = [str(Band(low, high, {})) for low, high in zip(starts, ends, strict=True)]
    return listed(runs[:6] + ["more"] * (len(runs) > 6), "or")
