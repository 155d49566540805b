"""A record in few words, for an opponent's card in a game that the template knows nothing of."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, cast

from ...formula import shown
from ...record import listed_parts
from ...ruleset import play_of
from ...words import in_a_sentence, say
from ..templating import View
from .entries import EntryView
from .facts import in_short
from .plain import Plain
from .records import RecordView
from .sheets import Sheet
from .strips import fits_a_row

_LONGEST_FIGURE = 11  # letters
_FEW = 8  # entries, which are all listed


class StatBlock(View):
    """Its `figures` are the key numbers that fit a row of so many millimetres, or with no marks, all short values."""

    def __init__(self, record: RecordView, width: float = 57) -> None:
        self._record, self._ruleset = record, record._ruleset
        self._values = cast(list[Any], record.values)
        sheet = Sheet(record)
        self._scores: list[Any] = sheet.scores
        short = [value for value in self._values if len(shown(value.value)) <= _LONGEST_FIGURE]
        keys = {each.id for each in sheet.figures.key_numbers} | sheet.figures._maximums
        marked = [each for each in short if each.id in keys] if sheet.figures.key_numbers else []
        while marked[1:] and not fits_a_row(map(_figure, marked), width):
            marked.pop()
        self.figures = marked or short
        self.values = [each for each in self._values if each not in self.figures]

    @property
    def scores(self) -> list[View]:
        """As the sheet has them. Of many `entries`, only those that are not like the `others` are `listed`."""
        return [Plain(**vars(kind), **self._sifted(kind)) for kind in self._scores]

    def _sifted(self, kind: Any) -> dict[str, Any]:
        entries = [each for each in kind.entries if each[kind.main.id] is not None]
        usual = {each.id: self._usual(kind, each) for each in entries}
        others, count = Counter(usual.values()).most_common(1)[0] if usual else ("", 0)
        if len(entries) <= _FEW or 2 * count <= len(entries):
            return {"listed": entries, "others": ""}
        return {"listed": [each for each in entries if usual[each.id] != others], "others": others}

    def _usual(self, kind: Any, entry: Any) -> str:
        """Its number, or the name of that number if it only repeats that of the entry that it leans on."""
        value, aside = entry[kind.main.id], kind.asides[entry.id]
        for other in self._scores:
            if isinstance(aside, EntryView) and other.id == aside.kind and aside[other.main.id] == value:
                return say("{owner} {part}", owner=in_a_sentence(other.name), part=in_a_sentence(other.main.name))
        return shown(value) if isinstance(value, bool) else str(value)

    @property
    def fields(self) -> list[View]:
        """Those that nothing else on the card has said. The parts of `state` stand by themselves."""
        scored, found = {each.id for each in self._scores}, list[Any]()
        fields: list[Any] = self._record.fields
        for field in fields:
            if field.id == "state" and field.shape == "group":
                found += self._state(field)
            elif field.shape != "held" and not (field.shape == "group" and field.kind in scored):
                found += [] if field.id in self._repeated else [field]
        return [each for each in found if each.value]

    @property
    def _repeated(self) -> set[str]:
        """The paths of the fields that a value or a condition says again."""
        formulas = {str(self._record._values[each.id].get("formula", "")).strip() for each in self._values}
        conditions = play_of(self._ruleset, self._record.type).get("conditions", {}).values()
        return formulas | {str(each.get("set_in", "")) for each in conditions}

    def _state(self, state: Any) -> Iterator[View]:
        printed, repeated = {each.id: each.value for each in self._values}, self._repeated
        for part in state.value.fields:
            starts = self._record._own_fields["state"].inside(part.id).starts
            is_full = starts and starts.text in printed and printed[starts.text] == part.value
            if not is_full and f"state.{part.id}" not in repeated:
                yield part

    @property
    def held(self) -> list[View]:
        """Each `entry` with her `numbers` for it and its `statements`. Those with numbers come first."""
        scored = {each.id for each in self._scores}
        entries: Any = self._record.held(written_out=True)
        rows: list[Any] = []
        for entry in entries:
            parts = {} if entry.kind in scored else listed_parts(self._ruleset, entry.kind)
            numbers = [Plain(name=name, value=entry[part]) for part, name in parts.items() if entry[part] is not None]
            rows.append(Plain(entry=entry, numbers=numbers, statements=in_short(entry)))
        return sorted(rows, key=lambda each: not each.numbers)


def _figure(value: Any) -> View:
    return Plain(name=value.name, text=f"{value.value} {value.unit}".strip())
