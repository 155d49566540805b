"""Everyone at the table, as her card shows her."""

from dataclasses import dataclass
from typing import NamedTuple

from ... import play
from ...ids import as_decimal
from ...odds import percent
from ...problems import RulepressError
from ...procedure import Run, cards_left, no_dice_yet, prepare
from ...record import Record
from ...ruleset import lots_in, turn_order_of
from ..forms.rolls import RollForm, key_of
from ..tracks import Track, tracks_of


class Mark(NamedTuple):
    """Someone as the target of the move that is held."""

    field: str
    chance: str = ""
    obstacle: str = ""
    is_likely: bool = False  # a foe, or for a move that helps, a friend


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

    @property
    def initiative(self) -> str:
        return "" if self.glance.initiative is None else as_decimal(self.glance.initiative)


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
    for role, actor in form.roles.items() if form and name else ():
        for move in play.moves_of(actor):
            if form and (move.id, move.plan.id, move.role) == (name, form.plan.id, role):
                return move
    return None


def mark_targets(seats: list[Seat], table: Record, form: RollForm, move: play.Move) -> None:
    """Where it cannot be made, those for whom it is meant are told why, and the rest are simply no targets."""
    role, actor = str(move.against), form.roles[move.role]
    field = f"role.{list(form.plan.roles).index(role)}"
    for seat in seats:
        is_barred = seat.record is actor and not move.helps
        if is_barred or form.plan.roles[role].record not in table.ruleset.lineage(seat.record.type):
            continue
        is_likely = (seat.record.type == actor.type) == move.helps
        try:
            seat.mark = Mark(field, _chance(form, move, {**form.roles, role: seat.record}), is_likely=is_likely)
        except RulepressError as error:
            if seat.record is actor or (is_likely and not move.helps):
                seat.mark = Mark(field, obstacle=error.problems[0].message)


def _chance(form: RollForm, move: play.Move, roles: dict[str, Record]) -> str:
    """Empty if it has none, or none until something more is said. It raises if the rules do not allow the move."""
    if "chance" not in move.written and not move.helps:
        return ""
    trial = RollForm(form.ruleset, form.plan.id, said=form.said)
    trial.roles = roles
    trial.ask(from_examples=True)
    if "chance" in move.written and not trial.open_questions:
        return percent(play.chance_of_move(move, roles, trial.inputs, form.switches))
    ruleset, plan, seated = prepare(form.ruleset, form.plan.id, roles, form.switches)
    Run(ruleset, plan, trial.inputs, seated, no_dice_yet).check()
    return ""
