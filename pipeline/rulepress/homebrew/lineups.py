"""A sample record with each entry of a kind in turn, to set them side by side."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ..problems import RulepressError
from ..reading import Map
from ..record import Record, creation_fields, make_record, spending_keys, value_name
from ..ruleset import Ruleset, per_ruleset
from .consequences import Shift


class Lineup(NamedTuple):
    """A sample record with each entry of a kind in turn, and its choices left open."""

    given: dict[str, Any]  # the sample's fields
    names: dict[str, str]  # of the values that any of the entries moves
    without: dict[str, Any]
    with_each: dict[str, dict[str, Any]]


def lineup_of(ruleset: Ruleset, kind: str) -> Lineup | None:
    """None unless some type of record holds exactly one entry of this kind."""
    holders = (
        (record_type, key)
        for record_type in ruleset.concrete_types
        for key, rules in ruleset.own_fields(record_type).items()
        if rules.type == "holding" and rules.kind == kind
    )
    if (holder := next(holders, None)) is None:
        return None
    record_type, key = holder
    given, bare = _even_points(ruleset, record_type), even_sample(ruleset, record_type)
    records = {entry.id: even_sample(ruleset, record_type, {key: entry.id}) for entry in bare.every(kind)}
    without, with_each = bare.values, {name: record.values for name, record in records.items()}
    names = {
        value: value_name(record, value)
        for name, record in records.items()
        for value in with_each[name]
        if _is_shown(ruleset, value) and with_each[name][value] != without.get(value)
    }
    order = dict.fromkeys(value for each in with_each.values() for value in each)
    return Lineup(given, {value: names[value] for value in order if value in names}, without, with_each)


def even_sample(ruleset: Ruleset, record_type: str, more: Mapping[str, Any] = {}) -> Record:
    """Of that type, or of the first that is like it."""
    concrete = next((each for each in ruleset.concrete_types if record_type in ruleset.lineage(each)), None)
    if concrete is None:
        return Record.blank(ruleset)
    record = make_record(ruleset, {**_even_points(ruleset, concrete), "record": concrete, **more})
    return Record(ruleset, replace(record.draft, sketch=True))


def sample_shifts(ruleset: Ruleset, kind: str, name: str) -> list[Shift]:
    """The numbers of a sample that move when she takes an entry, with its choices left open."""
    for record_type in ruleset.concrete_types:
        for key, rules in ruleset.own_fields(record_type).items():
            if rules.each.type == "holding" and rules.each.kind == kind:
                held = {key: {"id": name} if rules.type == "holding" else [{"id": name}]}
                old, record = even_sample(ruleset, record_type).values, even_sample(ruleset, record_type, held)
                moved = (
                    each for each, value in record.values.items() if value != old.get(each) and _is_shown(ruleset, each)
                )
                return [Shift(each, value_name(record, each), old.get(each), record.values[each]) for each in moved]
    return []


def _is_shown(ruleset: Ruleset, value: str) -> bool:
    return "." not in value and not ruleset.entries["value"].get(value, Map()).get("hidden")


@per_ruleset
def _even_points(ruleset: Ruleset, record_type: str) -> dict[str, Any]:
    """Nothing but the points that creation spends, shared out evenly as far as they go."""
    given: dict[str, Any] = {}
    blank = Record.blank(ruleset, record_type)
    for path, rules in creation_fields(ruleset, record_type):
        if rules.spend and len(path) == 1:
            for score in range(100):
                spent = {str(path[0]): dict.fromkeys(spending_keys(blank, rules), score)}
                record = make_record(ruleset, {**given, **spent, "record": record_type})
                if path[0] not in record.draft.doubts:
                    try:
                        if rules.spend.value(record.scope) < 0:
                            break
                    except RulepressError:
                        break
                    given |= spent
    return given
