"""A roll: a small piece of data that can be told, replayed, amended and followed up."""

import os
from collections.abc import Container, Iterable
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any

from ..formula import exported
from .changes import Change
from .dice import Throw
from .follow_ups import FollowUp
from .participants import Participants
from .relapses import with_relapses


@dataclass(frozen=True)
class Asked:
    """What a person said for a roll, with nothing filled in, so that it can be asked again."""

    inputs: dict[str, Any] = field(default_factory=dict)
    roles: dict[str, str] = field(default_factory=dict)
    follow_up: str = ""
    beside: str = ""  # if it is for one more of several people, the role that they take
    left_out: tuple[str, ...] = ()  # why it is not for some others
    goes_on_from: str = ""  # the id of an applied roll whose follow-up this is, though others came in between


@dataclass(frozen=True)
class Roll:
    """What happened. Outputs and inputs are fit for JSON: an entry is its id, a fraction is `3/4`."""

    procedure: str
    name: str
    dice: dict[str, list[Any]]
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
    throws: dict[str, Throw] = field(default_factory=dict)
    dice_left: dict[str, list[Any]] = field(default_factory=dict)  # where the rules have added or taken some
    asked: Asked | None = None  # one that was kept by format 1 has none
    instead_of: "Roll | None" = field(default=None, repr=False)  # its last telling, before a follow-up amended it
    before: Participants | None = field(default=None, repr=False, compare=False)
    after: Participants | None = field(default=None, repr=False, compare=False)

    @property
    def chain(self) -> list["Roll"]:
        """The rolls that led to this one, then itself."""
        return [*(self.earlier.chain if self.earlier else ()), self]

    @property
    def previous(self) -> "Roll | None":
        """How things stood before the last thing was asked."""
        return self.instead_of or self.earlier

    @property
    def history(self) -> list["Roll"]:
        """Its chain, with every telling of each roll."""
        found = [self]
        while previous := found[-1].previous:
            found.append(previous)
        return found[::-1]

    @property
    def parts(self) -> list["Roll"]:
        """For each of several people who are in it, the last roll of her part. Otherwise only itself."""
        ends = (each for each, later in pairwise(self.history) if later.asked and later.asked.beside)
        return [*ends, self]

    @property
    def first(self) -> "Roll":
        """The roll that began its part."""
        return next(each for each in reversed(self.history) if not each.previous or (each.asked and each.asked.beside))

    def whose(self, part: int) -> str | None:
        """The key of the one whom a part is for."""
        parts = self.parts
        first = parts[part].first
        for earlier in reversed(parts[:part]):
            if first.asked and first.asked.goes_on_from == earlier.id:
                first = earlier.first
        starts = (first, *(each.first for each in parts))
        return first.roles.get(next((each.asked.beside for each in starts if each.asked and each.asked.beside), ""))

    def has_gone_on_from(self, part: "Roll") -> bool:
        """Then that part's follow-ups are spent, and those of the roll that went on from it are open instead."""
        return any(each.asked and each.asked.goes_on_from == part.id for each in self.history)

    @property
    def people(self) -> list[str]:
        """The names of those in its roles."""
        records = self.before.records if self.before else {}
        keys = dict.fromkeys(self.roles.values())
        return [records[key].label for key in keys if key in records and records[key].type != "party"]

    def due(self, applied: Container[str]) -> list[Change]:
        """What applying it would write, given the ids of the rolls that are applied already."""
        return [change for each in self.chain if each.id not in applied for change in (*each.costs, *each.changes)]

    def open_follow_ups(self, applied: Container[str]) -> list[FollowUp]:
        """Once a roll is applied, nothing can take its place, unless it has only set her initiative."""
        is_settled = self.id in applied and not self.only_sets_initiative
        return [each for each in self.follow_ups if not (each.same_dice and is_settled)]

    @property
    def only_sets_initiative(self) -> bool:
        """Then another telling of it can be written over it, with nothing to take back."""
        encounter, changes = self.before and self.before.encounter, (*self.costs, *self.changes)
        return bool(self.procedure and encounter and changes and all(each.record == encounter.key for each in changes))

    def as_json(self) -> dict[str, Any]:
        """All of it. `resume` turns this back into a roll."""
        return self._told_as_json() | {"earlier": self.earlier and self.earlier.as_json()}

    def _told_as_json(self) -> dict[str, Any]:
        ruleset, encounter = self.before and self.before.ruleset, self.before and self.before.encounter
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
            "follow_ups": [each.as_json() for each in self.follow_ups],
            "warnings": list(self.warnings),
            "instead_of": self.instead_of and self.instead_of._told_as_json(),
            "ruleset": ruleset and str(ruleset.folder),
            "options": {name: exported(ruleset.options[name]) for name in ruleset.switched} if ruleset else {},
            "party": self.before and self.before.party_key,
            "encounter": encounter and encounter.key,
            "throws": {name: list(each) for name, each in self.throws.items()},
            "dice_left": self.dice_left,
            "asked": self.asked and asdict(self.asked),
        }


def new_id() -> str:
    return os.urandom(6).hex()


def by_hand(participants: Participants, changes: Iterable[Change], name: str, told: Iterable[str] = ()) -> Roll:
    """Changes as a roll with no dice, so that they are applied, logged and undone like any other."""
    made = tuple(changes)
    made, after = with_relapses(participants, made, participants.after(made))
    return Roll("", name, {}, {}, tuple(told), new_id(), changes=made, before=participants, after=after)
