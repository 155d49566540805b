"""Entries and groups of fields, as templates see them. Their parts have the names that they have in formulas."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ...formula import MISSING, Recipe, Thing, shown
from ...ids import to_id
from ...reading import Map
from ...record import Entry, Fields, Group, Record, describe, filled, worked_out
from ...ruleset import Formula
from ...schema import Rules, label_of
from ..templating import View
from .audience import Audience
from .prose import markdown


class Blank(View):
    """Any value on a blank form. It prints as nothing, is false and empty, and all of its parts are blank too."""

    def __getitem__(self, name: object) -> "Blank":
        return self

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __len__(self) -> int:
        return 0

    def __str__(self) -> str:
        return ""


BLANK = Blank()


class Plain(View):
    """A few named parts."""

    def __init__(self, **parts: Any) -> None:
        vars(self).update(parts)


@dataclass(frozen=True)
class Lens:
    """Turns what formulas see into what templates see."""

    _audience: Audience
    is_blank: bool = False

    def view(self, value: Any) -> Any:
        if isinstance(value, tuple) and not isinstance(value, Recipe):
            return tuple(each for each in map(self.view, value) if each is not None)
        if isinstance(value, Entry):
            return EntryView(value, self) if self._audience.may_see(value.kind, value.id) else None
        if isinstance(value, Record):
            from .records import RecordView

            return RecordView(value, Lens(self._audience))
        if isinstance(value, Fields):
            return FieldsView(value, self)
        if isinstance(value, Thing):
            return ThingView(value, self)
        return shown(value) if isinstance(value, Recipe) else value


class ThingView(View):
    def __init__(self, thing: Thing, lens: Lens) -> None:
        self._thing, self._lens, self._audience = thing, lens, lens._audience

    def __getitem__(self, name: str) -> Any:
        value = self._thing.member(str(name))
        if value is MISSING:
            raise KeyError(name)
        return self._lens.view(value)

    def __iter__(self) -> Iterator[Any]:
        yield from self._lens.view(tuple(self._thing.keys()))

    def __str__(self) -> str:
        return self._thing.label

    def __eq__(self, other: object) -> bool:
        """A thing equals its id."""
        return bool(self._thing.identity == (other._thing.identity if isinstance(other, ThingView) else other))

    def __hash__(self) -> int:
        return hash(self._thing.identity)

    def _known(self) -> list[str]:
        return [*dir(self), *(self._thing.parts if isinstance(self._thing, Group) else ())]


def asked(formula: str, scope: Any, names: dict[str, Any]) -> Any:
    things = {name: value._thing if isinstance(value, ThingView) else value for name, value in names.items()}
    return worked_out(Formula(str(formula), None), scope.inner(things))


class FieldsView(ThingView):
    _thing: Fields

    @property
    def fields(self) -> list[View]:
        return fields_of(self._thing, self._lens)

    def _known(self) -> list[str]:
        return [*dir(self), *self._thing.rules.get("schema", self._thing.data)]


def fields_of(group: Fields, lens: Lens) -> list[View]:
    """Each field with its label and its shape, for a template that does not know the game."""
    ruleset, rules = group.record.ruleset, group.rules
    if "schema" in rules:
        names = {key: label_of(key, each) for key, each in rules["schema"].items() if not each.get("hidden")}
    elif kind := rules.get("keysrules", {}).get("kind"):
        keys = [each.id for each in group.record.every(kind)] if lens.is_blank else list(group.data)
        names = {key: ruleset.name_of(kind, key) for key in keys if lens._audience.may_see(kind, key)}
    else:
        names = {key: label_of(key) for key in rules.get("keysrules", {}).get("allowed", group.data)}
    return [_field(group, key, name, group.rules_for(key) or {}, lens) for key, name in names.items()]


def _field(group: Fields, key: str, name: str, rules: Rules, lens: Lens) -> View:
    item = rules["schema"] if rules["type"] == "list" else rules
    if item["type"] == "dict":
        shape = "group" if item is rules else "table"
    else:
        shape = {"holding": "held", "text": "text"}.get(item["type"], "tick" if rules["type"] == "boolean" else "line")
    return Plain(
        id=key,
        name=name,
        shape=shape,
        value=BLANK if lens.is_blank and shape != "group" else lens.view(group.member(key)),
        unit=rules.get("unit", ""),
        many=item is not rules,
        kind=item.get("kind") or item.get("keysrules", {}).get("kind"),
        columns=[Plain(id=part, name=label_of(part, each)) for part, each in item.get("schema", {}).items()],
    )


class Page(View):
    """What anything in a ruleset says about itself."""

    def __init__(self, kind: str, name: str, scope: Any, audience: Audience) -> None:
        self.kind, self.id = kind, name
        self._data: Map = audience.ruleset.entries[kind][name]
        self._scope, self._audience = scope, audience
        self.name = label_of(name, self._data)
        self.kind_name = label_of(kind, audience.ruleset.kinds.get(kind))
        self.anchor = f"{kind}.{name}"
        self.labels = tuple(self._data.get("labels", ()))
        self.source = str(self._data.get("source", ""))
        self.second_hand = bool(self._data.get("second_hand"))
        self.gm_only = bool(self._data.get("gm_only"))

    def _prose(self, key: str) -> Markup:
        place = self._data.place_of(key)
        return (
            markdown(filled(self._data, key, self._scope), place and Path(place.file))
            if key in self._data
            else Markup()
        )

    @property
    def sort_name(self) -> str:
        """Its name as an index files it: without case, accents or punctuation."""
        bare = "".join(each for each in unicodedata.normalize("NFD", self.name) if not unicodedata.combining(each))
        return to_id(bare).replace("_", " ")

    @property
    def summary(self) -> str:
        return filled(self._data, "summary", self._scope)

    @property
    def text(self) -> Markup:
        return self._prose("text")

    @property
    def gm_text(self) -> Markup:
        return self._prose("gm_text") if self._audience.is_gm else Markup()

    @property
    def incomplete(self) -> str:
        return filled(self._data, "incomplete", self._scope)

    @property
    def statements(self) -> list[View]:
        return []

    @property
    def examples(self) -> list[View]:
        from .examples import examples_of

        return examples_of(self._data, self.id if self.kind == "procedure" else None, self._audience)


def statement(sort: str, label: str, text: str, uses: Any = None) -> View:
    return Plain(sort=sort, label=label, text=text, uses=uses)


class EntryView(ThingView, Page):
    _thing: Entry

    def __init__(self, entry: Entry, lens: Lens) -> None:
        ThingView.__init__(self, entry, lens)
        Page.__init__(self, entry.kind, entry.id, entry.scope, lens._audience)
        self._parts = self._audience.ruleset.values_of(entry.kind)

    def __getitem__(self, name: str) -> Any:
        return BLANK if self._lens.is_blank and name in self._parts else super().__getitem__(name)

    def __str__(self) -> str:
        return self.name

    @property
    def value(self) -> Any:
        """Its main value."""
        return self[self._thing.main_value] if self._thing.main_value else None

    @property
    def held(self) -> bool:
        return bool(self._thing.held)

    @property
    def statements(self) -> list[View]:
        told = self._audience.told
        return [statement(each.sort, each.label, told(each.text), each.uses) for each in describe(self._thing)]

    def ask(self, formula: str, **names: Any) -> Any:
        return BLANK if self._lens.is_blank else self._lens.view(asked(formula, self._thing.scope, names))

    def _known(self) -> list[str]:
        own = self._audience.ruleset.schemas.fields(self.kind)
        return [*dir(self), *self._parts, *own, "level", "levels", "origin", "note", "abilities"]
