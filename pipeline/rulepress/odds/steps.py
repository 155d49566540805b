"""A procedure as a script: its dice, and those of its steps that hang on them. An ordinary run works out the rest."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from ..formula import (
    ALWAYS,
    Formula,
    Group,
    Scope,
    Thing,
    as_truth,
    mentions,
    parse,
    tree,
)
from ..procedure import Run
from ..ruleset import (
    AnyStep,
    CasesStep,
    FormulaStep,
    Plan,
    RepeatStep,
    Ruleset,
    UseStep,
    dice_names,
    per_ruleset,
    plan_of,
)
from .boxes import Box, has_failed, told, unboxed
from .cases import Cases, Row, certain
from .script import Finish, Mention, Script
from .solving import Frame, Goals, Solver, Work, readings_in

# In steps of work
_NEW_RUN = 400
_NEW_GROUP = 20


def outcomes_of(solver: Solver, run: Run, outputs: tuple[str, ...]) -> tuple[list[Cases], list[str]]:
    """The cases of some outputs as they are told, and the columns that hold them."""
    script = _script(run.ruleset, run.plan.id, outputs, _as_told)
    return _RunFrame(solver, script, run, ()).solve(script.goals), script.goals


def _as_told(_: Scope, value: Any) -> Any:
    return told(value)


@per_ruleset
def _script(ruleset: Ruleset, procedure: str, outputs: tuple[str, ...], finish: Finish | None) -> "_Steps":
    return _Steps(ruleset, plan_of(ruleset, procedure), outputs, finish)


def _mentioned(*formulas: Formula | None) -> set[Mention]:
    return {mention for formula in formulas if formula for mention in mentions(parse(formula.text))}


def _to_begin(step: UseStep) -> set[Mention]:
    """The names that are read to start the procedure that a step uses."""
    return _mentioned(*step.handed.values(), step.labels, step.goes_on if isinstance(step, RepeatStep) else None)


def _in_a_turn(step: RepeatStep) -> set[Mention]:
    """The procedure's own names in a turn of a repeat, where the state's names hide them."""
    after = {mention for mention in _mentioned(*step.next.values()) if mention[0] != "turn"}
    return {mention for mention in _to_begin(step) | after if mention[0] not in step.start}


def _in_step(step: AnyStep) -> set[Mention]:
    if isinstance(step, RepeatStep):
        return _mentioned(step.condition, step.most, *step.start.values()) | _in_a_turn(step)
    if isinstance(step, UseStep):
        return _mentioned(step.condition) | _to_begin(step)
    return _mentioned(*step.conditions, step.formula if isinstance(step, FormulaStep) else None)


def _truth(_: Scope, value: Any) -> bool:
    return as_truth(value)


class _Steps(Script):
    def __init__(self, ruleset: Ruleset, plan: Plan, outputs: Sequence[str], finish: Finish | None) -> None:
        self.ruleset, self.plan = ruleset, plan
        self.mentioned = {name: _in_step(step) for name, step in plan.steps.items()}
        self.mentioned |= {f"dice.{name}": _mentioned(dice) for name, dice in plan.dice.items()}
        super().__init__(self._chancy())
        self.needed = self._needed(outputs)
        for name in self.reads(self.needed):
            if name in plan.steps:
                self._add_step(plan.steps[name])
            else:
                self._add_formula(name, plan.dice[name.removeprefix("dice.")], Scope.rolled)
        self.goals = [self.add(f"{name}, given out", tree.Name(0, name), None, finish) for name in outputs]

    def reads(self, mentioned: Iterable[Mention]) -> set[str]:
        mentioned = set(mentioned)
        pools = {f"dice.{pool}" for pool in self.plan.dice if mentioned & {("dice", pool), ("dice", None)}}
        return super().reads(mentioned) - {"dice"} | pools

    def _chancy(self) -> set[str]:
        chancy = {"dice", *(step.id for step in self.plan.uses if dice_names(self.ruleset, step.procedure))}
        waiting = {name: {each for each, _ in self.mentioned[name]} for name in self.plan.steps}
        while fresh := [name for name, names in waiting.items() if name in chancy or not chancy.isdisjoint(names)]:
            chancy.update(fresh)
            waiting = {name: names for name, names in waiting.items() if name not in chancy}
        return chancy

    def _needed(self, outputs: Sequence[str]) -> set[Mention]:
        needed: set[Mention] = set()
        fresh: set[Mention] = {(name, None) for name in outputs}
        while fresh:
            needed |= fresh
            fresh = {mention for name in self.reads(fresh) for mention in self.mentioned[name]} - needed
        return needed

    def _add_formula(self, name: str, formula: Formula, finish: Finish | None = None) -> str:
        return self.add(name, parse(formula.text), formula.place, finish)

    def _add_step(self, step: AnyStep) -> None:
        if isinstance(step, RepeatStep):
            self._add_repeat(self._narrowed(step))
        elif isinstance(step, UseStep):
            self._add_use(step)
        elif isinstance(step, FormulaStep) and step.condition is ALWAYS:
            self._add_formula(step.id, step.formula)
        else:
            self._add_judged(step)

    def _add_judged(self, step: FormulaStep | CasesStep) -> None:
        """Each formula is a part of its own, so that only those that the step comes to read are counted."""
        body = f"{step.id}, formula"
        conditions = {
            each: self._add_formula(f"{step.id}, condition {number}", each, _truth)
            for number, each in enumerate(step.conditions)
            if each is not ALWAYS
        }
        reads = {
            *conditions.values(),
            *([self._add_formula(body, step.formula)] if isinstance(step, FormulaStep) else ()),
        }

        def work(frame: Frame) -> Any:
            return step.result(
                lambda each: each is ALWAYS or frame.named(conditions[each]), lambda _: frame.named(body)
            )

        self.parts[step.id] = Work(work, reads)

    def _outputs_read(self, step: UseStep, name: str, mentioned: Iterable[Mention]) -> tuple[str, ...]:
        parts = {part for each, part in mentioned if each == name}
        return tuple(
            output for output in plan_of(self.ruleset, step.procedure).outputs if output in parts or None in parts
        )

    def _narrowed(self, step: RepeatStep) -> RepeatStep:
        """With only the parts of its state that bear on what is asked. The others would only keep states apart."""
        fresh = {*(part for each, part in self.needed if each == step.id), *(each for each, _ in _to_begin(step))}
        keys: set[str] = set()
        while more := {key for key in step.start if key in fresh or None in fresh} - keys:
            keys |= more
            fresh = {each for each, _ in _mentioned(*map(step.next.get, more))}
        start, after = ({key: each for key, each in part.items() if key in keys} for part in (step.start, step.next))
        return replace(step, start=start, next=after)

    def _add_use(self, step: UseStep) -> None:
        def start(frame: Frame) -> Run | None:
            return _use(frame, step, frame.scope) if step.condition.is_met(frame.scope) else None

        self.parts[run := f"{step.id}, run"] = Work(start, self.reads(self.mentioned[step.id]))
        self.parts[step.id] = _Use(run, self._outputs_read(step, step.id, self.needed))

    def _add_repeat(self, step: RepeatStep) -> None:
        turns, state, run, turn, after = (f"{step.id}, {word}" for word in ("turns", "state", "run", "turn", "next"))

        def start(frame: Frame) -> Run | None:
            scope = step.turn_scope(frame.scope, frame.named(state))
            return _use(frame, step, scope) if scope else None

        def next_state(frame: Frame) -> Group | None:
            outputs = frame.named(turn)
            return None if outputs is None else step.next_state(frame.scope, frame.named(state), outputs)

        outer = self.reads(_in_a_turn(step))
        self.parts[turns] = Work(
            lambda frame: step.turns(frame.scope), self.reads(_mentioned(step.condition, step.most))
        )
        self.parts[state] = Work(
            lambda frame: step.first_state(frame.scope), self.reads(_mentioned(*step.start.values()))
        )
        self.parts[run] = Work(start, {state, *outer})
        self.parts[turn] = _Use(run, self._outputs_read(step, "turn", _mentioned(*step.next.values())))
        self.parts[after] = Work(next_state, {state, turn, *outer})
        self.parts[step.id] = _Repeat(turns, state, turn, after, {turns, state, *outer})


class _Dice(Thing):
    def __init__(self, frame: Frame) -> None:
        self.frame = frame

    def named(self, name: str) -> Any:
        return self.frame.member(f"dice.{name}")


class _RunFrame(Frame):
    def __init__(self, solver: Solver, script: Script, run: Run, throw: Hashable) -> None:
        super().__init__(solver, script.parts, run.scope, throw)
        self.run = run

    def named(self, name: str) -> Any:
        return _Dice(self) if name == "dice" else super().named(name)


def _use(frame: Frame, step: UseStep, scope: Scope) -> Run:
    assert isinstance(frame, _RunFrame)
    frame.solver.budget.spend(_NEW_RUN * len(frame.run.runs))
    frame.run.runs.clear()  # these are the runs of many rolls, and the budget bounds them
    return frame.run.use(step, scope)


class _Use(NamedTuple):
    """The outputs of another procedure. It is solved once for each set of inputs, since its dice are its own."""

    run: str
    outputs: tuple[str, ...]

    @property
    def reads(self) -> Collection[str]:
        return (self.run,)

    def settle(self, frame: Frame, cases: Cases, name: str, goals: Goals) -> Iterator[Cases]:
        for group in frame.settle([cases], self.run, goals):
            for (run,), alike in group.split([self.run]).items():
                for results in (
                    [certain({name: run})] if run is None or has_failed(run) else self._results(frame, name, run)
                ):
                    frame.solver.make_room(len(alike.rows) * len(results.rows), alike.ways * results.ways)
                    yield alike.times(results)

    def _results(self, frame: Frame, name: str, run: Box) -> list[Cases]:
        solver, throw = frame.solver, (frame.throw, name, frame.turns.get(name))
        anywhere, here = (run, self.outputs), (run, self.outputs, throw)
        if (groups := solver.used.get(anywhere) or solver.used.get(here)) is None:
            script = _script(run.value.ruleset, run.value.plan.id, self.outputs, None)
            solved = _RunFrame(solver, script, run.value, throw).solve(script.goals)
            groups = [self._grouped(solver, cases, script.goals) for cases in solved]
            # Outputs that still hold dice belong to this one throw.
            solver.used[here if any(row[0].rolls for cases in groups for row in cases.rows) else anywhere] = groups
        if anywhere not in solver.used:
            frame.holding.add(name)
        return [cases._replace(columns=(name, *cases.columns[1:])) for cases in groups]

    def _grouped(self, solver: Solver, cases: Cases, columns: Sequence[str]) -> Cases:
        """The outputs as one column, and then the readings."""
        outputs, readings = cases.getter(columns), cases.getter(known := readings_in(cases))
        solver.budget.spend(len(cases.rows) * _NEW_GROUP)
        rows: dict[Row, int] = defaultdict(int)
        for row, ways in cases.rows.items():
            group = next(filter(has_failed, values := outputs(row)), None)
            group = group or solver.boxes.keep(Group(dict(zip(self.outputs, map(unboxed, values), strict=True))))
            rows[group, *readings(row)] += ways
        return Cases(("", *known), rows, cases.ways)


class _Repeat(NamedTuple):
    """The last state of a repeat. Equal states merge after every turn."""

    turns: str
    state: str
    turn: str
    after: str
    reads: Collection[str]

    def settle(self, frame: Frame, cases: Cases, name: str, goals: Goals) -> Iterator[Cases]:
        playing = []
        for group in frame.settle([cases], self.turns, goals):
            for (turns,), alike in group.split([self.turns]).items():
                if isinstance(turns, int):
                    playing.append(alike)
                else:  # its `if` did not hold, or went wrong
                    yield alike.times(certain({name: turns}))
        playing = frame.settle(playing, self.state, goals)
        for number in count():
            frame.turns[self.turn] = number
            going = []
            for group in playing:
                over, rest = group.parted(self.turns, lambda turns: turns <= number)  # noqa: B023
                yield from (each.renamed(self.state, name) for each in over)
                going += rest
            playing = []
            for group in frame.settle(going, self.after, goals):
                stopped, rest = group.parted(self.after, lambda after: after is None)
                yield from (each.renamed(self.state, name) for each in stopped)
                for each in rest:
                    failed, well = each.renamed(self.after, self.state).parted(self.state, has_failed)
                    yield from (each.renamed(self.state, name) for each in failed)
                    playing += well
            if frame.holding & {self.state, self.after}:
                frame.holding |= {self.state, name}
            if not (playing := frame.tidied(playing, goals)):
                return
