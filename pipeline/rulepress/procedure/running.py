"""One run of a procedure. It is pure: the dice come from a tray, and each step is worked out when first needed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from .. import limits
from ..formula import MISSING, Pool, Scope, Thing, as_items, as_whole, identity, in_words
from ..ids import to_id
from ..problems import Problems, RulepressError, suggest
from ..reading import Map
from ..record import Group, Record, condition_met, filled, labeller, worked_out
from ..ruleset import Formula, Plan, Ruleset, plan_of
from .inputs import input_value

Dealer = Callable[[str, int, int, bool], Pool]  # the pool's name, then count, sides and whether they explode


class _DiceOf(Thing):
    def __init__(self, run: "Run") -> None:
        self.run = run

    def member(self, name: str) -> Any:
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
        self.depth: int = outer.depth + 1 if outer else 0
        self.runs: list[Run] = outer.runs if outer else []  # of this roll, in the order in which they started
        if self.depth > limits.PROCEDURE_DEPTH:
            raise RulepressError(f"Procedures use one another deeper than the limit of {limits.PROCEDURE_DEPTH}.")
        if len(self.runs) >= limits.PROCEDURE_RUNS:
            raise RulepressError(f"This roll passes the limit of {limits.PROCEDURE_RUNS:,} uses and repeats.")
        self.runs.append(self)
        self.labels = (*plan.labels, *labels)
        self.known: dict[str, Any] = {"dice": _DiceOf(self)}
        for name in plan.roles:
            record = roles.get(name)
            self.known[name] = record and record.switched(roll_labels=self.labels)
        self.scope = Record.blank(ruleset).scope.inner(self)

    def member(self, name: str) -> Any:
        if name not in self.known:
            if name in self.plan.steps:
                self.known[name] = self.step(self.plan.steps[name])
            elif name in self.plan.inputs:
                self.known[name] = input_value(name, self.plan.inputs[name], self.given.get(name), self.scope)
            else:
                return MISSING
        return self.known[name]

    def check(self) -> None:
        """Raise with all that is wrong before any die falls: roles, inputs and requirements."""
        problems, plan = Problems(), self.plan
        written = self.ruleset.entries["procedure"][plan.id]
        title = self.ruleset.name_of("procedure", plan.id)
        if not condition_met(written, self.scope):
            raise RulepressError(f"{title} is not in play with these options: it needs {self._words(written['if'])}.")
        for name, role in plan.roles.items():
            wanted, record = role.get("record", "character"), self.known[name]
            if record is None and not role.get("optional"):
                problems.error(f"{title} needs a {wanted} in the role '{name}'.", None)
            elif record and wanted not in self.ruleset.lineage(record.type):
                problems.error(
                    f"The role '{name}' takes a record of type {wanted}; {record.label} is of type {record.type}.", None
                )
        problems.raise_errors()
        for name in plan.inputs:
            try:
                self.member(name)
            except RulepressError as error:
                problems += error.problems
        problems.raise_errors()
        for requirement in plan.requires.values():
            if not condition_met(requirement, self.scope, "that"):
                words = filled(requirement, "text", self.scope) or f"that {self._words(requirement['that'])}"
                problems.error(f"{title} needs {words}.", None)
        problems.raise_errors()

    def _words(self, formula: str) -> str:
        return in_words(formula, labeller(self.ruleset))

    def outputs(self) -> dict[str, Any]:
        """Run to the end. A procedure that a step uses runs even if nothing reads it, since it may change a record."""
        for name, step in self.plan.steps.items():
            if "use" in step:
                self.member(name)
        return {name: self.member(name) for name in self.plan.outputs}

    def pool(self, name: str) -> Any:
        if (key := f"dice.{name}") not in self.known:
            scope = self.scope.rolling(partial(self.dealer, name))
            self.known[key] = worked_out(Formula.at(self.plan.dice, name), scope, scope.rolled)
        return self.known[key]

    def step(self, step: Map) -> Any:
        scope = self.scope
        if not condition_met(step, scope):
            return None
        if "cases" in step:
            return next(
                (word for word in step["cases"] if condition_met(step["cases"], scope, word)), step["otherwise"]
            )
        if "repeat" in step:
            return self._repeat(step)
        if "use" in step:
            return Group(self.use(step, scope).outputs())
        return worked_out(Formula.at(step, "formula"), scope)

    def use(self, step: Map, scope: Scope) -> "Run":
        """The run of the procedure that a step uses, checked but not yet started."""
        plan = plan_of(self.ruleset, self.ruleset.require("procedure", step["use"]))
        given, roles = self.handed_to(plan, step, scope)
        labels = tuple(str(identity(each)) for each in as_items(worked_out(Formula.at(step, "labels"), scope)) if each)
        renamed = step.get("dice", {})

        def dealer(name: str, count: int, sides: int, explodes: bool) -> Pool:
            return self.dealer(renamed.get(name, name), count, sides, explodes)

        run = Run(self.ruleset, plan, given, roles, dealer, labels, self)
        run.check()
        return run

    def handed_to(self, plan: Plan, written: Map, scope: Scope) -> tuple[dict[str, Any], dict[str, Record | None]]:
        """The inputs and the roles that `with` gives another procedure."""
        passed = written.get("with", Map())
        values = {name: worked_out(Formula.at(passed, name), scope) for name in passed}
        roles = {
            name: values.pop(name) if name in values else self.known.get(name) if name in self.plan.roles else None
            for name in plan.roles
        }
        for name, record in roles.items():
            if record is not None and not isinstance(record, Record):
                raise RulepressError(f"The role '{name}' takes a record.", passed.place_of(name))
        return values, roles

    def _repeat(self, step: Map) -> Group:
        state = worked_out_each(step["start"], self.scope)
        for _ in range(turns_of(step, self.scope)):
            scope = self.scope.inner(state)
            if not condition_met(step, scope, "while"):
                break
            state = state | worked_out_each(step["next"], scope.inner({"turn": Group(self.use(step, scope).outputs())}))
        return Group(state)


def turns_of(step: Map, scope: Scope) -> int:
    turns: int = worked_out(Formula.at(step, "repeat"), scope, as_whole)
    if turns > limits.REPEATS:
        raise RulepressError(
            f"{turns:,} turns is over the limit of {limits.REPEATS:,} repeats.", step.place_of("repeat")
        )
    return turns


def worked_out_each(formulas: Map, scope: Scope) -> dict[str, Any]:
    return {name: worked_out(Formula.at(formulas, name), scope) for name in formulas}


def named_inputs(plan: Plan, given: Mapping[str, Any] | None) -> dict[str, Any]:
    """Inputs by id, however their names were typed."""
    problems = Problems()
    for word in given or ():
        if to_id(word) not in plan.inputs:
            problems.error(f"'{plan.id}' has no input called '{word}'.{suggest(to_id(word), plan.inputs)}", None)
    problems.raise_errors()
    return {to_id(word): value for word, value in (given or {}).items()}
