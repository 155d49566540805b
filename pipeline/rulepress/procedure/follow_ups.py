"""What the rules allow after a roll: a procedure's own follow-ups, and those that its steps pass up."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from ..formula import as_number, exported, shown
from ..ids import to_id
from ..record import Record
from ..ruleset import FollowUpRule, Plan, UseStep, follow_up_layers, follow_ups_of, plan_of
from ..schema import label_of
from .changes import Change, change_to, changes_of
from .dice import no_dice_yet
from .participants import Participants, as_far_as_possible
from .running import Run


@dataclass(frozen=True)
class FollowUp:
    """Something that the rules allow next. If it cannot be paid for, `obstacle` says why."""

    id: str
    name: str
    procedure: str
    inputs: dict[str, Any]
    roles: dict[str, str]
    same_dice: bool  # it takes this roll's place
    cost: Change | None = None
    obstacle: str | None = None
    kept: tuple[str, ...] | None = None  # when one step is rolled again, the pools that stay as they fell
    spent: tuple[Change, ...] = ()  # and, if it takes this roll's place, what that step's first try has changed
    typed_as: dict[str, str] = field(default_factory=dict)  # inputs that mean another when they are typed in
    asks: tuple[str, ...] = ()  # the inputs and roles that are its real question
    is_due: bool = False  # the roll is not finished without it

    def kept_of(self, dice: Mapping[str, list[Any]]) -> dict[str, list[Any]]:
        """Those of the roll's dice that stay as they fell."""
        return {
            name: faces for name, faces in dice.items() if (self.same_dice if self.kept is None else name in self.kept)
        }

    def open_questions(self, given: Iterable[str]) -> list[str]:
        """What one that is due has still to be told, since the rules leave it to a player."""
        said = set(map(to_id, given))
        return [name for name in self.asks if self.is_due and self.inputs.get(name) is None and name not in said]

    def as_json(self) -> dict[str, Any]:
        left_out = [key for key in ("typed_as", "asks", "is_due") if not getattr(self, key)]
        left_out += ("kept", "spent") if self.kept is None else ()
        return {key: part for key, part in asdict(self).items() if key not in left_out}


class _Layer(NamedTuple):
    rule: FollowUpRule
    run: Run

    @property
    def step(self) -> UseStep | None:
        step = self.run.plan.steps.get(self.rule.step or "")
        return step if isinstance(step, UseStep) else None


def offers_of(run: Run, after: Participants) -> Iterator[FollowUp]:
    for name in follow_ups_of(run.ruleset, run.plan.id):
        if (layers := _layers(run, name)) and (offer := _offer(name, layers, after)):
            yield offer


def _layers(run: Run, name: str) -> list[_Layer]:
    """The follow-up and those that it borrows, each with its run. None if a step on the way did not run."""
    layers = []
    for rule in follow_up_layers(run.ruleset, run.plan.id, name):
        layers.append(_Layer(rule, run))
        if rule.step and rule.step not in run.used:
            return []
        run = run.used.get(rule.step or "", run)
    return layers


def _is_allowed(layers: list[_Layer]) -> bool:
    for layer in layers:
        if layer.rule.condition:
            return layer.rule.condition.is_met(layer.run.scope)
        if layer.step and not layer.step.passes_up.is_met(layer.run.scope):
            return False
    return True


def _offer(name: str, layers: list[_Layer], after: Participants) -> FollowUp | None:
    top = layers[0].run
    other = next((layer for layer in layers if layer.rule.procedure), None)
    if other and other.rule.procedure not in top.ruleset.entries["procedure"]:
        return None  # it came after the fork, and does not go with it
    plan = plan_of(top.ruleset, other.rule.procedure or "") if other else top.plan
    if not plan.condition.is_met(top.scope) or not _is_allowed(layers):
        return None
    given: dict[str, Any] = {}
    typed_as: dict[str, str] = {}
    for layer in reversed(layers):
        if layer.step and not other:
            outer = partial(_outer_name, step=layer.step, plan=layer.run.plan)
            given = {outer(key): value for key, value in given.items()}
            typed_as = {key: outer(meant) for key, meant in typed_as.items()}
        typed_as |= layer.rule.typed_as
        given |= {key: formula.value(layer.run.scope) for key, formula in layer.rule.handed.items()}
    handed = {key: formula for layer in reversed(layers) for key, formula in layer.rule.handed.items()}
    roles = {
        role: record.draft.key for role, record in (other or layers[0]).run.cast(plan, given, handed).items() if record
    }
    if any(isinstance(value, Record) for key, value in given.items() if "." in key):
        return None  # it would put someone else in a role that only the step knows
    titles = (layer.rule.name.filled(layer.run.scope) for layer in layers if layer.rule.name)
    cost = _cost(layers)
    offer = FollowUp(
        id=name,
        name=next(titles, "") or label_of(layers[-1].rule.borrowed),
        procedure=plan.id,
        inputs=({} if other else top.inputs()) | {key: exported(value) for key, value in given.items()},
        roles=roles | after.party_roles(plan),
        same_dice=not other
        and next((each.rule.same_dice for each in layers if each.rule.same_dice is not None), False),
        cost=cost,
        obstacle=next(iter(as_far_as_possible(after, filter(None, [cost]))[1]), None),
        kept=tuple(other.rule.written["keeps"]) if other and "keeps" in other.rule.written else None,
        typed_as=typed_as,
        asks=tuple(dict.fromkeys(_asked(layers, is_other=bool(other)))),
        is_due=any(layer.rule.written.get("due") for layer in layers),
    )
    if other and other.rule.offers:
        if not (options := _options(offer, plan, other.rule.offers, after)):
            return None
        offer = replace(offer, name=f"{offer.name}: {'; '.join(map(shown, options))}")
    if (step := layers[0].step) and not layers[0].rule.name and name != layers[0].rule.borrowed:
        offer = replace(offer, name=f"{step.label}: {offer.name}")
    return offer if other else _for_one_step(offer, layers)


def _asked(layers: list[_Layer], *, is_other: bool) -> Iterator[str]:
    """A step's own question is passed up only where it goes by the same name."""
    top = layers[0].run.plan
    for rule, run in layers:
        for name, condition in rule.asks.items():
            if (is_other or name in top.inputs or name in top.roles) and condition.is_met(run.scope):
                yield name


def _options(offer: FollowUp, plan: Plan, name: str, after: Participants) -> tuple[Any, ...] | None:
    """What an input could be, once this roll's changes are made."""
    roles = {role: after.records[key] for role, key in offer.roles.items()}
    return plan.inputs[name].options(Run(after.ruleset, plan, offer.inputs, roles, no_dice_yet).scope)


def _outer_name(name: str, step: UseStep, plan: Plan) -> str:
    """What a procedure calls an input or a role of one that it uses: its own, if it hands that over and only there."""
    if name not in step.handed:
        return name if name in plan.roles else f"{step.id}.{name}"
    own = step.handed[name].text
    handings = [each for use in plan.uses for each in use.handed.values() if each.text == own]
    return own if own in plan.roles or (own in plan.inputs and len(handings) == 1) else f"{step.id}.{name}"


def _for_one_step(offer: FollowUp, layers: list[_Layer]) -> FollowUp | None:
    """Only the step that passed it up is done again. A procedure that adds a `with` of its own is done again whole."""
    depth = next(index for index, layer in enumerate(layers) if layer.rule.handed or not layer.step)
    if not depth:
        return offer
    top, again = layers[0].run, layers[depth].run
    pools, is_shared = set(again.thrown), False
    for layer in reversed(layers[:depth]):
        assert layer.step
        pools = {layer.step.dice.get(pool, pool) for pool in pools}
        is_shared |= any(len(layer.run.thrown[pool]) > 1 for pool in pools)
    if is_shared and not layers[0].rule.written:
        return None  # its dice cannot be told from another step's
    if offer.same_dice:
        return offer
    kept = tuple(pool for pool in top.thrown if pool not in pools)
    if any(changes_of(run for run in top.runs if run not in again.within)):  # these must not be made twice
        return replace(offer, same_dice=True, kept=kept, spent=tuple(changes_of(again.within)))
    return replace(offer, kept=kept or None)


def _cost(layers: list[_Layer]) -> Change | None:
    amount = next((rule.cost.value(run.scope, as_number) for rule, run in layers if rule.cost), None)
    payments = (
        change_to(rule.paid_from, run.scope, "add", -amount) for rule, run in layers if amount and rule.paid_from
    )
    return next(payments, None)
