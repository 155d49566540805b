"""The players' edition of a ruleset. It gives the same numbers, and holds no word that is for the GM alone."""

from dataclasses import replace
from functools import partial
from typing import Any

from ..formula import PLACEHOLDER, Veiled
from ..ids import to_number
from ..reading import Map, Seq
from ..schema import Field, HoldingField
from .lazy_entries import EditedEntries, having
from .ruleset import Ruleset, per_ruleset

_LEFT_OUT = (
    "summary",
    "text",
    "source",
    "incomplete",
    "question",
    "examples",
    "picture",
    "colour",
)  # of a secret entry


def is_secret(ruleset: Ruleset, kind: str, name: str) -> bool:
    """A schema is as secret as its kind. A document's `gm_only` only says whose paper it is."""
    if kind == "schema":
        return bool(ruleset.kinds.get(name, Map()).get("gm_only"))
    return kind != "document" and bool(
        ruleset.entries[kind][name].get("gm_only") or ruleset.kinds.get(kind, Map()).get("gm_only")
    )


@per_ruleset
def secrets_of(ruleset: Ruleset) -> list[str]:
    """What is secret, wholly or in part, and not what it says."""
    return sorted(
        f"{kind}/{name}{'' if is_secret(ruleset, kind, name) else '.gm_text'}"
        for kind, entries in ruleset.entries.items()
        for name in {*_secret_ones(ruleset, kind), *having(entries, "gm_text")}
    )


def _secret_ones(ruleset: Ruleset, kind: str) -> list[str]:
    entries = ruleset.entries[kind]
    is_listed = kind == "schema" or ruleset.kinds.get(kind, Map()).get("gm_only")
    return [name for name in (entries if is_listed else having(entries, "gm_only")) if is_secret(ruleset, kind, name)]


@per_ruleset
def for_players(ruleset: Ruleset, also: frozenset[tuple[str, str]] = frozenset()) -> Ruleset:
    """`also` are entries that are secret in a ruleset which this one is to be set beside."""
    kinds = [kind for kind in ruleset.entries if kind != "schema"]
    veiled = also.union((kind, name) for kind in kinds for name in _secret_ones(ruleset, kind))

    def told(kind: str, name: str, entry: Map) -> Map:
        if (is_veiled := (kind, name) in veiled) or "gm_text" in entry:
            entry = _veiled(entry, ruleset.schema_of(kind, name)) if is_veiled else entry.copy()
            for key in ("gm_text", *(_LEFT_OUT if is_veiled else ())):
                entry.pop(key, None)
        return entry

    entries = {kind: EditedEntries(ruleset.entries[kind], partial(told, kind)) for kind in kinds}
    return replace(ruleset, entries={**ruleset.entries, **entries}, veiled=veiled, is_for_players=True)


def _veiled(value: Any, field: Field) -> Any:
    if isinstance(value, Seq):
        return Seq(value.place, ((_veiled(item, field.each), place) for item, place in value.placed()))
    if isinstance(value, Map):
        twin = value.copy()
        twin.update({key: _veiled(part, inner) for key, part, inner in field.parts(value)})
        if isinstance(field, HoldingField):
            twin.pop("note", None)
        return twin
    # A number or a formula in a table's cell is a rule, and no word.
    is_words = isinstance(value, str) and field.type in ("string", "text", "any") and to_number(value) is None
    return Veiled(value) if is_words and not PLACEHOLDER.fullmatch(value) else value
