"""An entry taken apart, for a template that sets some of its fields in columns and must still print the rest."""

from typing import Any

from ...formula import Recipe, shown
from ...record import describe, measured
from ..templating import View
from .entries import EntryView
from .lens import Lens
from .plain import Plain


class Facts(View):
    """`cells` has the fields that the entry states, by id, in words but without their units."""

    def __init__(self, entry: EntryView) -> None:
        self.entry, thing = entry, entry._thing
        fields = thing.record.ruleset.fields_of(thing.kind, thing.id)
        self.cells: dict[str, str] = {}
        self._statements = describe(thing)
        for at, each in enumerate(self._statements):
            if each.sort == "field":
                field = fields[each.id]
                value = thing.member(each.id) if field.type == "dice" or field.is_number else None
                unit = f" {field.unit}" if field.unit else ""
                self.cells[each.id] = each.text.removesuffix(unit)
                if isinstance(value, Recipe):  # a list has no room for the least and the most that dice can give
                    self.cells[each.id] = shown(value)
                    self._statements[at] = each._replace(text=shown(value) + unit)
                elif value is not None and not each.text.endswith(unit):  # a column has one unit for all
                    self.cells[each.id] = shown(value)

    def value(self, name: str) -> Any:
        """A field's value. Through the entry, a group of fields would be as blank as a form."""
        return Lens(self.entry._audience).view(self.entry._thing.member(name))

    def besides(self, *placed: str) -> list[View]:
        """Its statements, less those of the fields that have a place already."""
        return [Plain(**each._asdict()) for each in self._statements if each.sort != "field" or each.id not in placed]


def in_short(entry: EntryView) -> list[Any]:
    """Its statements, without the least and the most that its dice can give."""
    thing = entry._thing
    fields = thing.record.ruleset.held_fields(thing.kind)
    told: list[Any] = entry.statements
    for each in told:
        if each.sort == "field" and each.id in fields and isinstance(dice := thing.member(each.id), Recipe):
            each.text = measured(thing.record.ruleset, shown(dice), fields[each.id].unit)
    return told
