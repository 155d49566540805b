"""A kind's entries as a list that is sifted and sorted by their own fields."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ..actions import Description, descriptions
from ..formula import Recipe, as_items, as_number, is_numeric, shown
from ..homebrew import midway
from ..ids import loosely
from ..problems import RulepressError
from ..record import Record
from ..ruleset import Ruleset, per_ruleset
from ..schema import label_of

_MOST_CHOICES = 40
_MOST_SIEVES = 6
_SORTABLE = ("integer", "number", "dice", "entry", "id", "boolean", "formula")


class Reading(NamedTuple):
    """What one entry has in one field."""

    words: tuple[str, ...]
    order: Any


class Facet(NamedTuple):
    id: str
    name: str
    readings: dict[str, Reading]  # by entry
    is_sortable: bool

    @property
    def is_of_numbers(self) -> bool:
        return any(each.order[0] == 0 for each in self.readings.values())

    @property
    def choices(self) -> list[str]:
        ordered = sorted(self.readings.values(), key=lambda each: each.order)
        return list(dict.fromkeys(word for each in ordered for word in each.words))


def _reading(value: Any) -> Reading:
    words = tuple(map(shown, as_items(value)))
    if isinstance(value, Recipe):
        value = midway(value)
    is_a_number = is_numeric(value) and not hasattr(value, "kind")
    return Reading(words, (0, as_number(value), "") if is_a_number else (1, 0, loosely(" ".join(words))))


@per_ruleset
def facets_of(ruleset: Ruleset, kind: str) -> dict[str, Facet]:
    """The fields in which its entries differ."""
    fields = ruleset.kind_fields(kind) if kind in ruleset.kinds else {}
    found = {}
    for key, rules in fields.items():
        readings = {}
        for name, data in ruleset.entries[kind].items() if rules.each.type in _SORTABLE and not rules.hidden else ():
            with suppress(RulepressError):
                if data.get(key, rules.default) not in (None, []):
                    readings[name] = _reading(Record.subject_of(ruleset, kind, name).entry(kind, name).member(key))
        found[key] = Facet(key, rules.label(key), readings, rules.type in _SORTABLE)
    labelled = {name: data.get("labels") for name, data in ruleset.entries[kind].items() if kind != "schema"}
    labels = {name: _reading(tuple(map(label_of, own))) for name, own in labelled.items() if own}
    found["labels"] = Facet("labels", "Label", labels, is_sortable=False)
    return {key: each for key, each in found.items() if len(each.choices) > 1}


def sieves_of(ruleset: Ruleset, kind: str) -> list[Facet]:
    """Those that have few enough choices to pick from, words before numbers, and the most widely used first."""
    few = (each for each in facets_of(ruleset, kind).values() if len(each.choices) <= _MOST_CHOICES)
    return sorted(few, key=lambda each: (each.is_of_numbers, -len(each.readings)))[:_MOST_SIEVES]


def shelved(ruleset: Ruleset, kind: str, wanted: Mapping[str, str], order: str) -> list[Description]:
    """`order` is a field or `name`, with `-` before it for the highest first. Those that lack the field come last."""
    facets, entries = facets_of(ruleset, kind), list(descriptions(ruleset, kind).values())
    for facet, word in ((facets[key], word) for key, word in wanted.items() if word and key in facets):
        entries = [each for each in entries if each.id in facet.readings and word in facet.readings[each.id].words]
    if order == "name":
        return sorted(entries, key=lambda each: loosely(each.name))
    if (by := facets.get(order.removeprefix("-"))) is None:
        return sorted(entries, key=lambda each: each.group)
    known = (each for each in entries if each.id in by.readings)
    ordered = sorted(known, key=lambda each: by.readings[each.id].order, reverse=order.startswith("-"))
    return ordered + [each for each in entries if each.id not in by.readings]
