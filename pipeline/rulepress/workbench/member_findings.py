"""For a party's form, what the form of each of its members would point out."""

from collections.abc import Iterator

from ..actions import shaped
from ..record import Record, draft_of
from .forms.data import Placed
from .forms.findings import Findings
from .forms.records import RecordControls, tabs_of


def findings_of_members(party: Record) -> Iterator[tuple[Record, Findings]]:
    ruleset = party.ruleset
    for member in (each for each in (*party.characters, *party.opponents) if each.problems):
        data = shaped(member.data, ruleset.record_schema(member.type), ruleset)
        placed = Placed(data | {"record": member.type})
        record = Record(ruleset, draft_of(ruleset, placed.data, member.file), party)
        maker, tabs = RecordControls(record, placed, {}), tabs_of(record, data)
        yield member, Findings(maker, tabs, {name: maker.outline(tab, data) for name, tab in tabs.items()})
