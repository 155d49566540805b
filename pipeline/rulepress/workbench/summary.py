"""A record's numbers, as the builder shows them beside her form."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..formula import shown
from ..record import Record, situational_words
from ..schema import label_of
from .wording import plural_name


class Figure(NamedTuple):
    id: str  # as `explain` takes it
    name: str
    text: str
    unit: str = ""


class Block(NamedTuple):
    """One kind's values: a row for each entry."""

    name: str
    columns: list[str]
    rows: list[tuple[str, list[Figure]]]


class Summary(NamedTuple):
    blocks: list[Block]
    figures: list[Figure]
    situational: list[str]


def summary_of(record: Record) -> Summary:
    values = record.values
    figures = [
        Figure(name, label_of(name, each), shown(record.explain(name).value), each.get("unit", ""))
        for name, each in record.ruleset.entries["value"].items()
        if name in values and not each.get("hidden") and values[name] != ()
    ]
    situational = [words for words, _ in situational_words(record, record.situational)]
    return Summary(list(_blocks(record, values)), figures, situational)


def _blocks(record: Record, values: dict[str, Any]) -> Iterator[Block]:
    ruleset = record.ruleset
    for kind in record.valued_kinds:
        declared = ruleset.values_of(kind)
        parts = {part: label_of(part, each) for part, each in declared.items() if not each.get("hidden")}
        main, rows = next(iter(declared)), []
        for entry in ruleset.entries[kind]:
            label = ruleset.name_of(kind, entry)
            ids = {entry if part == main else f"{entry}.{part}": name for part, name in parts.items()}
            if ids.keys() & values.keys():
                rows.append(
                    (label, [Figure(key, f"{label}, {name}", shown(values.get(key, ""))) for key, name in ids.items()])
                )
        if rows:
            yield Block(plural_name(ruleset, kind), list(parts.values()), rows)
