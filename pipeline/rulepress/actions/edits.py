"""From what a file held and what it is to hold, to the least that has to be written."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from typing import Any

from ..problems import Problems
from ..reading import DELETE, FieldPath, Origins, Rearranged, located, matched, typed_key, unknown
from ..ruleset import Respeller, Ruleset, with_keys
from ..schema import Field, GroupField, Shaper, format_of, shortest

Data = dict[str, Any]
Edits = Iterator[tuple[FieldPath, Any]]


def shaped(data: Any, rules: Field, ruleset: Ruleset) -> Data:
    """Data as it was typed, in the long forms, with present ids, and with keys that know their other names."""
    shaper = Shaper(Problems(), file_format=format_of(data))
    respelt = Respeller(ruleset, Problems(), Respeller.own_words(data)).value(
        shaper.shape(located(data), rules, None, ""), rules
    )
    return with_keys(ruleset, rules, _settled(respelt, rules, ruleset))  # type: ignore[no-any-return]


def _settled(value: Any, rules: Field, ruleset: Ruleset) -> Any:
    if isinstance(value, list):
        return [_settled(item, rules.each, ruleset) for item in value]
    if isinstance(value, dict):
        return {
            _settled(key, rules.key, ruleset): _settled(item, rules.inside(key), ruleset) for key, item in value.items()
        }
    if isinstance(value, Fraction):
        return float(value) if 10_000 % value.denominator == 0 and abs(value) < 10**9 else str(value)
    return (ruleset.find(rules.kind, value) or value) if rules.kind and isinstance(value, str) else value


def edits_between(typed: Any, old: Any, new: Any, rules: Field, origins: Origins = unknown) -> Edits:
    """Edits for `set_in`. `typed` is what the file says; where it keeps step with `old`, only parts are touched."""
    file_format = format_of(new)

    def edits(typed: Any, old: Any, new: Any, rules: Field, path: FieldPath, in_new: FieldPath) -> Edits:
        if old == new:
            return
        sides = (typed, old, new)
        are_groups = all(isinstance(each, dict) for each in sides)
        if are_groups and (not path or (new and all(typed_key(typed, key) in typed for key in old))):
            known = {key: key for key in old}  # a form's keys have forgotten their other names
            for key in (known.get(each, each) for each in {**new, **old}):
                if key not in new or (new[key] in ([], {}) and isinstance(rules, GroupField)):
                    yield from [((*path, key), DELETE)] * (old.get(key) != new.get(key))
                else:
                    parts = typed.get(typed_key(typed, key)), old.get(key), new[key]
                    yield from edits(*parts, rules.inside(key), (*path, key), (*in_new, key))
            return
        if not (all(isinstance(each, list) for each in sides) and new and len(typed) == len(old)):
            yield path, shortest(new, rules, file_format)
            return
        order, fresh = [], count(len(old))
        for at, (item, was) in enumerate(zip(new, origins(in_new) or matched(old, new), strict=True)):
            order.append(next(fresh) if was is None else was)
            if was is None:
                yield (*path, order[-1]), shortest(item, rules.each, file_format)
            else:
                yield from edits(typed[was], old[was], item, rules.each, (*path, was), (*in_new, at))
        if order != list(range(next(fresh))):
            yield path, Rearranged(order)

    return edits(typed, old, new, rules, (), ())
