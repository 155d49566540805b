"""A sample record with each entry of a kind in turn, to set them side by side."""

from dataclasses import replace
from typing import Any, NamedTuple

from ..problems import RulepressError
from ..reading import Map
from ..record import Record, creation_fields, make_record, spending_keys, value_name
from ..ruleset import Ruleset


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
    given = _even_sample(ruleset, record_type)

    def sample(**more: str) -> Record:
        record = make_record(ruleset, {**given, "record": record_type, **more})
        return Record(ruleset, replace(record.draft, sketch=True))

    bare = sample()
    records = {entry.id: sample(**{key: entry.id}) for entry in bare.every(kind)}
    without, with_each = bare.values, {name: record.values for name, record in records.items()}
    names = {
        value: value_name(record, value)
        for name, record in records.items()
        for value in with_each[name]
        if "." not in value
        and with_each[name][value] != without.get(value)
        and not ruleset.entries["value"].get(value, Map()).get("hidden")
    }
    order = dict.fromkeys(value for each in with_each.values() for value in each)
    return Lineup(given, {value: names[value] for value in order if value in names}, without, with_each)


def _even_sample(ruleset: Ruleset, record_type: str) -> dict[str, Any]:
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
