"""Everyone at the table, as her card shows her."""

from dataclasses import dataclass
from typing import NamedTuple

from ... import play
from ...odds import percent
from ...problems import RulepressError
from ...procedure import cards_left
from ...record import Record
from ...ruleset import lots_in, turn_order_of
from ..forms.rolls import RollForm, key_of
from ..tracks import Track, tracks_of


class Mark(NamedTuple):
    """Someone as the target of the move that is held."""

    field: str
    chance: str = ""
    obstacle: str = ""
    is_friend: bool = False


@dataclass
class Seat:
    record: Record
    key: str
    glance: play.Glance
    conditions: list[play.Condition]
    on_offer: list[str]
    first_moves: list[play.Move]  # those that stand on her card
    more_moves: dict[str, list[play.Move]]  # by heading
    tracks: list[Track]
    has_initiative: bool
    mark: Mark | None = None


def seats_at(table: Record) -> list[Seat]:
    return [_seat(each) for each in play.glance(table)]


def _seat(glance: play.Glance) -> Seat:
    record = glance.record
    moves = [] if glance.is_out else play.moves_of(record)
    first = [each for each in moves if each.is_at_hand or record.type == "party"]
    more: dict[str, list[play.Move]] = {}
    for move in sorted((each for each in moves if each not in first), key=lambda each: not each.group):
        more.setdefault(move.group, []).append(move)
    conditions = play.conditions_of(record)
    offered = [
        each.name for each in play.conditions_open_to(record) if each.name not in {now.name for now in conditions}
    ]
    has_initiative = bool(record.encounter and turn_order_of(record.ruleset, record.type))
    return Seat(record, key_of(record), glance, conditions, offered, first, more, tracks_of(record), has_initiative)


class LotButton(NamedTuple):
    """A table to roll on, a die or a deck."""

    id: str
    name: str
    cards_left: int | None


def lots_at(table: Record) -> list[LotButton]:
    ruleset = table.ruleset
    return [
        LotButton(name, ruleset.name_of("table", name), cards_left(table, name) if sort == "deck" else None)
        for name, sort in lots_in(ruleset).items()
    ]


def held_move(form: RollForm | None, name: str) -> play.Move | None:
    """The move that was pressed, while the form is still for it."""
    actor = form and form.plan.people and form.roles.get(form.plan.people[0])
    moves = play.moves_of(actor) if name and isinstance(actor, Record) else ()
    return next((each for each in moves if each.id == name and form and each.plan.id == form.plan.id), None)


def mark_targets(seats: list[Seat], table: Record, form: RollForm, move: play.Move) -> None:
    """A friend at whom it cannot be made is no target. For a foe, the reason is given."""
    role, actor = str(move.against), form.roles[form.plan.people[0]]
    field = f"role.{list(form.plan.roles).index(role)}"
    for seat in seats:
        if seat.record is actor or form.plan.roles[role].record not in table.ruleset.lineage(seat.record.type):
            continue
        roles = {**form.roles, role: seat.record}
        try:
            chance = play.chance_of_move(move, roles, form.inputs, form.switches) if "chance" in move.written else None
            seat.mark = Mark(field, "" if chance is None else percent(chance), is_friend=seat.record.type == actor.type)
        except RulepressError as error:
            if seat.record.type != actor.type:
                seat.mark = Mark(field, obstacle=error.problems[0].message)
