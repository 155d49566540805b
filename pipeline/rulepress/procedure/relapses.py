"""The GM's clearing of a condition holds only until its cause has passed, or has got worse."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..formula import Formula, Number, as_items, as_number, identity, worked_out
from ..problems import RulepressError
from ..reading import Map
from ..record import Record
from ..ruleset import play_of
from .changes import Change, change_to
from .participants import Participants


def conditions_in(record: Record, sort: Map, key: str) -> tuple[Any, ...]:
    """What one sort of condition has under `now`, `set_in` or `cleared_in`."""
    formula = Formula.at(sort, "set_in" if key == "now" and key not in sort else key)
    return as_items(formula.value(record.scope) or ()) if formula else ()


def with_relapses(
    before: Participants, changes: Sequence[Change], after: Participants
) -> tuple[tuple[Change, ...], Participants]:
    """Some changes and what comes of them, with those that forget each clearing which they have outdated."""
    made = tuple(changes)
    for key in dict.fromkeys(each.record for each in changes if each.record and each.record in after.drafts):
        for sort in play_of(after.ruleset, after.records[key].type).get("conditions", {}).values():
            with suppress(RulepressError):  # a fork may have taken away what its parent's formula names
                more = tuple(_outdated(before, after, key, sort))
                made, after = (*made, *more), after.after(more)
    return made, after


def _outdated(before: Participants, after: Participants, key: str, sort: Map) -> Iterator[Change]:
    for thing in conditions_in(after.records[key], sort, "cleared_in"):
        change = change_to(Formula(sort["cleared_in"]), after.records[key].scope, "remove", thing)
        if change and identity(thing) in map(identity, conditions_in(before.records[key], sort, "cleared_in")):
            old, new = (each.after([change]).records[key] for each in (before, after))  # as if it were not cleared
            was, now = _severity(old, sort, thing), _severity(new, sort, thing)
            if (now is not None and (was is None or now > was)) or not _is_given(new, thing):
                yield change


def _is_given(record: Record, thing: Any) -> bool:
    """By any sort, since several may share one list."""
    sorts = play_of(record.ruleset, record.type)["conditions"].values()
    return any(identity(thing) in map(identity, conditions_in(record, sort, "now")) for sort in sorts)


def _severity(record: Record, sort: Map, thing: Any) -> Number | None:
    """None if she is not in it."""
    for each in (each for each in conditions_in(record, sort, "now") if identity(each) == identity(thing)):
        scope = record.scope.inner({"this": each})
        return as_number(worked_out(Formula.at(sort, "severity"), scope, as_number, absent=0))
    return None
