"""One roll for several people: a blast among them, or a rest for the whole party. It is applied and undone as one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..ids import to_id, to_number
from ..problems import Problem, RulepressError
from ..record import Record
from ..ruleset import Input, Plan, Ruleset, dice_names, plan_of
from .dice import Seed, Tray, chance_from, shares_of, typed_faces
from .following import and_then, one_more
from .inputs import named_inputs
from .participants import Participants
from .rolling import cast, known_switches, play, roll_and_run
from .rolls import Asked, Roll


def roll(
    ruleset: Ruleset,
    procedure: str,
    inputs: Mapping[str, Any] | None = None,
    *,
    roles: Mapping[str, Record | Sequence[Record]] | None = None,
    dice: Mapping[str, Any] | None = None,
    switches: Iterable[str] = (),
    seed: Seed = None,
) -> Roll:
    """Run a procedure. `dice` gives real dice by pool; `switches` turns on situational effects and roll labels.

    A role may be given a list. Then an input may be a list too, and `/` divides a pool's dice among them.
    """
    lists: dict[str, list[Any]] = {
        role: list(each) if isinstance(each, list | tuple) else [each] for role, each in (roles or {}).items()
    }
    firsts = {role: each[0] for role, each in lists.items() if each}
    if not (many := {to_id(role): each for role, each in lists.items() if len(each) > 1}):
        return roll_and_run(ruleset, procedure, inputs, firsts, dice, switches, seed)[0]
    participants, plan, keys = cast(ruleset, procedure, firsts, [each for people in many.values() for each in people])
    if len(sizes := set(map(len, many.values()))) > 1:
        raise RulepressError(f"To pair them off, there have to be as many of each: {' and '.join(many)}.")
    casts = [keys | {role: people[at].draft.key for role, people in many.items()} for at in range(sizes.pop())]
    words = known_switches(participants.ruleset, switches)
    return _Several(participants, plan, next(iter(many)), casts, words, seed).roll(inputs or {}, dice or {}, len(many))


class _Several:
    def __init__(
        self,
        participants: Participants,
        plan: Plan,
        role: str,
        casts: list[dict[str, str]],
        switches: tuple[str, ...],
        seed: Seed,
    ) -> None:
        self.participants, self.plan, self.role, self.casts = participants, plan, role, casts
        self.switches, self.chance = switches, chance_from(seed)

    def roll(self, inputs: Mapping[str, Any], dice: Mapping[str, Any], varied: int) -> Roll:
        typed = self._dice(dice)
        follow_up = self.plan.roles[self.role].others if varied == 1 else None
        own, theirs = self._inputs(inputs, follow_up)
        made: Roll | None = None
        refusals: dict[str, RulepressError] = {}
        for at, keys in enumerate(self.casts):
            # Each is rolled for in turn, unless the first roll reaches the others by itself.
            reaches = made and any(each.id == follow_up for each in made.chain[0].follow_ups)
            try:
                if made and follow_up and reaches:
                    said = self._passed_on(made, follow_up, own[at]) | theirs[at]
                    asked = Asked(said, {self.role: keys[self.role]}, follow_up, self.role)
                    made = one_more(made, asked, typed[at], self.chance)
                else:
                    made = self._own_roll(made, keys, own[at], typed[at])
            except RulepressError as error:
                if not all(self._is_hers_alone(each, is_reached=bool(reaches)) for each in error.problems):
                    raise
                refusals[self.participants.records[keys[self.role]].label] = error
        if made is None or made.asked is None:
            raise next(iter(refusals.values()))
        left_out = tuple(f"{name} is left out. {error.problems[0].message}" for name, error in refusals.items())
        return replace(made, asked=replace(made.asked, left_out=left_out))

    def _is_hers_alone(self, problem: Problem, *, is_reached: bool) -> bool:
        """Whether she is left out for it. A slip in what was typed stops the whole roll."""
        is_a_slip = is_reached or problem.code == "wrong_type"
        return problem.code == "unmet" or (problem.about in self.plan.inputs and not is_a_slip)

    def _own_roll(self, made: Roll | None, keys: dict[str, str], given: dict[str, Any], dice: dict[str, Any]) -> Roll:
        tray = Tray(typed_faces(dice, dice_names(self.participants.ruleset, self.plan.id)), self.chance)
        if made:
            return and_then(made, self.plan.id, Asked(given, keys, beside=self.role), tray)
        return play(self.participants, self.plan, given, keys, self.switches, tray)[0]

    def _passed_on(self, made: Roll, follow_up: str, given: dict[str, Any]) -> dict[str, Any]:
        """Those of her inputs that the follow-up takes too, and does not settle by itself."""
        offer = next(each for each in made.chain[0].follow_ups if each.id == follow_up)
        takes = plan_of(self.participants.ruleset, offer.procedure).inputs
        return {name: value for name, value in given.items() if name in takes and name not in offer.inputs}

    def _inputs(self, inputs: Mapping[str, Any], follow_up: str | None) -> tuple[list[dict[str, Any]], ...]:
        """Each one's inputs for the procedure, and those that only the follow-up has."""
        rule = self.plan.follow_ups.get(follow_up or "")
        theirs = {
            name: value
            for name, value in inputs.items()
            if rule and to_id(name) in rule.typed_as.keys() - self.plan.inputs
        }
        own = named_inputs(self.plan, {name: value for name, value in inputs.items() if name not in theirs})
        meant = {name: self.plan.inputs.get(rule.typed_as[to_id(name)]) for name in theirs if rule}
        return _dealt(own, len(self.casts), self.plan.inputs), [{}, *_dealt(theirs, len(self.casts) - 1, meant)]

    def _dice(self, dice: Mapping[str, Any]) -> list[dict[str, Any]]:
        hands: list[dict[str, Any]] = [{} for _ in self.casts]
        for pool, faces in dice.items():
            if len(shares := shares_of(faces)) > len(hands):
                raise RulepressError(f"'{pool}' has dice for {len(shares)}, but the roll is for {len(hands)}.")
            for hand, share in zip(hands, shares, strict=False):
                hand |= {pool: share} if str(share).strip() else {}
        return hands


def _divided(text: str, asked: Input | None) -> list[str]:
    """At commas, and at a `/` as dice are, unless it may be a fraction such as 3/4."""
    if asked and asked.type in ("string", "dice"):
        return [text]
    is_whole_number = asked and asked.type == "integer" and not asked.one_of
    may_be_fractions = not is_whole_number and all(to_number(each) is not None for each in text.split(",") if each)
    return re.split("," if may_be_fractions else "[,/]", text)


def _dealt(inputs: Mapping[str, Any], people: int, asked: Mapping[str, Input | None]) -> list[dict[str, Any]]:
    """One value is for them all, and a list has one for each."""
    hands: list[dict[str, Any]] = [{} for _ in range(people)]
    for name, value in inputs.items():
        shares = _divided(value, asked.get(name)) if isinstance(value, str) else value
        shares = shares if isinstance(shares, list | tuple) else [shares]
        if len(shares) not in (1, people):
            raise RulepressError(f"'{name}' has {len(shares)} values for {people}. Give one for all, or one for each.")
        for at, hand in enumerate(hands):
            share = shares[at % len(shares)]
            hand |= {} if share == "" else {name: share.strip() if isinstance(share, str) else share}
    return hands
