"""Begin an encounter, pass the turn on, and end it. Each gives a roll to apply, so that it can be undone."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..formula import Number
from ..ids import to_id
from ..problems import Problems, RulepressError
from ..procedure import (
    Asked,
    Change,
    Roll,
    Seed,
    Tray,
    and_then,
    by_hand,
    chance_from,
    in_the_encounter,
    initiative_change,
    participants_of,
    shares_of,
    typed_faces,
)
from ..record import Encounter, Lasting, Record
from ..ruleset import dice_names, plan_of, turn_order_of
from .campaign import encounters_of
from .conditions import changes_for, conditions_of, ending_with_the_encounter, in_words, lasting_change
from .moves import moves_of
from .order import combatants, in_turn_order, is_out, takes_turns, whose_turn


def encounter_of(table: Record) -> Encounter:
    if table.encounter is None:
        raise RulepressError(f"{table.label} is not in an encounter.", code="unmet")
    return table.encounter


def _open(table: Record) -> Encounter:
    if not (encounter := encounter_of(table)).is_open:
        state = "is over" if encounter.is_over else "has not begun"
        raise RulepressError(f"{encounter.name} {state}. Start it first.", code="unmet")
    return encounter


def _then(roll: Roll, changes: Iterable[Change], told: Iterable[str] = ()) -> Roll:
    assert roll.after
    return replace(by_hand(roll.after, changes, "", told), earlier=roll)


def _table_after(roll: Roll) -> Record:
    assert roll.after
    assert roll.after.party
    return roll.after.party


def start_encounter(table: Record, initiative: Mapping[Record, Number] | None = None, *, seed: Seed = None) -> Roll:
    """Roll initiative for those who have none. One that has ended goes on from where it was."""
    encounter = encounter_of(table)
    Problems(problem for draft in table.draft.everyone for problem in draft.problems).raise_errors()
    if encounter.is_open:
        raise RulepressError(f"{encounter.name} has begun already. To begin again, reset it first.", code="unmet")
    for other in (each for each in encounters_of(table.file or Path()) if each.is_open):
        raise RulepressError(f"{other.name} is still open. End it first.", code="unmet")
    if encounter.is_over and encounter.round:
        changes = [in_the_encounter(encounter, ("over",), None, "its end")]
    else:
        changes = [in_the_encounter(encounter, ("round",), 1, "round")]
    changes += _initiatives(table, initiative or {})
    return _rolling_initiative(by_hand(participants_of(table), changes, f"Start {encounter.name}"), seed)


def set_initiative(table: Record, initiative: Mapping[Record, Number]) -> Roll:
    return by_hand(participants_of(table), _initiatives(table, initiative), "Initiative")


def _initiatives(table: Record, initiative: Mapping[Record, Number]) -> list[Change]:
    for record in (each for each in initiative if each.draft.key not in encounter_of(table).handles):
        raise RulepressError(f"{record.label} is not in this encounter.", code="unmet")
    return [initiative_change(record, number) for record, number in initiative.items()]


def _rolling_initiative(roll: Roll, seed: Seed) -> Roll:
    chance, table = chance_from(seed), _table_after(roll)
    for record in combatants(table):
        order = turn_order_of(record.ruleset, record.type)
        if order and encounter_of(table).initiative_of(record.draft.key) is None and not is_out(record):
            role = plan_of(record.ruleset, order[0]).people[0]
            roll = and_then(roll, order[0], Asked({}, {role: record.draft.key}, beside=role), Tray(seed=chance))
    return roll


def next_turn(
    table: Record,
    to: Record | None = None,
    *,
    whole_round: bool = False,
    dice: Mapping[str, Any] | None = None,
    seed: Seed = None,
) -> Roll:
    """Pass the turn to the next who can act, or `to` someone. Past the last, the round ends. Newcomers roll too."""
    encounter, chance = _open(table), chance_from(seed)
    if not takes_turns(table) and not whole_round:
        raise RulepressError(f"Nobody takes turns in {table.ruleset.name}.", code="unmet")
    now = whose_turn(table)
    roll = _rolling_initiative(by_hand(participants_of(table), (), "Next turn"), chance)
    order = in_turn_order(_table_after(roll))
    keys = [each.draft.key for each in order]
    if to and to.draft.key not in keys:
        raise RulepressError(f"{to.label} is not in this encounter.", code="unmet")

    def due(people: Iterable[Record]) -> Record | None:
        return next((each for each in people if (each.draft.key == to.draft.key if to else not is_out(each))), None)

    following = None if whole_round or now is None else due(order[keys.index(now.draft.key) + 1 :])
    if following is None:
        roll = _end_of_round(roll, dice or {}, chance)
        following = due(in_turn_order(_table_after(roll))) if takes_turns(table) else None
    handle = following and encounter.handles[following.draft.key]
    return _then(roll, [in_the_encounter(encounter, ("turn",), handle, "turn", following.label if following else "")])


def _end_of_round(roll: Roll, dice: Mapping[str, Any], seed: Seed) -> Roll:
    unused = {to_id(pool): shares_of(faces) for pool, faces in dice.items()}
    for key in [each.draft.key for each in in_turn_order(_table_after(roll))]:
        assert roll.after
        for move in moves_of(roll.after.records[key], "each_round"):
            role, pools = move.role, dice_names(roll.after.ruleset, move.plan.id)
            shares = {pool: unused[pool].pop(0) for pool in pools if unused.get(pool)}
            typed = typed_faces({pool: share for pool, share in shares.items() if str(share).strip()}, pools)
            roll = and_then(roll, move.plan.id, Asked(move.inputs, {role: key}, beside=role), Tray(typed, seed))
    for pool in (each for each, shares in unused.items() if shares):
        message = f"The end of this round does not roll so many dice called '{pool}'."
        raise RulepressError(message, code="unknown_name")
    encounter = encounter_of(_table_after(roll))
    roll = _timers(roll, [each._replace(rounds=each.rounds - 1) for each in encounter.lasting])
    return _then(roll, [in_the_encounter(encounter, ("round",), encounter.round + 1, "round")])


def _timers(roll: Roll, lasting: list[Lasting]) -> Roll:
    """Those that have run out end, and so do their conditions."""
    encounter = encounter_of(_table_after(roll))
    keys = {handle: key for key, handle in encounter.handles.items()}
    for timer in (each for each in lasting if each.rounds < 1):
        assert roll.after
        record = roll.after.records.get(keys.get(timer.who or "", ""))
        ending = (each for each in (conditions_of(record) if record else ()) if to_id(each.name) == to_id(timer.name))
        changes = [
            change
            for each in ending
            for change in changes_for(roll.after, keys[timer.who or ""], each, clear=True, overrule=False)
        ]
        roll = _then(roll, changes, [f"{record.label if record else 'The scene'}: {timer.name} has run out."])
    return _then(roll, [lasting_change(encounter, [each for each in lasting if each.rounds > 0])]) if lasting else roll


def _without_timers(table: Record, name: str) -> Roll:
    lasting = [each._replace(rounds=0) for each in encounter_of(table).lasting]
    roll = _timers(by_hand(participants_of(table), (), name), lasting)
    for record in combatants(_table_after(roll)):
        for each in ending_with_the_encounter(record):
            assert roll.after
            if changes := changes_for(roll.after, record.draft.key, each, clear=True, overrule=False):
                roll = _then(roll, changes, [in_words(record.label, each, clear=True)])
    return roll


def end_encounter(table: Record) -> Roll:
    """What was timed in rounds ends with it."""
    encounter = _open(table)
    return _then(
        _without_timers(table, f"End {encounter.name}"), [in_the_encounter(encounter, ("over",), True, "over")]
    )


def reset_encounter(table: Record) -> Roll:
    """Its opponents are as new. The characters keep what has happened to them."""
    encounter = encounter_of(table)
    roll = _without_timers(table, f"Reset {encounter.name}")
    characters = {each.draft.key for each in table.characters}
    theirs = [each for each in roll.due(()) if each.record in characters]
    afresh = in_the_encounter(encounter, (), None, "everything")
    return by_hand(participants_of(table), [*theirs, afresh], roll.chain[0].name)
