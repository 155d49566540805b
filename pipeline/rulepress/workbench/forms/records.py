"""A record's form. Beside her schema it knows her: what she may take, what she is asked, and what is left to spend."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from ...actions import Data, asked_choices, descriptions, text_of
from ...formula import Group, as_number, identity, shown
from ...problems import RulepressError
from ...reading import FieldPath, at_path, plain
from ...record import (
    Choice,
    Entry,
    Holding,
    Record,
    choice_words,
    creation_fields,
    describe,
    left_to_pick,
    obstacles_at,
)
from ...schema import ANYTHING, Field, GroupField, HoldingField
from ..bench import view
from .controls import Control, Controls, Option, as_text, item_label, with_strays
from .data import Placed, item_id
from .settings import explain_settings

_SHOWN_ELSEWHERE = ("name", "ruleset", "record", "format", "choices")
_FOR_THE_GM = ("adjustments", "waivers", "cards_drawn")


class Tab(NamedTuple):
    name: str
    keys: list[str]


def tabs_of(record: Record, data: Data) -> dict[str, Tab]:
    """Creation first, then the plain fields, then each group of fields. Together they have every field."""
    fields = record.ruleset.record_schema(record.type).fields
    asked = (path for path, field in creation_fields(record.ruleset, record.type) if not field.each.overrides)
    creation = list(dict.fromkeys(str(path[0]) for path in asked))
    rest = [key for key in {**fields, **data} if key not in (*creation, *_SHOWN_ELSEWHERE, *_FOR_THE_GM)]
    groups = [key for key in rest if type(fields.get(key)) is GroupField]
    options = ["options"] * (record.type == "party" and bool(record.ruleset.option_fields))
    tabs = {
        "creation": Tab("Creation", creation),
        "details": Tab("Details", [key for key in rest if key not in (*groups, "options")]),
        **{f"group-{key}": Tab(fields[key].label(key), [key]) for key in (*groups, *options)},
        "gm": Tab("GM’s changes", [*_FOR_THE_GM]),
    }
    return {name: tab for name, tab in tabs.items() if tab.keys}


def answers_at(choice: Choice, placed: Placed) -> FieldPath:
    """Where a choice's answers are in the form, which may hold slips that the record has left out."""
    if len(choice.path) == 2:
        return choice.path
    return (*_held_at(choice.entry.held[0], placed), "choices", choice.id)


def _held_at(holding: Holding, placed: Placed) -> FieldPath:
    return placed.path_of(holding.place)[:-1]


class RecordControls(Controls):
    """Of the long lists, only the one at `browsing` is laid open to pick from."""

    def __init__(
        self, record: Record, placed: Placed, files: Mapping[str, list[Option]], browsing: FieldPath = ()
    ) -> None:
        super().__init__(record.ruleset)
        self.record, self.placed, self.files, self.browsing = record, placed, files, browsing
        self.choices = list(asked_choices(record))
        self.left = left_to_pick(record)
        self.is_outline = self.has_every_key = False
        self.held: tuple[Entry, ...] = ()
        with suppress(RulepressError):
            self.held = record.held()

    def tab(self, tab: Tab, data: Data) -> list[Control]:
        fields = self.ruleset.record_schema(self.record.type).fields
        return [self.field(fields.get(key, ANYTHING), (key,), data.get(key)) for key in tab.keys]

    def outline(self, tab: Tab, data: Data) -> list[Control]:
        """A tab that is not drawn: its controls can be found and counted, and offer nothing."""
        outliner = copy(self)
        outliner.is_outline = True
        return outliner.tab(tab, data)

    def fill_map(self, control: Control, value: dict[str, Any]) -> None:
        """One whom no rule of creation binds may be given what she lacks, such as a racial skill, by naming it."""
        maker = copy(self)
        maker.has_every_key = self.record.is_exempt and len(control.path) == 1
        Controls.fill_map(maker, control, value)

    def options(self, rules: Field) -> list[Option] | None:
        if rules.kind and rules.kind in self.ruleset.kinds and not self.has_every_key:
            with suppress(RulepressError):
                return [Option(entry.id, entry.label) for entry in self.record.every(rules.kind)]
        return super().options(rules)

    def usual(self, rules: Field, path: FieldPath) -> str:
        if rules.starts:
            with suppress(RulepressError):
                return shown(rules.starts.value(self.record.scope))
        return super().usual(rules, path)

    def few_fields(self, path: FieldPath) -> int:
        """Only the items of a list are short of room."""
        return super().few_fields(path) if any(isinstance(step, int) for step in path) else sys.maxsize

    def field(self, rules: Field, path: FieldPath, value: Any, label: str | None = None) -> Control:
        control = super().field(rules, path, value, label)
        if control.widget == "lines" and path[0] in self.files:
            control.widget, control.value = "checks", value or []
            control.help = "" if self.files[str(path[0])] else "There are none in this folder yet."
            control.options = with_strays(self.files[str(path[0])], control.value)
        elif control.widget == "map" and path == ("options",):
            self._fill_options(control, value or {})
        elif rules.spend:
            with suppress(RulepressError):
                points = as_number(rules.spend.value(self.record.scope))
                control.badge = f"{shown(points)} left" if points >= 0 else f"{shown(-points)} over"
        elif path in self.left and rules.type in ("list", "dict"):
            control.badge = f"{left} left" if (left := self.left[path][1]) > 0 else ""
        return control

    def _fill_options(self, control: Control, value: Data) -> None:
        """Every ruling that a table can settle its own way, with the question that it answers."""
        offered = self.ruleset.option_fields
        lasting = view().rules_in(self.ruleset.folder).usable()  # the party's own is made afresh for each request
        control.widget, control.children = "group", [each for each in control.children if each.path[1] not in offered]
        for name, rules in offered.items():
            usual = None if name in value else self.ruleset.options.get(name)
            asked = replace(
                rules, description=text_of(self.ruleset, "ruling", name, "question"), required=False, default=usual
            )
            label = self.ruleset.name_of("ruling", name)
            control.children.append(self.field(asked, ("options", name), value.get(name), label))
            explain_settings(lasting, control.children[-1])

    # Held entries

    def fill_holding(self, control: Control, value: dict[str, Any]) -> None:
        self._fill_picker(control, control.rules, [(control.path, value)] if value else [])

    def fill_list(self, control: Control, value: list[Any]) -> None:
        each = control.rules.each
        if each.type == "holding":
            self._fill_picker(control, each, [((*control.path, index), item) for index, item in enumerate(value)])
        else:
            super().fill_list(control, value)

    def _fill_picker(self, control: Control, rules: Field, items: list[tuple[FieldPath, Any]]) -> None:
        control.widget = "picker"
        control.children = [self._listed(rules, path, item) for path, item in items]
        if self.is_outline:
            return
        if rules.overrides:
            control.blank = {}
            if control.path != self.browsing:
                control.unlisted = len(self.ruleset.entries.get(rules.kind or "", ()))
                return
        is_counted = isinstance(rules, HoldingField) and rules.is_counted
        listed = {item_id(item) for _, item in items}
        kinds = [rules.kind] if rules.kind else list(self.ruleset.kinds)
        offers = [
            Option(
                name if rules.kind else f"{kind}.{name}",
                words.name,
                words.summary,
                self._obstacle(self.record.entry(kind, name), control.path, name in listed, is_counted=is_counted),
                words.gist,
                words.group,
            )
            for kind in kinds
            for name, words in descriptions(self.ruleset, kind).items()
        ]
        if rules.overrides:  # in a long list, what she can take comes first
            offers = [offer._replace(group="Not open to her yet") if offer.obstacle else offer for offer in offers]
        control.options = sorted(offers, key=lambda offer: (rules.overrides and bool(offer.obstacle), offer.group))

    def _obstacle(self, entry: Entry, path: FieldPath, is_listed: bool, *, is_counted: bool) -> str:
        try:
            if not is_counted and (is_listed or (entry.held and entry.data.get("levels", 1) == 1)):
                return "Already taken."
            return " ".join(obstacles_at(self.record, path, entry))
        except RulepressError as error:
            return error.problems[0].message

    def _listed(self, rules: Field, path: FieldPath, item: Any) -> Control:
        if rules.overrides and isinstance(item, dict) and "id" not in item:
            return self._written_out(rules, path, item)
        at_path_ = (each for each in self.held if each.held[0].path and _held_at(each.held[0], self.placed) == path)
        entry = next(at_path_, None)
        control = self._held(entry, path) if entry else Control("held", path, shown(item_id(item)))
        control.removable = True
        return control

    def _written_out(self, rules: Field, path: FieldPath, item: Data) -> Control:
        assert isinstance(rules, HoldingField)
        own = {
            key: each
            for key, each in rules.fields.items()
            if key == "note" or (key in rules.parts_given and not (each.hidden and key != "count"))
        }
        label = item_label(item, path[-1] if isinstance(path[-1], int) else 0)
        control = Control("group", path, label, rules=replace(rules, fields=own), removable=True)
        self.fill_group(control, item, self.few_fields(path))
        return control

    def _overrides(self, control: Control, entry: Entry, rules: HoldingField, said: Data) -> None:
        """Her count, and whatever she has changed. The rest is folded away, with the entry's own values to go by."""
        listed = self.ruleset.entries[entry.kind][entry.id]
        for key, each in rules.fields.items():
            if key in rules.parts_given and (key in said or key == "count" or not each.hidden):
                usual = entry.label if key == "name" else plain(listed.get(key, each.default))
                child = self.field(replace(each, default=usual, starts=None), (*control.path, key), said.get(key))
                if child.widget == "checks" and key not in said:
                    child.value = list(usual or ())
                (control.children if key in said or key == "count" else control.folded).append(child)

    def _held(self, entry: Entry, path: FieldPath | None) -> Control:
        """An entry that she holds, with its questions, and inside it whatever came with it and asks more."""
        holding = entry.held[0]
        control = Control("held", path or ("granted", entry.kind, entry.id), entry.label)
        with suppress(RulepressError):
            control.help = entry.text("summary")
            control.value = [] if self.is_outline else [each for each in describe(entry) if each.sort != "choice"]
        if path:
            said = at_path(self.placed.data, path)
            own_parts = holding.field.parts_given if holding.field else set()
            if "level" not in own_parts and ((levels := entry.data.get("levels", 1)) > 1 or "level" in said):
                rules = Field("integer", min=1, max=levels, default=1)
                control.children.append(self.field(rules, (*path, "level"), said.get("level")))
            if holding.field:
                self._overrides(control, entry, holding.field, said)
            control.note = self.field(Field("string"), (*path, "note"), said.get("note"), f"Note on {entry.label}")
        control.children += [self._choice(each) for each in self.choices if each.entry.holding is holding]
        for given in (each for each in self.held if each.held[0].giver is holding and not each.held[0].also_listed):
            inner = self._held(given, given.held[0].path and _held_at(given.held[0], self.placed))
            control.children += [inner] * bool(inner.children or inner.note)
        return control

    def _choice(self, choice: Choice) -> Control:
        path = answers_at(choice, self.placed)
        control = Control("checks", path, choice.name)
        control.value = [as_text(identity(each)) for each in choice.answers]
        try:
            options = [self._answer(choice, option) for option in (() if self.is_outline else choice.options)]
        except RulepressError as error:
            options, control.problems = [], error.problems
        control.options = with_strays(options, control.value)
        control.badge = f"{len(control.value)} of {choice.pick}" + ", optional" * choice.optional
        with suppress(RulepressError):
            control.help = choice_words(choice.entry, choice.id)
        if choice.pick == 1 or choice.repeat:
            control.widget = "slots"
            control.value += [""] * (choice.pick - len(control.value))
        return control

    def _answer(self, choice: Choice, option: Any) -> Option:
        note = str(option.parts.get("text", "")) if isinstance(option, Group) else ""
        takes_it = isinstance(option, Entry) and choice.grants and not option.held
        return Option(
            as_text(identity(option)),
            shown(option),
            note,
            " ".join(obstacles_at(self.record, choice.path, option)) if takes_it else "",
        )
