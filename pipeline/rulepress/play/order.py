"""Who is at the table, on which side, and in what order they act."""

from ..formula import Formula, Number, as_number, condition_met, worked_out
from ..record import Record
from ..ruleset import play_of
from .written import if_it_still_holds, written_for


def sides(table: Record) -> tuple[list[Record], list[Record]]:
    """Its characters and its opponents. In an encounter, they are only those who are in it."""
    if table.type != "party":
        return [table], []
    encounter = table.encounter
    present = [each for each in table.characters if not encounter or each.draft.key in encounter.handles]
    return present, list(table.opponents)


def combatants(table: Record) -> list[Record]:
    return [each for side in sides(table) for each in side]


def takes_turns(table: Record) -> bool:
    return any("turn_order" in play_of(each.ruleset, each.type) for each in combatants(table))


def is_out(record: Record) -> bool:
    play = play_of(record.ruleset, record.type)
    with if_it_still_holds(record, play):
        return "out" in play and condition_met(play, record.scope, "out")
    return False


def in_turn_order(table: Record) -> list[Record]:
    """Those who have no initiative come last. Until an encounter begins, everyone is as listed."""
    if not (encounter := table.encounter) or not (encounter.round or encounter.state.get("initiative")):
        return combatants(table)

    def place(record: Record) -> tuple[bool, Number, Number]:
        order, initiative, tie = written_for(record, "turn_order"), encounter.initiative_of(record.draft.key), 0
        with if_it_still_holds(record, order):
            tie = worked_out(Formula.at(order, "ties"), record.scope, as_number, absent=0)
        return initiative is None, (initiative or 0) * (1 if order.get("lowest_first") else -1), -tie

    return sorted(combatants(table), key=place)


def whose_turn(table: Record) -> Record | None:
    """Until the first turn is over, it is that of whoever then stands first."""
    if not table.encounter or not table.encounter.is_open or not takes_turns(table):
        return None
    order = in_turn_order(table)
    named = (each for each in order if each.draft.key == table.encounter.turn)
    return next(named, None) or next((each for each in order if not is_out(each)), None)
