"""Dice that stand alone, with no procedure: an expression, or a roll on a table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ..formula import (
    Checker,
    Names,
    Pool,
    RolledRow,
    Scope,
    Type,
    evaluate,
    exported,
    found,
    mentions,
    notes_on,
    parse,
    part_of,
    shown,
    types,
)
from ..ids import to_id, to_number
from ..problems import Problem, RulepressError, listed, no_such
from ..record import Record
from ..ruleset import GAME, RecordNames, Ruleset, bands_of, expression_for, lot_called, lots_in
from ..schema import label_of
from .changes import deck_changes
from .decks import scope_with_decks
from .dice import Seed, Tray, Typed, typed_faces
from .participants import keeper_of, participants_of
from .rolls import Roll, by_hand, new_id


def checked_expression(text: str, names: Iterable[str], ruleset: Ruleset | None) -> Type:
    """Raises if it is not one. With a ruleset, it can name that one's dice, decks, tables and numbers."""
    node, checker, given = parse(text), Checker(rolls=True), dict.fromkeys(names, types.NUMBER)
    result = checker.infer(node, Names(types.group(given).members, RecordNames(ruleset, GAME) if ruleset else None))
    faults = [(fault.message, fault.code) for fault in checker.faults]
    faults += [(f"Nothing here uses '{name}'.", "invalid") for name in given if name not in dict(mentions(node))]
    if faults:
        raise RulepressError(Problem(f"In '{text}': {message}", code=code) for message, code in faults)
    return result


def output_of(result: Type) -> str:
    return "total" if result.sort == "number" or (result.sort == "pool" and not result.item) else "result"


def numbers_in(inputs: Mapping[str, Any]) -> dict[str, Any]:
    numbers = {to_id(name): to_number(str(value)) for name, value in inputs.items()}
    for (name, number), value in zip(numbers.items(), inputs.values(), strict=False):
        if number is None:
            raise RulepressError(f"'{name}' should be a number, not '{value}'.")
    return numbers


def scope_at(rules: Ruleset | Record | None) -> Scope | None:
    """With a record, decks are as its table has left them."""
    if rules is None or isinstance(rules, Ruleset):
        return Record.blank(rules).scope if rules else None
    return scope_with_decks(rules.ruleset, rules.party or rules)


def as_told(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(as_told, value))
    return value.told() if isinstance(value, Pool) else found(value)


def roll_dice(
    expression: str,
    *,
    dice: Iterable[int | str] | str | None = None,
    seed: Seed = None,
    inputs: Mapping[str, Any] | None = None,
    rules: Ruleset | Record | None = None,
) -> Roll:
    """Roll a bare expression such as `4d6kh3`. Its one output is `total` or `result`, and its dice are called `roll`.

    With `rules`, it may be a table's name, or use their dice. With a party there, it draws from that party's decks.
    """
    ruleset, numbers = rules.ruleset if isinstance(rules, Record) else rules, numbers_in(inputs or {})
    text = expression_for(ruleset, expression.strip()) if ruleset else expression.strip()
    output, table = output_of(checked_expression(text, numbers, ruleset)), ruleset and lot_called(ruleset, expression)
    typed = typed_faces({} if dice is None else {"roll": dice}, ["roll"])
    total = _total_for(ruleset, table, typed.get("roll", ())) if ruleset and table else None
    if total is not None:
        text, typed = f"roll_on('{table}', {total})", {}
    # What a row goes on to roll cannot be known beforehand, so it need not be typed.
    tray = Tray(typed, seed, reused="roll_on" in text)
    value = as_told(evaluate(text, Scope(numbers, scope_at(rules), partial(tray.roll, "roll"))))
    tray.check_all_used(forgiving=False)
    made = Roll(
        "",
        ruleset.name_of("table", table) if ruleset and table else expression,
        tray.told() if total is None else {"roll": [total, *tray.told().get("roll", ())]},
        {output: exported(value)},
        (*_sentences(ruleset, table or "", output, value), *_texts(tray)),
        new_id() if isinstance(rules, Record) else "",
        warnings=tuple(notes_on(expression)),
        throws=tray.throws,
        dice_left=tray.dice_left(),
    )
    if not isinstance(rules, Record):
        return made
    before = participants_of(keeper := rules.party or rules)
    changes = tuple(deck_changes(keeper.ruleset, keeper_of(before), tray.drawn, ()))
    roles = {} if before.party else {"keeper": keeper.draft.key}
    return replace(made, roles=roles, changes=changes, before=before, after=before.after(changes))


def _total_for(ruleset: Ruleset, table: str, typed: Sequence[Typed]) -> int | None:
    """One number for a table to roll on is what its dice came to."""
    if lots_in(ruleset)[table] != "random" or len(typed) != 1 or not isinstance(total := typed[0], int):
        return None
    bands = bands_of(ruleset.entries["table"][table])
    total = total or (bands[-1].high if bands[-1].high in (10, 100) and bands[0].low == 1 else 0) or 0
    if not any(band.has(total) for band in bands):
        raise RulepressError(f"{ruleset.name_of('table', table)} has no row for {total}.", code="out_of_bounds")
    return total


def _sentences(ruleset: Ruleset | None, table: str, output: str, value: Any) -> Iterator[str]:
    columns = ruleset.entries["table"][table].get("columns") if ruleset and table else None
    if not columns or not isinstance(value, RolledRow):
        yield f"{output.capitalize()}: {shown(value)}"
        return
    for key, column in columns.items():
        if not column.get("hidden") and value.parts[key] != "":
            yield f"{label_of(key, column)}: {shown(value.parts[key])}"


def _texts(tray: Tray) -> Iterator[str]:
    cards = dict.fromkeys(card for hand in tray.drawn.values() for card in hand)
    return (f"{card}: {text}" for card in cards if (text := part_of(card, "text")))


def shuffle(table: Record, deck: str) -> Roll:
    """A roll to apply, which puts every card of a deck back."""
    ruleset, participants = table.ruleset, participants_of(table.party or table)
    decks = [name for name, sort in lots_in(ruleset).items() if sort == "deck"]
    if not deck and len(decks) != 1:
        raise RulepressError(f"Say which deck: {listed(decks, 'or')}." if decks else "These rules have no deck.")
    if (name := lot_called(ruleset, deck or decks[0])) is None or name not in decks:
        raise RulepressError([no_such("deck", deck, decks)])
    changes = deck_changes(ruleset, keeper_of(participants), {}, [name])
    return by_hand(participants, changes, "Shuffle", [f"{ruleset.name_of('table', name)} is whole again."])
