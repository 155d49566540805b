"""Read what a record's type says under `play`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..formula import Scope, condition_met, for_each, selector_of
from ..problems import RulepressError
from ..reading import Map
from ..record import Record
from ..ruleset import play_of


def written_for(record: Record, key: str) -> Any:
    return play_of(record.ruleset, record.type).get(key, Map())


def scopes_of(record: Record, written: Map) -> list[Scope]:
    """One for each item of its `for_each`, or else the record's own, where its `if` holds."""
    selector = selector_of(written["for_each"]) if "for_each" in written else None
    return [scope for scope in for_each(selector, record.scope) if condition_met(written, scope)]


@contextmanager
def if_it_still_holds(record: Record, written: Map) -> Iterator[None]:
    """A fork may have taken away what its parent's formula names, and a faulty file may lack it."""
    try:
        yield
    except RulepressError:
        if not record.ruleset.inherits(written.place) and not record.draft.problems:
            raise
