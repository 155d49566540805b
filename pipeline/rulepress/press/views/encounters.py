"""An encounter as it prints: who is in it, in turn order, and how dangerous it is."""

from collections import Counter
from collections.abc import Iterable

from ... import play
from ...formula import shown
from ...record import Record
from ...ruleset import play_of
from ...schema import label_of
from ..templating import View
from .audience import Audience
from .lens import Lens
from .plain import Plain
from .records import RecordView

_MOST_COLUMNS = 4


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


class Glances(View):
    """What `play: glance` shows of some records. What most of them have gets one of the `headings`."""

    def __init__(self, audience: Audience, records: Iterable[RecordView]) -> None:
        self._facts = {id(each._thing): play.glance(each._thing)[0].facts for each in records}
        counts = Counter(name for facts in self._facts.values() for name in facts)
        written = play_of(audience.ruleset, "character").get("glance", {}).items()
        always = [label_of(key, each) for key, each in written if "if" not in each]
        shared = [name for name, count in counts.items() if 2 * count > len(self._facts)]
        self.headings = (shared if self._facts else always)[:_MOST_COLUMNS]

    def of(self, record: RecordView | None) -> dict[str, str]:
        return self._facts.get(id(record._thing), {}) if record else {}

    def others(self, record: RecordView | None) -> list[str]:
        """Those that have no column, in words."""
        return [f"{name}: {text}" for name, text in self.of(record).items() if name not in self.headings]


def conditions_in_words(record: RecordView | None) -> list[str]:
    return [each.name for each in play.conditions_of(record._thing)] if record and not record.is_blank else []
