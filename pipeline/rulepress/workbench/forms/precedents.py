"""What the entries of a kind often do, so that a new one can do the same with no formula."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ...problems import RulepressError
from ...reading import plain
from ...record import Record, describe_effect
from ...ruleset import Ruleset, feature_effects, is_secret, per_ruleset
from .data import item_id

_FEWEST = 2  # entries that make a precedent
_NO_ACCIDENT = 3  # entries in which a grant and an effect go together


class Precedent(NamedTuple):
    key: str
    effect: dict[str, Any]
    words: str


def _open_entries(ruleset: Ruleset, kind: str) -> dict[str, Any]:
    return {name: each for name, each in ruleset.entries[kind].items() if not is_secret(ruleset, kind, name)}


@per_ruleset
def usual_effects(ruleset: Ruleset, kind: str) -> list[Precedent]:
    """Those that several entries have alike, the commonest first."""
    users: dict[str, list[tuple[str, str]]] = {}
    for name, entry in _open_entries(ruleset, kind).items():
        for key, effect in entry.get("effects", {}).items():
            users.setdefault(repr(sorted(plain(effect).items())), []).append((name, key))
    found = []
    for (name, key), *others in sorted(users.values(), key=len, reverse=True):
        entry = ruleset.entries[kind][name]
        with suppress(RulepressError):
            if len(others) + 1 >= _FEWEST and not _leans_on(entry["effects"][key], entry.get("choices", {})):
                effect = next(each for each in feature_effects(entry) if each.id == key)
                words = describe_effect(effect, Record.subject_of(ruleset, kind, name).entry(kind, name))
                found.append(Precedent(key, plain(entry["effects"][key]), words[:1].upper() + words[1:]))
    return found


def _leans_on(effect: Mapping[str, Any], choices: Mapping[str, Any]) -> bool:
    """Such an effect would mean nothing in another entry."""
    return not choices.keys().isdisjoint(re.findall(r"\w+", str(plain(effect))))


def aims_in(entry: Mapping[str, Any]) -> set[str]:
    """What its effects are aimed at, as that is written. It may be a form's, with slips in it."""
    effects = entry.get("effects")
    targets = (
        (each.get("target") for each in effects.values() if isinstance(each, dict)) if isinstance(effects, dict) else ()
    )
    return {str(aim) for each in targets if isinstance(each, list) for aim in each}


def usual_beside(ruleset: Ruleset, kind: str, granted: str) -> list[str]:
    """What most of the entries that grant something aim at, while the rest of their kind seldom do."""
    entries = _open_entries(ruleset, kind).values()
    alike = [each for each in entries if granted in map(item_id, each.get("grants", ()))]
    theirs, anyones = (Counter(aim for each in some for aim in aims_in(each)) for some in (alike, entries))
    offered = {aim for each in usual_effects(ruleset, kind) for aim in each.effect.get("target", ())}
    return sorted(
        aim
        for aim, count in theirs.items()
        if aim in offered and count >= _NO_ACCIDENT and 2 * count > max(len(alike), anyones[aim])
    )
