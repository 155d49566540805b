"""Make one roll: seat those who take part, run the procedure, and note all that comes of it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..formula import (
    Pool,
    as_number,
    exported,
    too_deep,
)
from ..ids import to_dotted_id, to_id
from ..problems import Problems, RulepressError, no_such, suggest
from ..record import Record
from ..ruleset import Plan, Ruleset, acting_entries, dice_names, effects_of, per_ruleset, plan_of, turn_order_of
from .changes import Change, changes_of, deck_changes, initiative_change
from .dice import Seed, Tray, as_typed, typed_faces
from .follow_ups import offers_of
from .inputs import named_inputs
from .participants import Participants, as_far_as_possible, keeper_of, seat
from .relapses import with_relapses
from .rolls import Asked, Roll, new_id
from .running import KEEPER, Run
from .telling import told


def roll_and_run(
    ruleset: Ruleset,
    procedure: str,
    inputs: Mapping[str, Any] | None,
    roles: Mapping[str, Record] | None,
    dice: Mapping[str, Any] | None,
    switches: Iterable[str],
    seed: Seed,
) -> tuple[Roll, Run]:
    """A roll, with the run that it came of, which still knows every step."""
    participants, plan, keys = cast(ruleset, procedure, roles)
    tray = Tray(typed_faces(dice, dice_names(participants.ruleset, plan.id)), seed)
    return play(
        participants, plan, named_inputs(plan, inputs), keys, known_switches(participants.ruleset, switches), tray
    )


def prepare(
    ruleset: Ruleset, procedure: str, roles: Mapping[str, Record] | None = None, switches: Iterable[str] = ()
) -> tuple[Ruleset, Plan, dict[str, Record | None]]:
    """What a `Run` needs: the ruleset that holds for these records, the plan, and the records as switched."""
    participants, plan, keys = cast(ruleset, procedure, roles)
    return participants.ruleset, plan, _seated(participants, keys, known_switches(participants.ruleset, switches))


def cast(
    ruleset: Ruleset, procedure: str, roles: Mapping[str, Record] | None, others: Iterable[Record] = ()
) -> tuple[Participants, Plan, dict[str, str]]:
    if not all(isinstance(each, Record) for each in (*(roles or {}).values(), *others)):
        raise RulepressError("A role takes a record. Open its file with load_record.", code="wrong_type")
    participants = seat(ruleset, (*(roles or {}).values(), *others))
    plan = plan_of(participants.ruleset, participants.ruleset.require("procedure", procedure))
    keys = participants.party_roles(plan)
    if keys:  # a party that takes part brings its members' numbers with it
        Problems(problem for draft in participants.drafts.values() for problem in draft.problems).raise_errors()
    for word, record in (roles or {}).items():
        if to_id(word) in plan.roles:
            keys[to_id(word)] = record.draft.key
        elif record.type != "party":  # a party's options hold whether or not it has a part to play
            raise RulepressError([no_such("role", word, plan.roles, owner=plan.id)])
    return participants, plan, keys


def _seated(participants: Participants, keys: Mapping[str, str], switches: tuple[str, ...]) -> dict[str, Record | None]:
    seated: dict[str, Record | None] = {
        role: participants.records[key].switched(switches) for role, key in keys.items()
    }
    return seated | ({KEEPER: keeper} if (keeper := keeper_of(participants)) else {})


def known_switches(ruleset: Ruleset, switches: Iterable[str]) -> tuple[str, ...]:
    words = tuple(map(to_dotted_id, switches))
    for word in words:
        if word not in (known := _switches_in(ruleset)):
            raise RulepressError(
                f"No situational effect is switched on by '{word}'.{suggest(word, known)}", code="unknown_name"
            )
    return words


@per_ruleset
def _switches_in(ruleset: Ruleset) -> set[str]:
    return {
        word
        for kind in (*ruleset.kinds, "record")
        for name in acting_entries(ruleset, kind)
        for effect in effects_of(ruleset, kind, name)
        for word in (*effect.rolls, *(effect.switches(name) if effect.when else ()))
    }


def play(
    participants: Participants,
    plan: Plan,
    given: Mapping[str, Any],
    keys: dict[str, str],
    switches: tuple[str, ...],
    tray: Tray,
    costs: tuple[Change, ...] = (),
) -> tuple[Roll, Run]:
    paid = participants.after(costs)
    run = Run(participants.ruleset, plan, given, _seated(paid, keys, switches), tray.roll)
    try:
        run.check()
        outputs = run.outputs().parts
        sentences = tuple(told(run, outputs))
        own = (*changes_of(run.runs), *_initiative(paid, run, keys))
        changes = (*own, *deck_changes(paid.ruleset, keeper_of(paid), tray.drawn, _shuffled(run)))
        after, warnings = as_far_as_possible(paid, changes)
        changes, after = (changes, after) if warnings else with_relapses(paid, changes, after)
        left = {name: each.value(run.scope) for name, each in plan.dice_left.items()}
        offers = tuple(offers_of(run, after))
    except RecursionError:
        raise too_deep("steps") from None
    tray.check_all_used()
    order = dice_names(participants.ruleset, plan.id)
    rolled = Roll(
        procedure=plan.id,
        name=plan.name,
        dice={name: as_typed(tray.fallen[name]) for name in order if name in tray.fallen},
        outputs={name: exported(value) for name, value in outputs.items()},
        told=(*tray.notes, *sentences),
        id=new_id(),
        inputs=run.inputs(),
        roles=keys,
        switches=switches,
        costs=costs,
        changes=changes,
        follow_ups=offers,
        warnings=warnings,
        throws=tray.throws,
        dice_left=tray.dice_left() | {name: as_typed(pool) for name, pool in left.items() if type(pool) is Pool},
        asked=Asked({name: exported(value) for name, value in given.items()}, keys),
        before=participants,
        after=after,
    )
    return rolled, run


def _shuffled(top: Run) -> Iterator[str]:
    for run in top.runs:
        for rule in run.plan.changes:
            if "shuffle" in rule.written and rule.condition.is_met(run.scope):
                yield run.ruleset.require("table", rule.written["shuffle"])


def _initiative(participants: Participants, run: Run, keys: Mapping[str, str]) -> Iterator[Change]:
    """An encounter keeps what the roll for turn order gives."""
    encounter, key = participants.encounter, keys.get(next(iter(run.plan.people), ""), "")
    if encounter and key in encounter.handles:
        record = participants.records[key]
        if (order := turn_order_of(run.ruleset, record.type)) and order[0] == run.plan.id:
            yield initiative_change(record, as_number(run.member(order[1])))
