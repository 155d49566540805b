"""A procedure as a script: its dice, and those of its steps that hang on them. An ordinary run works out the rest."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from ..formula import Node, Pool, Recipe, Scope, Thing, as_truth, parse, tree
from ..problems import RulepressError
from ..procedure import Run, turns_of, worked_out_each
from ..reading import Map
from ..record import Entry, Fields, Group, condition_met, exported
from ..ruleset import Plan, Ruleset, dice_names, plan_of
from .boxes import Box, has_failed, unboxed
from .cases import Cases, Row, certain
from .script import Finish, Mention, Script
from .solving import Frame, Goals, Solver, Work, readings_in
from .splitting import mentions

# In steps of work
_NEW_RUN = 400
_NEW_GROUP = 20


def no_dice_yet(name: str, *_: Any) -> Pool:
    """The dealer of a run whose steps with dice are all worked out here."""
    raise RulepressError(
        f"The dice '{name}' are read by an input or a requirement, which have to be settled before any die falls."
    )


def outcomes_of(solver: Solver, run: Run, outputs: tuple[str, ...]) -> tuple[list[Cases], list[str]]:
    """The cases of some outputs as they are told, and the columns that hold them."""
    script = _script(run.ruleset, run.plan, outputs, _as_told)
    return _RunFrame(solver, script, run, ()).solve(script.goals), script.goals


def told(value: Any) -> Any:
    """An output as a roll gives it, but with exact fractions and with lists that cannot change."""
    if isinstance(value, Thing | Pool | Recipe):
        value = exported(value)
    if isinstance(value, dict):
        return {name: told(part) for name, part in value.items()}
    return tuple(map(told, value)) if isinstance(value, list | tuple) else value


def _as_told(_: Scope, value: Any) -> Any:
    return told(value)


def unpack(thing: Any) -> tuple[Hashable, Iterable[Any]]:
    """Things are made afresh each time that they are read, so say which are the same."""
    if isinstance(thing, Run):
        return (thing.plan.id, thing.labels, thing.depth), map(thing.member, (*thing.plan.roles, *thing.plan.inputs))
    if isinstance(thing, Group):
        return tuple(thing.parts), thing.parts.values()
    if isinstance(thing, Entry):
        return (id(thing.record), thing.kind, thing.id, id(thing.holding)), ()
    if isinstance(thing, Fields):
        return (id(thing.record), id(thing.data), id(thing.rules), thing.path, thing.key), ()
    return id(thing), ()


def _script(ruleset: Ruleset, plan: Plan, outputs: tuple[str, ...], finish: Finish | None) -> "_Steps":
    if (key := ("odds", plan.id, outputs, finish)) not in ruleset.memo:
        ruleset.memo[key] = _Steps(ruleset, plan, outputs, finish)
    return ruleset.memo[key]  # type: ignore[no-any-return]


def _mentioned(step: Map, *keys: str) -> set[Mention]:
    """The names in some of a step's formulas."""
    written = [step[key] for key in keys if key in step]
    texts = [text for each in written for text in (each.values() if isinstance(each, Mapping) else (each,))]
    return {mention for text in texts for mention in mentions(parse(text))}


def _in_a_turn(step: Map, *keys: str) -> set[Mention]:
    """The procedure's own names in the formulas of a repeat, where the state's names hide them."""
    return {mention for mention in _mentioned(step, *keys) if mention[0] not in step.get("start", ())}


def _in_step(step: Map) -> set[Mention]:
    after = {mention for mention in _in_a_turn(step, "next") if mention[0] != "turn"}
    before = _mentioned(step, "if", "formula", "cases", "repeat", "start")
    return before | _in_a_turn(step, "while", "with", "labels") | after


def _only(formulas: Map, keys: Collection[str]) -> Map:
    kept = formulas.copy()
    for key in formulas.keys() - set(keys):
        del kept[key]
    return kept


class _Steps(Script):
    def __init__(self, ruleset: Ruleset, plan: Plan, outputs: Sequence[str], finish: Finish | None) -> None:
        self.ruleset, self.plan = ruleset, plan
        self.mentioned = {name: _in_step(step) for name, step in plan.steps.items()}
        self.mentioned |= {f"dice.{name}": _mentioned(plan.dice, name) for name in plan.dice}
        super().__init__(self._chancy())
        self.needed = self._needed(outputs)
        for name in self.reads(self.needed):
            if name in plan.steps:
                self._add_step(name, plan.steps[name])
            else:
                pool = name.removeprefix("dice.")
                self.add(name, parse(plan.dice[pool]), plan.dice.place_of(pool), Scope.rolled)
        self.goals = [self.add(f"{name}, given out", tree.Name(0, name), None, finish) for name in outputs]

    def reads(self, mentioned: Iterable[Mention]) -> set[str]:
        mentioned = set(mentioned)
        pools = {f"dice.{pool}" for pool in self.plan.dice if mentioned & {("dice", pool), ("dice", None)}}
        return super().reads(mentioned) - {"dice"} | pools

    def _used(self, step: Map) -> Plan:
        return plan_of(self.ruleset, self.ruleset.require("procedure", step["use"]))

    def _chancy(self) -> set[str]:
        uses = {name: step for name, step in self.plan.steps.items() if "use" in step}
        chancy = {"dice", *(name for name, step in uses.items() if dice_names(self.ruleset, self._used(step).id))}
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

    def _add_step(self, name: str, step: Map) -> None:
        def named(written: Map, key: str, finish: Finish | None = None) -> Node:
            column = f"{name}, {key}{' holds' * (written is not step)}"
            return tree.Name(0, self.add(column, parse(written[key]), written.place_of(key), finish))

        def truth(_: Scope, value: Any) -> bool:
            return as_truth(value)

        if "use" in step:
            (self._add_repeat if "repeat" in step else self._add_use)(name, step)
            return
        if "cases" in step:
            node: Node = tree.Literal(0, step["otherwise"])
            for word in reversed(step["cases"]):
                node = tree.If(0, named(step["cases"], word, truth), tree.Literal(0, word), node)
        else:
            node = parse(step["formula"])
        if "if" in step:
            node = tree.If(0, named(step, "if", truth), node, tree.Literal(0, None))
        self.add(name, node, step.place_of("formula"))

    def _outputs_read(self, step: Map, name: str, mentioned: Iterable[Mention]) -> tuple[str, ...]:
        parts = {part for each, part in mentioned if each == name}
        return tuple(output for output in self._used(step).outputs if output in parts or None in parts)

    def _state_read(self, name: str, step: Map) -> set[str]:
        """The parts of a repeat's state that bear on what is asked. The others would only keep states apart."""
        asked = {part for each, part in self.needed if each == name}
        fresh = {*asked, *(each for each, _ in _mentioned(step, "while", "with", "labels"))}
        keys: set[str] = set()
        while found := {key for key in step["start"] if key in fresh or None in fresh} - keys:
            keys |= found
            fresh = {each for each, _ in _mentioned(step["next"], *found)}
        return keys

    def _add_use(self, name: str, step: Map) -> None:
        def start(frame: Frame) -> Run | None:
            return _use(frame, step, frame.scope) if condition_met(step, frame.scope) else None

        self.parts[run := f"{name}, run"] = Work(start, self.reads(self.mentioned[name]))
        self.parts[name] = _Use(run, self._outputs_read(step, name, self.needed))

    def _add_repeat(self, name: str, step: Map) -> None:
        turns, state, run, turn, after = (f"{name}, {word}" for word in ("turns", "state", "run", "turn", "next"))

        keys = self._state_read(name, step)
        first, later = (_only(step[part], keys) for part in ("start", "next"))

        def count_turns(frame: Frame) -> int | None:
            return turns_of(step, frame.scope) if condition_met(step, frame.scope) else None

        def first_state(frame: Frame) -> Group:
            return Group(worked_out_each(first, frame.scope))

        def start(frame: Frame) -> Run | None:
            scope = frame.scope.inner(frame.member(state))
            return _use(frame, step, scope) if condition_met(step, scope, "while") else None

        def next_state(frame: Frame) -> Group | None:
            if (outputs := frame.member(turn)) is None:
                return None
            now = frame.member(state)
            return Group(now.parts | worked_out_each(later, frame.scope.inner(now).inner({"turn": outputs})))

        in_next = {mention for mention in _in_a_turn(step, "next") if mention[0] != "turn"}
        outer = self.reads(_in_a_turn(step, "while", "with", "labels") | in_next)
        self.parts[turns] = Work(count_turns, self.reads(_mentioned(step, "if", "repeat")))
        self.parts[state] = Work(first_state, self.reads(_mentioned(step, "start")))
        self.parts[run] = Work(start, {state, *outer})
        self.parts[turn] = _Use(run, self._outputs_read(step, "turn", _mentioned(later, *later)))
        self.parts[after] = Work(next_state, {state, turn, *outer})
        self.parts[name] = _Repeat(turns, state, turn, after, {turns, state, *outer})


class _Dice(Thing):
    def __init__(self, frame: Frame) -> None:
        self.frame = frame

    def member(self, name: str) -> Any:
        return self.frame.member(f"dice.{name}")


class _RunFrame(Frame):
    def __init__(self, solver: Solver, script: Script, run: Run, throw: Hashable) -> None:
        super().__init__(solver, script.parts, run.scope, throw)
        self.run = run

    def member(self, name: str) -> Any:
        return _Dice(self) if name == "dice" else super().member(name)


def _use(frame: Frame, step: Map, scope: Scope) -> Run:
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
            script = _script(run.value.ruleset, run.value.plan, self.outputs, None)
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
