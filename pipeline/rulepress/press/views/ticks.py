"""What a kind says under `sheet`: the boxes beside its entries, and whether she needs a table of them."""

from collections.abc import Iterable
from typing import Any

from ...formula import Scope, condition_met
from ...problems import RulepressError
from ...reading import Map
from ...ruleset import Ruleset
from ...schema import label_of
from .entries import EntryView
from .plain import Plain
from .records import RecordView


def sheet_rules(ruleset: Ruleset, kind: str | None) -> Any:
    return ruleset.kinds.get(kind or "", Map()).get("sheet", Map())


def holds(record: RecordView, written: Map, scope: Scope) -> bool:
    """A fork may have taken away what its parent's formula names, and another type of record may lack it."""
    try:
        return condition_met(written, scope)
    except RulepressError:
        thing = record._thing
        if thing.ruleset.inherits(written.place_of("if")) or thing.draft.problems or thing.type != "character":
            return False
        raise


def ticks_of(record: RecordView, kind: str, entries: Iterable[EntryView]) -> list[Any]:
    """Each has the entries that are ticked as its `value`, as one of her lists would."""
    asked = [] if record.is_blank else list(entries)
    return [
        Plain(
            id=key,
            name=label_of(key, tick),
            beside=tick.get("beside", ""),
            value=tuple(each for each in asked if holds(record, tick, each._thing.scope)),
        )
        for key, tick in sheet_rules(record._ruleset, kind).get("ticks", {}).items()
    ]
