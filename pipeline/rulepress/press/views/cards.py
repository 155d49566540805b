"""An entry sorted into the slots of its card. What no slot takes stays in the body, so nothing is lost."""

import re
from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ...formula import Formula, as_items, as_whole, condition_met, worked_out
from ...memo import cached_property
from ...reading import Map
from ...record import Entry
from ...words import say
from ..prose import markdown
from ..templating import View
from .entries import EntryView, Page
from .figures import Figure, Figures
from .plain import Plain
from .slots import usual_slots
from .strips import fits_a_row

# The most characters that each slot takes.
_BADGE, _SUBTITLE, _CELL, _NOTE = 6, 24, 30, 44
_USUAL_WIDTH = 57  # millimetres, on a poker card
_SLOTS = ("subtitle", "badge", "strip", "boxes", "in_full")
_AMOUNT = re.compile(r"([+−]\d+%?) (?!(?:or|to) [+−]?\d)(.+)", re.DOTALL)
_BONUS = re.compile(r"([+−]\d+) ([^,;.:]{1,14})\.?")


class CardView(View):
    def __init__(self, page: Page) -> None:
        self.entry = page
        ruleset = page._audience.ruleset
        is_entry = isinstance(page, EntryView)
        self._slots: Map = ruleset.rules_for_all(page.kind, page.id).get("card", Map()) if is_entry else Map()
        self._fields = ruleset.held_fields(page.kind) if is_entry else {}

    @cached_property
    def _statements(self) -> list[Any]:
        return self.entry._statements(apart=True) if isinstance(self.entry, EntryView) else self.entry.statements

    @cached_property
    def _figures(self) -> Figures | None:
        if not isinstance(self.entry, EntryView):
            return None
        said = {each.id: each for each in self._statements if each.sort == "field"}
        return Figures(self.entry, said, self._slots.get("figures", Map()))

    def figure(self, name: str) -> Figure | None:
        """A field, a value or one of its kind's figures, if it has one to show."""
        return self._figures[name] if self._figures else None

    @property
    def _reworded(self) -> dict[str, str]:
        """The fields that its kind's figures always word otherwise, as `d10` does a 10."""
        declared = self._slots.get("figures", Map()).items()
        names = (key for key, each in declared if "text" in each and not each.keys() & {"if", "use", "in_place_of"})
        fields = (key for key in names if key in self._fields and not self._fields[key].unit)
        return {key: figure.text for key in fields if (figure := self.figure(key))}

    def _fitting(self, names: Iterable[str], most: int) -> list[Figure]:
        return [each for name in names if (each := self.figure(name)) and len(each.text) <= most]

    def _usual(self, slot: str) -> list[str]:
        """The ids in a slot."""
        if slot in self._slots or not isinstance(self.entry, EntryView):
            return list(self._slots.get(slot, ()))
        taken = frozenset(name for each in _SLOTS for name in self._slots.get(each, ()))
        return usual_slots(self.entry._audience.ruleset, self.entry.kind, taken, frozenset(self._slots))[slot]

    @cached_property
    def subtitle(self) -> list[Figure]:
        return self._fitting(self._usual("subtitle"), _SUBTITLE)

    @property
    def subtitles(self) -> list[str]:
        """The subtitle in words, with the level at which she holds it."""
        entry, words = self.entry, [_titled(each) for each in self.subtitle]
        level = entry._thing.level if isinstance(entry, EntryView) and entry._thing.holding else 1
        return words + [say("level {level}", level=level)] * (level > 1)

    @property
    def original_name(self) -> str:
        """What it is, if she has given it a name of her own."""
        entry = self.entry
        if not isinstance(entry, EntryView) or entry.is_written_out:
            return ""
        name = entry._audience.ruleset.name_of(entry.kind, entry.id)
        return name if name != entry.name else ""

    @cached_property
    def badge(self) -> Figure | None:
        figures = (_unit_apart(each) for name in self._usual("badge") if (each := self.figure(name)))
        return next((each for each in figures if len(each.text) <= _BADGE), None)

    @cached_property
    def strip(self) -> list[Figure]:
        names = [name for name in self._usual("strip") if not (self.badge and name == self.badge.id)]
        found = [each for each in self._fitting(names, _CELL) if not each.is_flag]
        covered = {name for each in found for name in each.covers[1:]}
        found = [each for each in found if each.id not in covered]
        if "strip" not in self._slots:
            found = next(found[:count] for count in range(5, -1, -1) if fits_a_row(found[:count], _USUAL_WIDTH))
        return found + (list(self._bonuses.values()) if "bonuses" in names and len(self._bonuses) > 1 else [])

    @cached_property
    def _bonuses(self) -> dict[int, Figure]:
        """By their places among the statements."""
        plain = {at: _BONUS.fullmatch(each.text) for at, each in enumerate(self._statements) if each.sort == "effect"}
        return {at: Figure("bonuses", each[2], each[1]) for at, each in plain.items() if each}

    @cached_property
    def boxes(self) -> list[Figure]:
        """An ability that has uses has its boxes here too."""
        counted = [each for name in self._slots.get("boxes", ()) if (each := self.figure(name)) and each.number]
        abilities = (each for each in self._statements if each.sort == "ability" and each.uses)
        named = ((say("Uses") if each.label == self.entry.name else each.label, each) for each in abilities)
        return counted + [Figure(f"{each.id}_use", name, str(each.uses), int(each.uses)) for name, each in named]

    @property
    def columns(self) -> list[str]:
        """The ids of the figures in its kind's table."""
        usual = (name for slot in ("subtitle", "badge", "strip") for name in self._usual(slot) if name != "bonuses")
        return list(dict.fromkeys(self._slots.get("columns", usual)))

    @cached_property
    def _in_full(self) -> dict[str, tuple[Any, ...]]:
        entry = self.entry
        named = (name for name in self._slots.get("in_full", ()) if name in self._fields and self.figure(name))
        found = {name: as_items(entry._thing.member(name)) for name in named} if isinstance(entry, EntryView) else {}
        return {name: each for name, each in found.items() if all(isinstance(item, Entry) for item in each)}

    @cached_property
    def _placed(self) -> list[Figure]:
        return [*self.subtitle, *filter(None, [self.badge]), *self.strip, *self.boxes]

    @cached_property
    def _rest(self) -> list[Any]:
        covered = {*self._in_full, *(name for each in self._placed for name in each.covers)}
        return [
            each
            for at, each in enumerate(self._statements)
            if not (each.sort == "field" and each.id in covered) and not ("bonuses" in covered and at in self._bonuses)
        ]

    @property
    def lines(self) -> list[View]:
        """What it does, each with its `sort`, `label` and `text`, and the `amount` that leads it if one does."""
        found = [_line("reason", each.name, "; ".join(each.why) + ".") for each in self._placed if each.why]
        found += [_line(each.sort, each.label, each.text) for each in self._rest if each.sort != "field"]
        if isinstance(self.entry, EntryView):
            told = (each for items in self._in_full.values() for each in self.entry._lens.view(tuple(items)))
            found += [_line("ability", each.name, each.summary) for each in told]
        return found

    @property
    def notes(self) -> list[Figure]:
        """The short fields that no slot took. They share a line."""
        figures = (
            self.figure(each.id) or Figure(each.id, each.label, each.text)
            for each in self._rest
            if each.sort == "field"
        )
        return [each for each in figures if not self._is_long(each.id, each.text)]

    @property
    def afterwords(self) -> list[View]:
        """The long ones, which follow its text. Each has `label` and `text`."""
        long = (each for each in self._rest if each.sort == "field")
        return [
            Plain(id=each.id, label=each.label, text=self._prose(each.id, each.text))
            for each in long
            if self._is_long(each.id, (self.figure(each.id) or each).text)
        ]

    def _is_long(self, name: str, text: str) -> bool:
        return len(text) > _NOTE or "\n" in text or (name in self._fields and self._fields[name].type == "text")

    def _prose(self, name: str, text: str) -> Markup:
        if name in self._fields and self._fields[name].type == "text":
            place = self.entry._data.place_of(name)
            return markdown(text, place and Path(place.file))
        return Markup("<p>{}</p>").format(text)

    @property
    def is_wanted(self) -> bool:
        """Whether it gets a card without being asked for by name."""
        entry, figures = self.entry, self._figures
        if figures and figures.leniently(self._slots, lambda: condition_met(self._slots, figures.scope)) is False:
            return False
        if not isinstance(entry, EntryView) or entry._thing.note or entry._data.keys() & {"text", "gm_text", "picture"}:
            return True
        # A line of flavour is not enough for a rule that is not known, nor is a field that all of its kind have.
        has_summary = "summary" in entry._data and "incomplete" not in entry._data
        return has_summary or any(each.sort != "field" or each.id in entry._data for each in self._statements)

    @property
    def copies(self) -> int | None:
        if (figures := self._figures) is None or (formula := Formula.at(self._slots, "copies")) is None:
            return None
        return figures.leniently(self._slots, lambda: worked_out(formula, figures.scope, _count))


def _titled(figure: Figure) -> str:
    """A bare number or a yes says nothing without its name."""
    return (
        figure.name if figure.is_flag else f"{figure.name} {figure.text}" if figure.number is not None else figure.text
    )


def _unit_apart(figure: Figure) -> Figure:
    """A number too long for the badge leaves its unit with its name."""
    number, _, unit = " ".join(figure.text.split()).partition(" ")
    if figure.number is None or len(figure.text) <= _BADGE or not unit.isalpha():
        return figure
    bare = copy(figure)
    bare.name, bare.text = f"{figure.name} ({unit})", number
    return bare


def _count(value: Any) -> int | None:
    return None if value is None else max(as_whole(value), 0)


def _line(sort: str, label: str, text: str) -> View:
    led = _AMOUNT.fullmatch(text) if sort in ("effect", "situational") else None
    return Plain(
        sort=sort, label="" if sort == "effect" else label, amount=led[1] if led else "", text=led[2] if led else text
    )
