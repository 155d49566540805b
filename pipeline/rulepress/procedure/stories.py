"""A finished roll as a story reads it: every step of it, and of the procedures that it used, but no new dice."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn

from ..formula import MISSING, PLACEHOLDER, Formula, Group, Pool, Scope, Thing, is_none, shown
from ..ruleset import RepeatStep, dice_names
from .rolls import Roll
from .running import Run


class Thrown(NamedTuple):
    """Dice, in the order in which they fell."""

    pool: str
    faces: Sequence[Any]


class _NotThrown(Exception):
    pass


def _no_more_dice(*_: object) -> NoReturn:
    raise _NotThrown


def _added_up(faces: Sequence[Any]) -> Any:
    return sum(faces) if all(isinstance(each, int) for each in faces) else tuple(faces)


class _FinishedRun(Thing):
    def __init__(self, run: Run) -> None:
        self.run = run

    def named(self, name: str) -> Any:
        value = self.run.named(name)
        is_used_once = name in self.run.used and not isinstance(self.run.plan.steps[name], RepeatStep)
        return _FinishedRun(self.run.used[name]) if is_used_once else value


class _FallenDice(Thing):
    """A procedure's own, and those that it throws by way of others."""

    def __init__(self, run: Run, fallen: Mapping[str, Sequence[Any]]) -> None:
        self.run, self.fallen = run, fallen

    def named(self, name: str) -> Any:
        if name in self.run.plan.dice:
            return self.run.pool(name)
        if name not in dice_names(self.run.ruleset, self.run.plan.id):
            return MISSING
        if name not in self.fallen or any(isinstance(each, str) for each in self.fallen[name]):
            _no_more_dice()  # only their names are known here
        return Pool(self.fallen[name])


class Story:
    def __init__(self, scope: Scope, run: Run | None = None, fallen: Mapping[str, Sequence[Any]] | None = None) -> None:
        self._scope, self._run, self._fallen = scope, run, fallen or {}

    @classmethod
    def of_roll(cls, roll: Roll, run: Run) -> "Story":
        assert roll.after
        run.dealer = _no_more_dice
        after = Group({role: roll.after.records[key] for role, key in roll.roles.items()})
        around = (run.scope.outer or run.scope).inner({"after": after})
        return cls(around.inner(_FinishedRun(run)).inner({"dice": _FallenDice(run, roll.dice)}), run, roll.dice)

    def told(self, text: Formula) -> list[str | Thrown] | None:
        """A text's words and dice in turn. There are none if it speaks of what did not happen."""
        pieces: list[Any] = PLACEHOLDER.split(text.text)
        pieces[1::2] = [self._value(Formula(each.strip(), text.place)) for each in pieces[1::2]]
        if any(map(is_none, pieces)):
            return None
        return [each if at % 2 == 0 or isinstance(each, Thrown) else shown(each) for at, each in enumerate(pieces)]

    def figure(self, name: Formula) -> tuple[str, str] | None:
        """The label and the value of a step, an input or one of a record's values."""
        if is_none(value := self._value(name)):
            return None
        plan = self._run and self._run.plan
        part = plan and (plan.steps.get(name.text) or plan.inputs.get(name.text))
        label = part.label if part else value.label if isinstance(value, Thing) else ""
        if isinstance(value, Thing) and not part and (number := value.number()) is not MISSING:
            value = number
        return label, shown(_added_up(value.faces) if isinstance(value, Thrown) else value)

    def _value(self, formula: Formula) -> Any:
        owner, _, pool = formula.text.partition(".")
        if owner == "dice" and self._fallen.get(pool):
            return Thrown(pool, self._fallen[pool])
        with suppress(_NotThrown):
            value = formula.value(self._scope)
            return Thrown(pool if owner == "dice" else "", value.faces) if isinstance(value, Pool) else value
        return None
