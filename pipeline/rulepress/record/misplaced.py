"""Where a line of a record's file goes, when it takes the rules to know: a score, or the answer to a choice."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from ..ruleset import Ruleset
from ..schema import Fault, GroupField, HoldingField, MapField, groups_in, homes_of, it_goes, strays_in, unknown_field


def redirected(ruleset: Ruleset, schema: GroupField, fault: Fault, typed: Mapping[str, Any]) -> Fault:
    """`typed` is the top level of her file, with its unknown fields."""
    path, problem = fault
    if problem.code != "unknown_field" or homes_of(key := str(path[-1]), schema):
        return fault
    advice = next(_advice(ruleset, schema, key, isinstance(schema.at(path[:-1]), HoldingField)), None)
    if not advice and len(path) == 1:
        advice = strays_in(typed.get(key), schema, schema, partial(_as_a_key, ruleset, schema))
    return (path, unknown_field(key, problem.place, advice=advice)) if advice else fault


def _as_a_key(ruleset: Ruleset, schema: GroupField, key: str) -> list[tuple[str, ...]]:
    """Where an entry's name is a key, as `STR` is under `attributes`."""
    keyed = [(path, each.key.kind) for path, each in groups_in(schema) if isinstance(each, MapField) and each.key.kind]
    homes = [(*path, key) for path, kind in keyed if ruleset.find(kind, key)]
    return homes[:1] if homes and len(homes[0]) == 2 else homes


def _advice(ruleset: Ruleset, schema: GroupField, key: str, is_in_a_holding: bool) -> Iterator[str]:
    if any(key in entry.get("choices", ()) for kind in ruleset.kinds for entry in ruleset.entries[kind].values()):
        yield f" It is a choice, so it goes under 'choices', as in choices: {{{key}: …}}."
    if is_in_a_holding:
        return
    groups = list(groups_in(schema))
    if homes := _as_a_key(ruleset, schema, key):
        yield it_goes(homes)
    lists = [((*path, name), each.each.kind) for path, group in groups for name, each in group.named.items()]
    for path, kind in lists:
        if kind in ruleset.kinds and kind and ruleset.understood(kind, key):
            yield it_goes([(*path, key)])
    if (name := ruleset.find("value", key)) and not ruleset.entries["value"][name].get("gm_only"):
        yield f" {ruleset.name_of('value', name)} is worked out, so leave it out. To change it, use 'adjustments'."
