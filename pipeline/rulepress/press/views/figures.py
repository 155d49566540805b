"""The labelled figures that a card's slots can hold: an entry's fields and values, and those that its kind adds."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from ...formula import Formula, Recipe, as_whole, condition_met, filled, is_numeric, shown, worked_out
from ...problems import RulepressError
from ...procedure import reasons_for
from ...reading import Map
from ...record import FigureWork, measured
from ...schema import label_of
from ..templating import View
from .entries import EntryView
from .lens import Lens
from .rolls import work_out

T = TypeVar("T")
_MINUS = re.compile(r"^-(?=\d)")


class Figure(View):
    """`covers` are the fields that it stands for. `number` is for boxes, of which the first few are `ticked`."""

    def __init__(self, key: str, name: str, text: str, number: Any = None, *, is_flag: bool = False) -> None:
        self.id, self.name, self.text, self.is_flag = key, name, text, is_flag
        self.number = int(number) if type(number) is int else None
        self.ticked, self.why = 0, list[str]()
        self.covers: tuple[str, ...] = (key,)


class Figures:
    def __init__(self, view: EntryView, said: dict[str, Any], declared: Map) -> None:
        self._view, self._entry, self._said, self._declared = view, view._thing, said, declared
        self._ruleset = self._entry.record.ruleset
        self._work = FigureWork(self._entry, self._forecast, is_held=self._entry.holding is not None)
        self.scope = self._work.scope
        self._found: dict[str, Figure | None] = {}

    def __getitem__(self, key: str) -> Figure | None:
        if key not in self._found:
            declared = self._declared.get(key)
            self._found[key] = self._plain(key) if declared is None else self._of_its_kind(key, declared)
        return self._found[key]

    def leniently(self, data: Map, work: Callable[[], T]) -> T | None:
        """A fork may have taken away what a parent's card rests on, and she may be unfit for a roll."""
        try:
            return work()
        except RulepressError as error:
            is_own = self._ruleset.layer_at(data.place) == self._ruleset.layers[-1] and "use" not in data
            if is_own or any(each.code == "limit" for each in error.problems):
                raise
            return None

    def _plain(self, key: str) -> Figure | None:
        entry, ruleset = self._entry, self._ruleset
        if (said := self._said.get(key)) is not None:
            field = ruleset.held_fields(entry.kind).get(key)
            value = entry.member(key) if field and field.type != "formula" else None
            # A slot has no room for the least and the most that dice can give.
            text = measured(ruleset, shown(value), field.unit) if field and isinstance(value, Recipe) else said.text
            # A label that asks a question needs its answer.
            return Figure(key, said.label, text, value, is_flag=value is True and not said.label.endswith(("?", "？")))
        if key in ruleset.values_of(entry.kind) and entry.holding and (value := self._view[key]) is not None:
            return Figure(key, label_of(key, ruleset.values_of(entry.kind)[key]), str(value), entry.member(key))
        return None

    def _of_its_kind(self, key: str, declared: Map) -> Figure | None:
        """Where it does not apply, the field of the same id stands in."""
        plain = self._plain(key)
        if "text" not in declared and not self.leniently(declared, lambda: condition_met(declared, self.scope)):
            return None
        figure = self.leniently(declared, lambda: self._worked(key, declared)) if "text" in declared else None
        if (figure := figure or plain) and "name" in declared:
            figure.name = self.leniently(declared, lambda: filled(declared, "name", self.scope)) or figure.name
        return figure

    def _worked(self, key: str, declared: Map) -> Figure | None:
        if (worked := self._work.of(declared)) is None:
            return None
        text, roll, scope = worked
        name = plain.name if (plain := self._plain(key)) else label_of(key)
        figure = Figure(key, name, _MINUS.sub("−", text), int(text) if text.isdecimal() else None)
        figure.covers = (key, *declared.get("in_place_of", ()))
        ticked = worked_out(Formula.at(declared, "ticked"), scope)
        figure.ticked = as_whole(ticked) if is_numeric(ticked) else 0
        if roll and declared.get("because") in roll.plan.steps:
            figure.why = list(reasons_for(roll, declared["because"]))
        return figure

    def _forecast(self, procedure: str, given: dict[str, Any]) -> Any:
        lens = Lens(self._view._audience)
        return work_out(self._view._audience, procedure, **{key: lens.view(each) for key, each in given.items()})._thing
