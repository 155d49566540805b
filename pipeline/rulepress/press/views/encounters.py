"""An encounter as it prints: who is in it, in turn order, and how dangerous it is."""

from ... import play
from ...formula import shown
from ...record import Record
from ..templating import View
from .audience import Audience
from .lens import Lens
from .plain import Plain
from .records import RecordView


class EncounterView(View):
    def __init__(self, table: Record, audience: Audience) -> None:
        assert table.encounter
        self._table, self._encounter, self._lens = table, table.encounter, Lens(audience)
        self.name, self.round = table.encounter.name, table.encounter.round
        self.notes = table.encounter.data.get("notes", "")

    @property
    def fighters(self) -> tuple[View, ...]:
        return tuple(self._lens.view(tuple(play.in_turn_order(self._table))))

    def initiative(self, fighter: RecordView | None) -> str | None:
        number = self._encounter.initiative_of(fighter._thing.draft.key) if fighter else None
        return None if number is None else shown(number)

    @property
    def danger(self) -> list[View]:
        return [
            Plain(
                targets=grid.targets,
                harm_name=grid.harm_name,
                rows=[
                    Plain(**row._asdict() | {"cells": [Plain(**cell._asdict()) for cell in row.cells]})
                    for row in grid.rows
                ],
            )
            for grid in play.danger_grids(play.danger(self._table))
        ]


def conditions_in_words(record: RecordView | None) -> list[str]:
    return [each.name for each in play.conditions_of(record._thing)] if record and not record.is_blank else []
