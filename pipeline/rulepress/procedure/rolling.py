"""A roll: a small piece of data that can be told, replayed, amended and followed up."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from ..formula import Pool, Scope, as_number, evaluate, identity, shown
from ..ids import to_dotted_id, to_id
from ..problems import Problems, RulepressError, suggest
from ..reading import Map
from ..record import Record, condition_met, exported, filled, switch_words, worked_out
from ..ruleset import Formula, Plan, Ruleset, dice_names, effects_of, plan_of
from ..schema import label_of
from .changes import Change, Participants, change_to, changes_of, seat
from .dice import Tray, checked_dice_formula, typed_faces
from .running import Run, named_inputs


@dataclass(frozen=True)
class FollowUp:
    """Something that the rules allow next. If it cannot be paid for, `obstacle` says why."""

    id: str
    name: str
    procedure: str
    inputs: dict[str, Any]
    roles: dict[str, str]
    same_dice: bool
    cost: Change | None = None
    obstacle: str | None = None


@dataclass(frozen=True)
class Roll:
    """What happened. Outputs and inputs are fit for JSON: an entry is its id, a fraction is `3/4`."""

    procedure: str
    name: str
    dice: dict[str, list[int]]
    outputs: dict[str, Any]
    told: tuple[str, ...]
    id: str = ""  # a roll that is judged again keeps its id, so only one telling of it can be applied
    inputs: dict[str, Any] = field(default_factory=dict)
    roles: dict[str, str] = field(default_factory=dict)
    switches: tuple[str, ...] = ()
    costs: tuple[Change, ...] = ()  # of the follow-ups that led here
    changes: tuple[Change, ...] = ()
    follow_ups: tuple[FollowUp, ...] = ()
    warnings: tuple[str, ...] = ()
    earlier: "Roll | None" = None  # the roll that this one follows
    before: Participants | None = field(default=None, repr=False, compare=False)
    after: Participants | None = field(default=None, repr=False, compare=False)

    @property
    def chain(self) -> list["Roll"]:
        """The rolls that led to this one, then itself."""
        return [*(self.earlier.chain if self.earlier else ()), self]

    def as_json(self) -> dict[str, Any]:
        """All of it. `resume` turns this back into a roll."""
        ruleset = self.before and self.before.ruleset
        return {
            "procedure": self.procedure,
            "name": self.name,
            "outputs": self.outputs,
            "dice": self.dice,
            "told": list(self.told),
            "id": self.id,
            "inputs": self.inputs,
            "roles": self.roles,
            "switches": list(self.switches),
            "costs": [asdict(each) for each in self.costs],
            "changes": [asdict(each) for each in self.changes],
            "follow_ups": [asdict(each) for each in self.follow_ups],
            "warnings": list(self.warnings),
            "earlier": self.earlier and self.earlier.as_json(),
            "ruleset": ruleset and str(ruleset.folder),
            "options": {name: exported(ruleset.options[name]) for name in ruleset.switched} if ruleset else {},
            "party": self.before and self.before.party_key,
        }


def roll_dice(expression: str, *, dice: Iterable[int] | str | None = None, seed: int | None = None) -> Roll:
    """Roll a bare expression such as `4d6kh3`. Its one output is `total`, and its dice are called `roll`."""
    tray = Tray(None if dice is None else typed_faces({"roll": dice}, ["roll"]), seed)
    total = as_number(evaluate(checked_dice_formula(expression), Scope(roller=partial(tray.roll, "roll"))))
    tray.check_all_used()
    return Roll("", expression, tray.fallen, {"total": exported(total)}, (f"Total: {total}",))


def roll(
    ruleset: Ruleset,
    procedure: str,
    inputs: Mapping[str, Any] | None = None,
    *,
    roles: Mapping[str, Record] | None = None,
    dice: Mapping[str, Any] | None = None,
    switches: Iterable[str] = (),
    seed: int | None = None,
) -> Roll:
    """Run a procedure. `dice` gives real dice by pool; `switches` turns on situational effects and roll labels."""
    participants, plan, keys = _cast(ruleset, procedure, roles)
    tray = Tray(typed_faces(dice, dice_names(participants.ruleset, plan.id)), seed)
    return _play(
        participants, plan, named_inputs(plan, inputs), keys, known_switches(participants.ruleset, switches), tray
    )


def prepare(
    ruleset: Ruleset, procedure: str, roles: Mapping[str, Record] | None = None, switches: Iterable[str] = ()
) -> tuple[Ruleset, Plan, dict[str, Record | None]]:
    """What a `Run` needs: the ruleset that holds for these records, the plan, and the records as switched."""
    participants, plan, keys = _cast(ruleset, procedure, roles)
    return participants.ruleset, plan, _seated(participants, keys, known_switches(participants.ruleset, switches))


def follow(
    previous: Roll,
    follow_up: str,
    inputs: Mapping[str, Any] | None = None,
    *,
    dice: Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> Roll:
    """Take one of a roll's follow-ups."""
    offers = {each.id: each for each in previous.follow_ups}
    if (offer := offers.get(to_id(follow_up))) is None:
        hint = suggest(to_id(follow_up), offers) if offers else " It has none."
        raise RulepressError(f"This roll has no follow-up called '{follow_up}'.{hint}")
    if offer.obstacle:
        raise RulepressError(offer.obstacle)
    participants = previous.before if offer.same_dice else previous.after
    assert participants, "only a procedure has follow-ups"
    plan = plan_of(participants.ruleset, participants.ruleset.require("procedure", offer.procedure))
    given = offer.inputs | named_inputs(plan, inputs)
    typed = typed_faces(dice, dice_names(participants.ruleset, plan.id))
    costs = (*(previous.costs if offer.same_dice else ()), *filter(None, [offer.cost]))
    if offer.same_dice:
        again = _play(
            participants,
            plan,
            given,
            offer.roles,
            previous.switches,
            Tray(typed | previous.dice, seed, reused=True),
            costs,
        )
        return replace(again, id=previous.id, earlier=previous.earlier)
    return replace(
        _play(participants, plan, given, offer.roles, previous.switches, Tray(typed, seed), costs), earlier=previous
    )


def _cast(
    ruleset: Ruleset, procedure: str, roles: Mapping[str, Record] | None
) -> tuple[Participants, Plan, dict[str, str]]:
    participants = seat(ruleset, (roles or {}).values())
    plan = plan_of(participants.ruleset, participants.ruleset.require("procedure", procedure))
    keys = {
        name: participants.party_key
        for name, role in plan.roles.items()
        if role.get("record") == "party" and participants.party_key
    }
    if keys:  # a party that takes part brings its members' numbers with it
        Problems(problem for draft in participants.drafts.values() for problem in draft.problems).raise_errors()
    for word, record in (roles or {}).items():
        if to_id(word) in plan.roles:
            keys[to_id(word)] = record.draft.key
        elif record.type != "party":  # a party's options hold whether or not it has a part to play
            raise RulepressError(f"'{plan.id}' has no role called '{word}'.{suggest(to_id(word), plan.roles)}")
    return participants, plan, keys


def _seated(participants: Participants, keys: Mapping[str, str], switches: tuple[str, ...]) -> dict[str, Record | None]:
    return {role: participants.records[key].switched(switches) for role, key in keys.items()}


def known_switches(ruleset: Ruleset, switches: Iterable[str]) -> tuple[str, ...]:
    words = tuple(map(to_dotted_id, switches))
    if words and "switches" not in ruleset.memo:
        ruleset.memo["switches"] = {
            word
            for kind in (*ruleset.kinds, "record")
            for name, entry in ruleset.entries[kind].items()
            for effect in effects_of(name, entry)
            for word in (*effect.rolls, *(switch_words(effect, name) if effect.when else ()))
        }
    for word in words:
        if word not in ruleset.memo["switches"]:
            raise RulepressError(
                f"No situational effect is switched on by '{word}'.{suggest(word, ruleset.memo['switches'])}"
            )
    return words


def as_far_as_possible(participants: Participants, changes: Iterable[Change]) -> tuple[Participants, tuple[str, ...]]:
    """A roll that cannot be paid for can still be made. It is applying it that is refused."""
    try:
        return participants.after(changes), ()
    except RulepressError as error:
        return participants, tuple(problem.message for problem in error.problems)


def _play(
    participants: Participants,
    plan: Plan,
    given: Mapping[str, Any],
    keys: dict[str, str],
    switches: tuple[str, ...],
    tray: Tray,
    costs: tuple[Change, ...] = (),
) -> Roll:
    paid = participants.after(costs)
    run = Run(participants.ruleset, plan, given, _seated(paid, keys, switches), tray.roll)
    try:
        run.check()
        outputs = run.outputs()
        told = tuple(_tell(run, outputs))
        changes = tuple(changes_of(run))
        after, warnings = as_far_as_possible(paid, changes)
        offers = tuple(_offers(run, after))
    except RecursionError:
        raise RulepressError(
            "The steps here depend on each other in a chain that is past the limit of depth."
        ) from None
    tray.check_all_used()
    order = dice_names(participants.ruleset, plan.id)
    return Roll(
        procedure=plan.id,
        name=participants.ruleset.name_of("procedure", plan.id),
        dice={name: tray.fallen[name] for name in order if name in tray.fallen},
        outputs={name: exported(value) for name, value in outputs.items()},
        told=told,
        id=os.urandom(6).hex(),
        inputs=_inputs_of(run),
        roles=keys,
        switches=switches,
        costs=costs,
        changes=changes,
        follow_ups=offers,
        warnings=warnings,
        before=participants,
        after=after,
    )


def _inputs_of(run: Run) -> dict[str, Any]:
    return {name: exported(run.member(name)) for name in run.plan.inputs}


def _tell(run: Run, outputs: Mapping[str, Any]) -> Iterator[str]:
    """A sentence for each output. One that has `tells` but none for this word, or that is none, goes untold."""
    for name, value in outputs.items():
        step = run.plan.steps[name]
        words = [to_id(shown(value)), to_id(str(identity(value)))]
        if word := next((word for word in words if word in step.get("tells", ())), None):
            sentence = filled(step["tells"], word, run.scope)
        elif value is None or ("tells" in step and "says" not in step):
            continue
        else:
            sentence = (
                filled(step, "says", run.scope)
                if "says" in step
                else f"{label_of(name, step)}: {shown(value.total() if isinstance(value, Pool) else value)}"
            )
        if sentence.strip():
            yield sentence.strip()


def _offers(run: Run, after: Participants) -> Iterator[FollowUp]:
    for name, written in run.plan.follow_ups.items():
        plan = plan_of(run.ruleset, run.ruleset.require("procedure", written.get("use", run.plan.id)))
        if not condition_met(run.ruleset.entries["procedure"][plan.id], run.scope) or not condition_met(
            written, run.scope
        ):
            continue
        given, roles = run.handed_to(plan, written, run.scope)
        inputs = (_inputs_of(run) if "use" not in written else {}) | {
            key: exported(value) for key, value in given.items()
        }
        keys = {role: record.draft.key for role, record in roles.items() if record}
        keys |= {
            role: after.party_key
            for role, each in plan.roles.items()
            if each.get("record") == "party" and after.party_key
        }
        cost = _cost(written, run)
        obstacle = next(iter(as_far_as_possible(after, filter(None, [cost]))[1]), None)
        title = filled(written, "name", run.scope) or label_of(name)
        yield FollowUp(name, title, plan.id, inputs, keys, bool(written.get("same_dice")), cost, obstacle)


def _cost(written: Map, run: Run) -> Change | None:
    amount = worked_out(Formula.at(written, "cost"), run.scope, as_number)
    return change_to(written, "paid_from", run.scope, "add", -amount) if amount else None
