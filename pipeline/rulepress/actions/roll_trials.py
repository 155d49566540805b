"""Try a procedure out: with its worked examples and with samples, on several falls of the dice."""

import random
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from ..examples import examples_of, with_own_options
from ..problems import Problem, RulepressError
from ..procedure import Roll, Seed, follow, roll
from ..record import Record, sample_value
from ..ruleset import Plan, Ruleset, dice_names, plan_of
from ..schema import Field
from .faults import faults_of, in_every, is_sure, told
from .inputs import asked_input
from .samples import SIZES, sample_party


class _Loaded(random.Random):
    """Every die falls on the same part of its range."""

    def __init__(self, part: float) -> None:
        self.part = part

    def random(self) -> float:
        return self.part


_SOME_FACES: list[Seed] = [_Loaded(0), _Loaded(0.999999), _Loaded(0.3), _Loaded(0.7), 1]
_EVERY_FACE = [*_SOME_FACES, *(_Loaded((face + 0.5) / 20) for face in range(20))]  # of any die up to a d20


def throws_of(rolling: Callable[..., Roll], known: Roll | None = None) -> dict[str, str]:
    """The dice that a roll throws when they fall low or high, by pool. Those that are `known` are passed over."""
    old = {each.id: each.dice for each in known.chain} if known else {}
    found: dict[str, str] = {}
    for seed in (_Loaded(0.05), _Loaded(0.9)):
        for each in rolling(seed=seed).chain:
            found = {
                name: str(throw) for name, throw in each.throws.items() if name not in old.get(each.id, ())
            } | found
    return found


def procedure_faults(ruleset: Ruleset, name: str, *, thorough: bool) -> list[Problem]:
    plan, when = plan_of(ruleset, name), f"when '{name}' is rolled"
    faults = []
    for example in [each for each in examples_of(ruleset) if each.procedure == name][:3]:
        with suppress(RulepressError):  # `rulepress test` tells of a faulty example
            example = with_own_options(example)
            tries = _rolled(example.ruleset, name, example.written.get("inputs", {}), example.records(), _SOME_FACES)
            faults += told((fault for each in tries for fault in each), f"{when} as in the example '{example.id}'")
    cast = _cast(plan, sample_party(ruleset))
    inputs = [_inputs(ruleset, plan, cast, size) for size in SIZES]
    tries = _rolled(ruleset, name, inputs[0], cast, _EVERY_FACE if thorough else _SOME_FACES)
    first = list(tries)
    for seed, given in enumerate(inputs[1:], 1):
        if (roles := _cast(plan, sample_party(ruleset, seed))) or given != inputs[0]:
            tries += _rolled(ruleset, name, _inputs(ruleset, plan, roles, SIZES[seed]), roles, _SOME_FACES[:2])
    is_fair = not cast and not inputs[0]  # nothing was made up
    faults += told((fault for each in tries for fault in each if is_fair or is_sure(fault)), when)
    # What fails on some faces and not on others is the doing of the dice, whoever rolls.
    faults += told((fault for each in first for fault in each if not all(first) and not inputs[0]), when, "warning")
    return faults + (told(in_every(tries), when, "warning") if tries else [])


def _cast(plan: Plan, party: Record) -> dict[str, Record]:
    free, roles = [*party.characters, *party.opponents, party], {}
    for key, role in plan.roles.items():
        if suited := next((each for each in free if role.record in party.ruleset.lineage(each.type)), None):
            roles[key] = free.pop(free.index(suited))
    return roles


def _inputs(ruleset: Ruleset, plan: Plan, roles: Mapping[str, Record], size: int) -> dict[str, Any]:
    """Something for each input that has to be given."""
    given: dict[str, Any] = {}
    for name in (name for name, each in plan.inputs.items() if each.is_needed):
        asked = asked_input(ruleset, plan, name, given, roles)
        field = Field(asked.type, min=asked.min, max=asked.max)
        given[name] = sample_value(ruleset, field, size) if asked.options is None else next(iter(asked.options), None)
    return given


def _rolled(
    ruleset: Ruleset, name: str, inputs: Mapping[str, Any], roles: Mapping[str, Record], falls: Sequence[Seed]
) -> list[list[Problem]]:
    """The faults of each roll that is not refused, with those of its follow-ups."""

    def play(seed: Seed) -> None:
        rolled = roll(ruleset, name, inputs, roles=roles, seed=seed)
        faults.append([])
        for offer in rolled.follow_ups:
            if offer.id not in followed:
                followed.add(offer.id)
                faults[-1] += faults_of(partial(follow, rolled, offer.id, seed=seed))

    faults: list[list[Problem]] = []
    followed: set[str] = set()
    for seed in falls if dice_names(ruleset, name) else (0,):
        if failed := faults_of(partial(play, seed)):
            faults.append(failed)
    return faults
