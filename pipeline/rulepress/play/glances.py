"""How everyone stands, in a line each."""

from dataclasses import dataclass
from typing import Any

from ..formula import exported, filled, found, shown
from ..record import Fields, Record
from ..schema import label_of
from .conditions import CLEARED, Condition, cleared_of, conditions_of
from .order import in_turn_order, is_out, takes_turns, whose_turn
from .written import if_it_still_holds, scopes_of, written_for


@dataclass(frozen=True)
class Glance:
    record: Record
    facts: dict[str, str]  # by heading
    conditions: list[str]
    initiative: Any = None
    has_the_turn: bool = False
    is_out: bool = False

    def as_json(self) -> dict[str, Any]:
        own = {key: part for key, part in vars(self).items() if key != "record"}
        return {"name": self.record.label, "record": self.record.type} | own | {"initiative": exported(self.initiative)}


def glance(table: Record) -> list[Glance]:
    """Everyone in turn order, and last the party itself."""
    encounter, turn = table.encounter, whose_turn(table)
    return [
        Glance(
            record,
            facts_of(record) | _cleared(record),
            list(map(str, conditions_of(record))),
            encounter and encounter.initiative_of(record.draft.key),
            record is turn,
            is_out(record),
        )
        for record in (*in_turn_order(table), *[table] * (table.type == "party"))
    ]


def headline(table: Record) -> str:
    """How an encounter stands."""
    if not (encounter := table.encounter):
        return ""
    if not encounter.is_open:
        return "It is over." if encounter.is_over else "It has not begun."
    turn = whose_turn(table)
    scene = ", ".join(str(Condition(each.name, each.rounds)) for each in encounter.lasting if not each.who)
    start = f"Round {encounter.round}" if takes_turns(table) or encounter.round > 1 else "It has begun"
    return f"{start}{f': the turn of {turn.label}' if turn else ''}.{f' On the scene: {scene}.' if scene else ''}"


def facts_of(record: Record) -> dict[str, str]:
    """How she stands, by heading."""
    if not (written := written_for(record, "glance")):
        return _numbers_in_state(record)
    facts = {}
    for name, each in written.items():
        with if_it_still_holds(record, each):
            if text := ", ".join(filter(None, (filled(each, "text", scope) for scope in scopes_of(record, each)))):
                facts[label_of(name, each)] = text
    return facts


def _cleared(record: Record) -> dict[str, str]:
    """So that none stays off unseen."""
    return {CLEARED: ", ".join(map(str, cleared))} if (cleared := cleared_of(record)) else {}


def _numbers_in_state(record: Record) -> dict[str, str]:
    """For a ruleset that does not say what to show."""
    if not isinstance(state := record.fields.member("state"), Fields) or record.draft.problems:
        return {}
    numbers = ((key, field) for key, field in state.schema.named.items() if field.is_number and not field.hidden)
    return {field.label(key): shown(found(state.member(key)) or 0) for key, field in numbers}
