"""One run of a procedure. It is pure: the dice come from a tray, and each step is worked out when first needed."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from .. import limits
from ..formula import (
    ALWAYS,
    MISSING,
    NO_TEXT,
    Dealer,
    Die,
    Formula,
    Group,
    Pool,
    Reader,
    Scope,
    Thing,
    exported,
    in_words,
)
from ..problems import Problem, Problems, RulepressError
from ..record import Record, procedure_reader, unmet_by
from ..ruleset import AnyStep, FormulaStep, Plan, RepeatStep, Ruleset, UseStep, plan_of
from .decks import scope_with_decks
from .inputs import input_value

KEEPER = "the keeper"  # among the roles, the record whose file keeps the decks


class _DiceOf(Thing):
    def __init__(self, run: "Run") -> None:
        self.run = run

    def named(self, name: str) -> Any:
        return self.run.pool(name) if name in self.run.plan.dice else MISSING


class Run(Thing):
    """The names of a procedure's formulas: its roles, its inputs, its steps and `dice`."""

    def __init__(
        self,
        ruleset: Ruleset,
        plan: Plan,
        given: Mapping[str, Any],
        roles: Mapping[str, Record | None],
        dealer: Dealer,
        labels: tuple[str, ...] = (),
        outer: "Run | None" = None,
    ) -> None:
        self.ruleset = ruleset
        self.plan = plan
        self.given = given
        self.dealer = dealer
        self.callers: tuple[Run, ...] = (*outer.callers, outer) if outer else ()
        self.runs: list[Run] = outer.runs if outer else []  # of this roll, in the order in which they started
        if len(self.callers) > limits.PROCEDURE_DEPTH:
            raise RulepressError(
                f"Procedures use one another deeper than the limit of {limits.PROCEDURE_DEPTH}.", code="limit"
            )
        if len(self.runs) >= limits.PROCEDURE_RUNS:
            raise RulepressError(
                f"This roll passes the limit of {limits.PROCEDURE_RUNS:,} uses and repeats.", code="limit"
            )
        self.runs.append(self)
        self.labels = (*plan.labels, *labels)
        self.known: dict[str, Any] = {"dice": _DiceOf(self)}
        for name in plan.roles:
            record = roles.get(name)
            self.known[name] = record and record.switched(roll_labels=self.labels)
        self.used: dict[str, Run] = {}  # by step
        self.thrown: dict[str, set[str]] = defaultdict(set)  # the steps that threw each pool; its own dice go by ""
        self.around: Scope = outer.around if outer else scope_with_decks(ruleset, roles.get(KEEPER))
        self.scope = self.around.inner(self)

    def makeup(self) -> tuple[Hashable, Iterable[Any]]:
        return (self.plan.id, self.labels, len(self.callers)), map(self.named, (*self.plan.roles, *self.plan.inputs))

    def named(self, name: str) -> Any:
        if (value := self.known.get(name, MISSING)) is not MISSING:
            return value
        if step := self.plan.steps.get(name):
            value = self.known[name] = self.step(step)
        elif asked := self.plan.inputs.get(name):
            value = self.known[name] = input_value(asked, self.given.get(name), self.scope)
        return value

    @property
    def reader(self) -> Reader:
        return procedure_reader(self.ruleset, self.plan, self.scope, is_personal=True)

    def check(self) -> None:
        """Raise with all that is wrong before any die falls: roles, inputs and requirements."""
        problems, plan = Problems(), self.plan
        if not plan.condition.is_met(self.scope):
            needs = in_words(plan.condition.text, self.reader, "need")
            raise RulepressError(f"{plan.name} is not in play with these options: it needs {needs}.", code="unmet")
        for name, role in plan.roles.items():
            record = self.known[name]
            if record is None and not role.optional:
                problems.error(f"{plan.name} needs a {role.record} in the role '{name}'.", None, "missing_field")
            elif record and role.record not in self.ruleset.lineage(record.type):
                message = (
                    f"The role '{name}' takes a record of type {role.record}; {record.label} is of type {record.type}."
                )
                problems.error(message, None, "wrong_type")
        problems.raise_errors()
        for name in plan.inputs:
            try:
                self.named(name)
            except RulepressError as error:
                # An input whose default reads a faulty one fails in the same words.
                told = {each.message for each in problems}
                problems += [
                    replace(each, about=each.about or name) for each in error.problems if each.message not in told
                ]
        problems.raise_errors()
        for reason in unmet_by(plan.name, plan.requires, self):
            problems.error(reason, None, "unmet")
        problems.raise_errors()

    def outputs(self) -> Group:
        """Run to the end. A procedure that a step uses runs even if nothing reads it, since it may change a record."""
        for step in self.plan.uses:
            self.named(step.id)
        return Group({name: self.named(name) for name in self.plan.outputs})

    def inputs(self) -> dict[str, Any]:
        """Fit for JSON. `STEP.INPUT` is one that a follow-up has set for a procedure that a step uses."""
        inner = {name: exported(value) for name, value in self.given.items() if "." in name}
        return {name: exported(self.named(name)) for name in self.plan.inputs} | inner

    def pool(self, name: str) -> Any:
        if (key := f"dice.{name}") not in self.known:
            scope = self.scope.rolling(partial(self._deal, "", name))
            self.known[key] = self.plan.dice[name].value(scope, scope.rolled)
        return self.known[key]

    def _deal(self, step: str, name: str, count: int, die: Die) -> Pool:
        self.thrown[name].add(step)
        return self.dealer(name, count, die)

    def step(self, step: AnyStep) -> Any:
        scope = self.scope
        if type(step) is FormulaStep and step.condition is ALWAYS:  # most are
            return step.formula.result(scope)
        if not isinstance(step, UseStep):
            return step.result(self._holds, self._gives)
        if not isinstance(step, RepeatStep):
            return self.use(step, scope).outputs() if step.condition.is_met(scope) else None
        if (turns := step.turns(scope)) is None:
            return None
        state = step.first_state(scope)
        while turns > 0 and (inner := step.turn_scope(scope, state)):
            state, turns = step.next_state(scope, state, self.use(step, inner).outputs()), turns - 1
        return state

    def _holds(self, condition: Formula) -> bool:
        return condition.is_met(self.scope)

    def _gives(self, formula: Formula) -> Any:
        return formula.result(self.scope)

    def use(self, step: UseStep, scope: Scope) -> "Run":
        """The run of the procedure that a step uses, checked but not yet started."""
        plan = plan_of(self.ruleset, step.procedure)
        given = {name: formula.value(scope) for name, formula in step.handed.items()}
        roles = self.cast(plan, given, step.handed)
        given |= {name.partition(".")[2]: value for name, value in self.given.items() if name.startswith(f"{step.id}.")}

        def dealer(name: str, count: int, die: Die) -> Pool:
            return self._deal(step.id, step.dice.get(name, name), count, die)

        run = self.used[step.id] = type(self)(self.ruleset, plan, given, roles, dealer, step.labels_in(scope), self)
        try:
            run.check()
        except RulepressError as error:
            raise RulepressError(self._blamed(each, step) for each in error.problems) from None
        return run

    def _blamed(self, problem: Problem, step: UseStep) -> Problem:
        """An input that is refused is the doing of the formula that hands it over, unless that only passes ours on."""
        handed = step.handed.get(problem.about or "")
        if problem.place or not handed or handed.text in self.plan.inputs:
            return problem
        return replace(problem, message=f"For '{step.procedure}', {problem.message}", place=handed.place)

    def cast(self, plan: Plan, given: dict[str, Any], handed: Mapping[str, Formula]) -> dict[str, Record | None]:
        """Another procedure's roles: taken out of what is given to it, or else those of the same name here."""
        own = {name: self.known[name] for name in self.plan.roles}
        roles = {name: given.pop(name) if name in given else own.get(name) for name in plan.roles}
        for name, record in roles.items():
            if record is not None and not isinstance(record, Record):
                raise RulepressError(
                    f"The role '{name}' takes a record.", handed.get(name, NO_TEXT).place, "wrong_type"
                )
        return roles

    @property
    def within(self) -> list["Run"]:
        """Itself and the runs under it."""
        return [run for run in self.runs if run is self or self in run.callers]


class Forecast(Run):
    """A run that is asked only what comes before the dice. Nothing is refused, and no step is worked out unasked."""

    def check(self) -> None:
        pass

    def step(self, step: AnyStep) -> Any:
        if isinstance(step, UseStep) and not isinstance(step, RepeatStep) and step.condition.is_met(self.scope):
            return self.use(step, self.scope)
        return super().step(step)
