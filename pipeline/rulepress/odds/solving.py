"""Work named results out over every case that the dice can lead to.

A formula is run by the ordinary evaluator. When it reads a result or a reading that its cases do not know, that is
worked out first, which divides the cases, and the formula is run again. So only what a real roll would read is ever
counted. After each result the cases forget what nothing can read any more, and those that are then alike merge.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from .. import limits
from ..formula import MISSING, Scope, Thing, work_done
from ..problems import RulepressError
from .boxes import Box, Boxes, Failure, unboxed
from .budget import Budget
from .cases import Cases, Row, certain, merged
from .counting import Counter, linked, thrown
from .folds import Reading
from .symbolic_pool import Attempt, Unknown

Goals = frozenset[Hashable]  # the columns that are still to be read

# In steps of work
_VISIT = 3
_NEW_CASE = 15
_ATTEMPT = 30
_SETTLING = 200


class Solver:
    """What all the work on one question shares."""

    def __init__(self, boxes: Boxes, cells: int = 1) -> None:
        self.boxes = boxes
        self.budget = Budget(limits.ODDS_WORK * (499 + cells) // 500)
        self.counter = Counter(self.budget, cells)
        self.attempt = Attempt()
        self.unknowns: dict[Hashable, Unknown] = {}  # one for each column, so that cases are quickly sorted by it
        self.used: dict[Hashable, list[Cases]] = {}  # the outputs of procedures that others have used

    def make_room(self, cases: int, ways: int) -> None:
        self.budget.hold(cases, ways.bit_length())
        self.budget.expect(cases * (_NEW_CASE + _ATTEMPT + 6 * _VISIT))
        self.budget.spend(cases * _NEW_CASE, ways.bit_length())

    def divide(self, cases: Cases, reading: Reading) -> Cases:
        """Each case, for each answer that the reading can have in it."""
        known = linked(readings_in(cases), thrown(reading))
        branches, fresh = self.counter.given(known, reading)
        before = {answers: sum(ways for _, ways in branch) // fresh for answers, branch in branches.items()}
        keys = list(map(cases.getter(known), cases.rows))
        self.make_room(sum(len(branches[key]) for key in keys), cases.ways * fresh)
        rows = {}
        for key, (row, ways) in zip(keys, cases.rows.items(), strict=True):
            others = ways // before[key]  # the ways of all the dice that the reading has nothing to do with
            for answer, own in branches[key]:
                rows[*row, answer] = others * own
        return Cases((*cases.columns, reading), rows, cases.ways * fresh)


def readings_in(cases: Cases) -> list[Reading]:
    return [column for column in cases.columns if isinstance(column, Reading)]


class Part(Protocol):
    """Something that gives one column."""

    @property
    def reads(self) -> Collection[str]:
        """Every other part that it may read."""

    def settle(self, frame: "Frame", cases: Cases, name: str, goals: Goals) -> Iterable[Cases]: ...


class Frame(Thing):
    """Some parts, and the scope around them. To a formula it gives the parts' names."""

    def __init__(self, solver: Solver, parts: Mapping[str, Part], around: Scope, throw: Hashable = ()) -> None:
        self.solver = solver
        self.parts = dict(parts)  # a part may add others
        self.throw = throw
        self.scope = Scope(self, around, solver.attempt.roll)
        self.found: dict[Hashable, dict[Row, Any]] = defaultdict(dict)  # by part and the columns that it read
        self.turns: dict[str, int] = {}  # the turn that each repeated part has come to
        self.holding: set[Hashable] = set()  # the columns that have held dice

    def named(self, name: str) -> Any:
        return unboxed(self.solver.attempt.read(name)) if name in self.parts else MISSING

    def solve(self, names: Sequence[str]) -> list[Cases]:
        """The cases of these parts together, with what is known of any dice that they hold."""
        groups = [certain({})]
        for name in names:
            groups = self.settle(groups, name, frozenset(names))
        return groups

    def settle(self, groups: Iterable[Cases], name: str, goals: Goals) -> list[Cases]:
        """The same cases, with one more part known."""
        goals |= {name}
        settled: list[Cases] = []
        for cases in groups:
            settled += [cases] if name in cases.columns else self._settle(cases, name, goals)
        return self.tidied(settled, goals)

    def _settle(self, cases: Cases, name: str, goals: Goals) -> Iterable[Cases]:
        if len(cases.rows) == 1 or not self._is_independent(cases, name):
            return self.parts[name].settle(self, cases, name, goals)
        # What is the same in every case is counted in one of them.
        row, ways = next(iter(cases.rows.items()))
        groups = self.settle([cases._replace(rows={row: ways})], name, goals)
        products = []
        for group in merged(groups, lambda group: [each for each in group.columns if each not in cases.columns]):
            self.solver.make_room(len(cases.rows) * len(group.rows), group.ways)
            rows = {
                old + new: own * more // ways for old, own in cases.rows.items() for new, more in group.rows.items()
            }
            products.append(Cases(cases.columns + group.columns, rows, group.ways))
        return products

    def _is_independent(self, cases: Cases, name: str) -> bool:
        """Whether the cases agree in all that a part may read, and in the dice that they hold."""
        key = cases.getter([*self._wanted(cases, frozenset([name])), *self.holding.intersection(cases.columns)])
        first = key(next(iter(cases.rows)))
        return all(key(row) == first for row in cases.rows)

    def tidied(self, groups: Sequence[Cases], goals: Goals) -> list[Cases]:
        self.solver.budget.spend(sum(_SETTLING + _VISIT * len(cases.rows) for cases in groups))
        return merged(groups, lambda cases: self._wanted(cases, goals))

    def _wanted(self, cases: Cases, goals: Goals) -> list[Hashable]:
        """The columns that the goals may yet read, and the readings that bear on the dice in those."""
        known, reached, waiting = set(cases.columns), set(goals), list(goals)
        while waiting:
            if isinstance(name := waiting.pop(), str) and name not in known:
                waiting += [read for read in self.parts[name].reads if read not in reached]
                reached.update(self.parts[name].reads)
        wanted = [column for column in cases.columns if column in reached]
        if not (readings := readings_in(cases)):
            return wanted
        rolls = set().union(*(thrown(reading) for reading in readings if reading in goals))
        for column in self.holding.intersection(wanted):
            boxes = set(map(cases.getter([column]), cases.rows))
            rolls.update(*(box.rolls for (box,) in boxes if type(box) is Box))
        return [*wanted, *linked(readings, rolls)]

    def keep(self, name: str, value: Any) -> Any:
        kept = self.solver.boxes.keep(value)
        if type(kept) is Box and kept.rolls:
            self.holding.add(name)
        return kept


class Work(NamedTuple):
    """A part that is a function of what it reads. It is run once for each thing that those can be."""

    work: Callable[[Frame], Any]
    reads: Collection[str]

    def settle(
        self, frame: Frame, cases: Cases, name: str, goals: Goals, read: tuple[Hashable, ...] = ()
    ) -> Iterator[Cases]:
        frame.solver.budget.spend(_SETTLING + _VISIT * len(cases.rows), cases.ways.bit_length())
        key, found = cases.getter(read), frame.found[name, read]
        done: dict[Row, int] = {}
        waiting: dict[Unknown, dict[Row, int]] = defaultdict(dict)
        for row, ways in cases.rows.items():
            if (result := found.get(values := key(row), MISSING)) is MISSING:
                result = found[values] = self._attempt(frame, name, dict(zip(read, values, strict=True)))
            if type(result) is Unknown:
                waiting[result][row] = ways
            else:
                done[*row, result] = ways
        if done:
            yield Cases((*cases.columns, name), done, cases.ways)
        for unknown, rows in waiting.items():
            column, groups = unknown.column, [cases._replace(rows=rows)]
            if isinstance(column, str):
                groups = frame.settle(groups, column, goals.union(read))
            elif column not in cases.columns:
                groups = [frame.solver.divide(groups[0], column)]
            for group in groups:
                yield from self.settle(frame, group, name, goals, (*read, column))

    def _attempt(self, frame: Frame, name: str, known: dict[Hashable, Any]) -> Any:
        solver = frame.solver
        solver.attempt.begin(known, name, frame.throw)
        try:
            result = frame.keep(name, self.work(frame))
        except Unknown as unknown:
            result = solver.unknowns.setdefault(unknown.column, unknown.with_traceback(None))
        except RulepressError as error:
            result = frame.keep(name, Failure(tuple(error.problems)))
        solver.budget.spend(_ATTEMPT + _VISIT * work_done())
        return result
