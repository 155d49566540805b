"""One entry as the loader left it: who wrote each field, and what it does to a sample record."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..ids import to_id
from ..problems import Place, RulepressError, listed, suggest
from ..reading import Map, Seq
from ..record import Record, creation_fields, make_record, spending_keys, value_name
from ..ruleset import Ruleset
from ..schema import Rules, as_written, rules_inside
from .authorship import layer_at


class Resolved(NamedTuple):
    path: str  # such as bonuses.sneak
    value: Any
    layer: str  # its id
    place: Place | None


class Trial(NamedTuple):
    """A sample record with each entry of a kind in turn, and its choices left open."""

    given: dict[str, Any]  # the sample's fields
    names: dict[str, str]  # of the values that any of the entries moves
    without: dict[str, Any]
    with_each: dict[str, dict[str, Any]]


def find_entry(ruleset: Ruleset, word: str) -> tuple[str, str]:
    """An entry of any kind, built in or not. `race.zonkey` and `races/zonkey` name the kind too."""
    prefix, _, rest = word.replace("/", ".").removesuffix(".yaml").partition(".")
    if rest and any(to_id(prefix) in (kind, ruleset.plural(kind)) for kind in ruleset.entries):
        return (kind := ruleset.kind_called(prefix)), ruleset.require(kind, rest)
    found = [(kind, name) for kind in ruleset.entries if (name := ruleset.find(kind, word))]
    found = [each for each in found if each[1] == to_id(word)] or found
    found = [each for each in found if each[0] != "schema"] or found
    if len(found) > 1:
        raise RulepressError(f"'{word}' names several things. Say which: {listed(map('.'.join, found), 'or')}.")
    if not found:
        known = (name for entries in ruleset.entries.values() for name in entries)
        raise RulepressError(f"There is no entry called '{word}'.{suggest(to_id(word), known)}")
    return found[0]


def resolved_fields(ruleset: Ruleset, kind: str, name: str) -> list[Resolved]:
    def inside(value: Any, rules: Rules, path: str, place: Place | None) -> Iterator[Resolved]:
        if isinstance(value, Map) and value:
            for key, part in value.items():
                yield from inside(part, rules_inside(rules, key), f"{path}.{key}".lstrip("."), value.key_place(key))
        elif isinstance(value, Seq) and len({layer_at(ruleset, spot) for spot in value.spots}) > 1:
            for number, (item, spot) in enumerate(value.placed(), 1):
                yield field(item, rules_inside(rules), f"{path}[{number}]", spot)
        elif path:
            # A list that a patch has edited stands where its items do.
            is_moved = (
                isinstance(value, Seq) and value and layer_at(ruleset, value.spots[0]) != layer_at(ruleset, place)
            )
            yield field(value, rules, path, value.spots[0] if is_moved else place)

    def field(value: Any, rules: Rules, path: str, place: Place | None) -> Resolved:
        layer = layer_at(ruleset, place)
        return Resolved(path, as_written(value, rules), layer.id if layer else "", place)

    return list(inside(ruleset.entries[kind][name], ruleset.rules_of(kind), "", None))


def trial_of(ruleset: Ruleset, kind: str) -> Trial | None:
    """None unless some type of record holds exactly one entry of this kind."""
    holders = (
        (record_type, key)
        for record_type in ruleset.record_types
        if not ruleset.entries["record"].get(record_type, Map()).get("abstract")
        for key, rules in ruleset.own_fields(record_type).items()
        if rules["type"] == "holding" and rules.get("kind") == kind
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
    return Trial(given, {value: names[value] for value in order if value in names}, without, with_each)


def _even_sample(ruleset: Ruleset, record_type: str) -> dict[str, Any]:
    """Nothing but the points that creation spends, shared out evenly as far as they go."""
    given: dict[str, Any] = {}
    blank = Record.blank(ruleset, record_type)
    for path, rules in creation_fields(ruleset, record_type):
        if "spend" in rules and len(path) == 1:
            for score in range(100):
                spent = {str(path[0]): dict.fromkeys(spending_keys(blank, rules), score)}
                record = make_record(ruleset, {**given, **spent, "record": record_type})
                if path[0] not in record.draft.doubts:
                    try:
                        if record.ask(rules["spend"]) < 0:
                            break
                    except RulepressError:
                        break
                    given |= spent
    return given
