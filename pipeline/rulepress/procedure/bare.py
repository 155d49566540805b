"""Dice that stand alone, with no procedure: an expression, or a roll on a table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from ..formula import (
    RolledRow,
    Scope,
    as_told,
    checked_expression,
    evaluate,
    exported,
    notes_on,
    numbers_in,
    output_of,
    part_of,
    shown,
)
from ..problems import RulepressError, listed, no_such
from ..record import Record
from ..ruleset import GAME, RecordNames, Ruleset, bands_of, expression_for, lot_called, lots_in
from ..schema import label_of
from .changes import deck_changes
from .decks import scope_with_decks
from .dice import Seed, Tray, Typed, typed_faces
from .participants import keeper_of, participants_of
from .rolls import Roll, by_hand, new_id


def scope_at(rules: Ruleset | Record | None) -> Scope | None:
    """With a record, decks are as its table has left them."""
    if rules is None or isinstance(rules, Ruleset):
        return Record.blank(rules).scope if rules else None
    return scope_with_decks(rules.ruleset, rules.party or rules)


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
    names, table = tuple(numbers), ruleset and lot_called(ruleset, expression)
    output = output_of(checked_expression(text, names, RecordNames(ruleset, GAME))) if ruleset else _output(text, names)
    typed = {} if dice is None else typed_faces({"roll": dice}, ["roll"])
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
        warnings=_notes(expression),
        throws=tray.throws,
        dice_left=tray.dice_left(),
    )
    if not isinstance(rules, Record):
        return made
    before = participants_of(keeper := rules.party or rules)
    changes = tuple(deck_changes(keeper.ruleset, keeper_of(before), tray.drawn, ()))
    roles = {} if before.party else {"keeper": keeper.draft.key}
    return replace(made, roles=roles, changes=changes, before=before, after=before.after(changes))


@lru_cache(maxsize=1_000)
def _output(text: str, names: tuple[str, ...]) -> str:
    return output_of(checked_expression(text, names))


@lru_cache(maxsize=1_000)
def _notes(expression: str) -> tuple[str, ...]:
    return tuple(notes_on(expression))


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
