"""Formulas as parts to be solved."""

from collections.abc import Callable, Collection, Iterable, Iterator
from copy import copy
from typing import Any, NamedTuple

from ..formula import FormulaError, Node, Scope, as_items, evaluate_inside, evaluator, mentions, tree
from ..problems import Place, RulepressError
from .boxes import has_failed
from .cases import Cases, certain
from .solving import Frame, Goals, Part, Work
from .splitting import rolled_for_each, split, written_out

Mention = tuple[str, str | None]
Finish = Callable[[Scope, Any], Any]

_NEW_PART = 300  # steps of work


class Script:
    """The results that hang on dice. `chancy` are the names by which formulas read them."""

    def __init__(self, chancy: Collection[str] = ()) -> None:
        self.chancy = chancy
        self.parts: dict[str, Part] = {}

    def reads(self, mentioned: Iterable[Mention]) -> set[str]:
        """The parts behind some names."""
        return {name for name, _ in mentioned if name in self.chancy or name in self.parts}

    def add(self, name: str, node: Node, place: Place | None, finish: Finish | None = None) -> str:
        """Add a formula, in as many pieces as is best."""

        def define(piece: Node) -> str:
            own = f"{name}, piece {len(self.parts)}"
            if each := rolled_for_each(piece):
                assert isinstance(piece, tree.Call)
                items = self.add(f"{own}, items", each.items, place, lambda _, items: as_items(items))
                self.parts[own] = _ForEach(self, piece, place, items, {items, *self.reads(mentions(each.result))})
            else:
                self.parts[own] = self._work(piece, place, None)
            return own

        self.parts[name] = self._work(split(node, self.chancy, define), place, finish)
        return name

    def _work(self, node: Node, place: Place | None, finish: Finish | None) -> Work:
        run = evaluator(node)

        def work(frame: Frame) -> Any:
            try:
                value = evaluate_inside(run, frame.scope, place)
                return finish(frame.scope, value) if finish else value
            except FormulaError as error:
                raise RulepressError(error.at(place)) from None

        return Work(work, self.reads(mentions(node)))


class _ForEach(NamedTuple):
    """A formula that rolls for each of some items. It is written out for each list that they can be."""

    script: Script
    call: tree.Call
    place: Place | None
    items: str
    reads: Collection[str]

    def settle(self, frame: Frame, cases: Cases, name: str, goals: Goals) -> Iterator[Cases]:
        for group in frame.settle([cases], self.items, goals):
            for (items,), alike in group.split([self.items]).items():
                if has_failed(items):
                    yield alike.times(certain({name: items}))
                    continue
                if (own := f"{name}, for {id(items)}") not in frame.parts:
                    frame.solver.budget.spend(_NEW_PART * len(items.value))
                    script = copy(self.script)
                    script.parts = frame.parts
                    script.add(own, written_out(self.call, items.value), self.place)
                yield from (each.renamed(own, name) for each in frame.settle([alike], own, goals))
