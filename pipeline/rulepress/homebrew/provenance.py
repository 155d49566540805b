"""One entry as the loader left it: who wrote each field."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..ids import to_id
from ..problems import Place, RulepressError, listed, no_such
from ..reading import Map, Seq
from ..ruleset import Ruleset
from ..schema import Field, as_written


class Resolved(NamedTuple):
    path: str  # such as bonuses.sneak
    value: Any
    layer: str  # its id
    place: Place | None


def find_entry(ruleset: Ruleset, word: str) -> tuple[str, str]:
    """An entry of any kind, built in or not. `race.zonkey` and `races/zonkey` name the kind too."""
    prefix, _, rest = word.replace("/", ".").removesuffix(".yaml").partition(".")
    if rest and any(to_id(prefix) in (kind, ruleset.plural(kind)) for kind in ruleset.entries):
        return (kind := ruleset.kind_called(prefix)), ruleset.require(kind, rest)
    found = ruleset.find_among(ruleset.entries, word)
    found = [each for each in found if each[1] == to_id(word)] or found
    found = [each for each in found if each[0] != "schema"] or found
    if len(found) > 1:
        raise RulepressError(f"'{word}' names several things. Say which: {listed(map('.'.join, found), 'or')}.")
    if not found:
        known = (name for entries in ruleset.entries.values() for name in entries)
        raise RulepressError([no_such("entry", word, known)])
    return found[0]


def resolved_fields(ruleset: Ruleset, kind: str, name: str) -> list[Resolved]:
    def inside(value: Any, rules: Field, path: str, place: Place | None) -> Iterator[Resolved]:
        if isinstance(value, Map) and value:
            for key, part in value.items():
                yield from inside(part, rules.inside(key), f"{path}.{key}".lstrip("."), value.key_place(key))
        elif isinstance(value, Seq) and len({ruleset.layer_at(spot) for spot in value.spots}) > 1:
            for number, (item, spot) in enumerate(value.placed(), 1):
                yield field(item, rules.each, f"{path}[{number}]", spot)
        elif path:
            # A list that a patch has edited stands where its items do.
            is_moved = isinstance(value, Seq) and value and ruleset.layer_at(value.spots[0]) != ruleset.layer_at(place)
            yield field(value, rules, path, value.spots[0] if is_moved else place)

    def field(value: Any, rules: Field, path: str, place: Place | None) -> Resolved:
        layer = ruleset.layer_at(place)
        return Resolved(path, as_written(value, rules), layer.id if layer else "", place)

    return list(inside(ruleset.entries[kind][name], ruleset.schema_of(kind, name), "", None))
