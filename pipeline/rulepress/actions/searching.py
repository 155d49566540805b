"""Find entries by a few words: names first, with accents and one slip of the finger forgiven."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice, product
from typing import NamedTuple

from ..ids import loosely
from ..ruleset import Ruleset, per_ruleset
from .describing import Description, descriptions

_SHORTEST_TYPO = 4
_MOST_TRIES = 9


class Hits(NamedTuple):
    entries: list[Description]
    instead: str = ""  # what was looked for, if the words as typed are nowhere


class _Indexed(NamedTuple):
    entry: Description
    names: tuple[str, ...]  # each word has a `_` on both sides
    body: str


def _words(text: str) -> str:
    return f"_{loosely.__wrapped__(text)}_"  # long texts would crowd names out of its cache


@per_ruleset
def _index(ruleset: Ruleset, kind: str) -> list[_Indexed]:
    def names(entry: Description) -> tuple[str, ...]:
        others = ruleset.entries[kind][entry.id].get("also_called", ()) if kind != "schema" else ()
        return tuple(_words(str(each)) for each in (entry.name, entry.id, *others))

    return [
        _Indexed(each, names(each), _words(" ".join((each.group, each.summary, each.text, each.gist))))
        for each in descriptions(ruleset, kind).values()
    ]


def search(ruleset: Ruleset, kinds: Iterable[str], query: str) -> Hits:
    if not (typed := loosely(query)):
        return Hits([])
    index = [each for kind in kinds for each in _index(ruleset, kind)]
    if found := _ranked(index, typed):
        return Hits(found)
    known = {word for each in index for name in each.names for word in name.split("_")}
    near = [
        (get_close_matches(word, known, 3, 0.75) if len(word) >= _SHORTEST_TYPO else []) or [word]
        for word in typed.split("_")
    ]
    for words in islice(product(*near), _MOST_TRIES):
        if found := _ranked(index, "_".join(words)):
            return Hits(found, " ".join(words))
    return Hits([])


def _ranked(index: list[_Indexed], typed: str) -> list[Description]:
    words = typed.split("_")

    def rank(each: _Indexed) -> int | None:
        """A whole name, the start of one, its words, any part of one, and last the words of the rule."""
        tests = (
            f"_{typed}_" in each.names,
            any(name.startswith(f"_{typed}") for name in each.names),
            any(all(f"_{word}" in name for word in words) for name in each.names),
            any(all(word in name for word in words) for name in each.names),
        )
        if any(tests):
            return tests.index(True)
        return len(tests) if all(f"_{word}" in each.body or word in each.names[0] for word in words) else None

    ranks = ((rank(each), at) for at, each in enumerate(index))
    return [index[at].entry for _, at in sorted((place, at) for place, at in ranks if place is not None)]
