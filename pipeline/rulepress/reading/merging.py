"""Two people's changes to the same data as one: field by field, and item by item."""

import re
from collections import defaultdict
from collections.abc import Hashable
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from .data import FieldPath, located, plain
from .editing import DELETE
from .matching import Origins, matched, unknown


class Clash(NamedTuple):
    """Both changed what is at `path` in the result. One who took it out has DELETE."""

    path: FieldPath
    base: Any
    mine: Any
    theirs: Any


class Merger:
    """Until a clash is settled, mine stands, unless I took out what they changed. `origins` are of my lists."""

    def __init__(self, origins: Origins = unknown) -> None:
        self.origins = origins
        self.clashes: list[Clash] = []

    def merged(self, base: Any, mine: Any, theirs: Any, path: FieldPath = (), in_mine: FieldPath = ()) -> Any:
        if _is_same(mine, theirs) or _is_same(theirs, base):
            return mine
        if _is_same(mine, base):
            return theirs
        present = [each for each in (base, mine, theirs) if each is not DELETE]
        is_item = bool(path) and isinstance(path[-1], int)
        for sort, merge in ((list, self._lists), (dict, self._groups)):
            # A list that is emptied is often left out. A group that is left out was taken out.
            is_there = DELETE not in (mine, theirs) or (sort is list and not is_item)
            if is_there and all(isinstance(each, sort) for each in present):
                base, mine, theirs = (sort() if each is DELETE else each for each in (base, mine, theirs))
                return merge(base, mine, theirs, path, in_mine)
        self.clashes.append(Clash(path, base, mine, theirs))
        return theirs if mine is DELETE else mine

    def _groups(self, base: Any, mine: Any, theirs: Any, path: FieldPath, in_mine: FieldPath) -> dict[str, Any]:
        parts = {
            key: self.merged(
                base.get(key, DELETE), mine.get(key, DELETE), theirs.get(key, DELETE), (*path, key), (*in_mine, key)
            )
            for key in {**theirs, **mine}
        }
        return {key: part for key, part in parts.items() if part is not DELETE}

    def _lists(self, base: Any, mine: Any, theirs: Any, path: FieldPath, in_mine: FieldPath) -> list[Any]:
        # An item goes by its position in the base, or if it is new, by its side and its position there.
        ours: list[Hashable] = [
            ("mine", at) if was is None else was for at, was in enumerate(self.origins(in_mine) or matched(base, mine))
        ]
        yours: list[Hashable] = [("theirs", at) if was is None else was for at, was in enumerate(matched(base, theirs))]
        for at, item in enumerate(theirs):  # both have added the same
            twins = (key for key, own in zip(ours, mine, strict=True) if isinstance(key, tuple) and _is_same(own, item))
            yours[at] = next((key for key in twins if key not in yours and isinstance(yours[at], tuple)), yours[at])
        sides = [
            dict(zip(keys, items, strict=True))
            for keys, items in ((range(len(base)), base), (ours, mine), (yours, theirs))
        ]
        kept = [key for key in ours if isinstance(key, int)]
        result: list[Any] = []
        for key in _interleaved(*((yours, ours) if kept == sorted(kept) else (ours, yours))):
            own = (*in_mine, ours.index(key) if key in ours else -1)
            was, one, other = (side.get(key, DELETE) for side in sides)
            if (item := self.merged(was, one, other, (*path, len(result)), own)) is not DELETE:
                result.append(item)
        return result


def _interleaved(leading: list[Hashable], other: list[Hashable]) -> list[Hashable]:
    """In the order of the first, with each that it lacks just before what follows that in the other."""
    order, following = list(leading), None
    for key in reversed(other):
        if key not in order:
            order.insert(len(order) if following is None else order.index(following), key)
        following = key
    return order


def _is_same(one: Any, other: Any) -> bool:
    return one is other if DELETE in (one, other) else bool(plain(located(one)) == plain(located(other)))


def both_texts(base: str, mine: str, theirs: str) -> str:
    """With the words that either added, and without those that either took out."""
    words = re.findall(r"\s*\S+", base)
    added: dict[int, list[str]] = defaultdict(list)
    gone: set[int] = set()
    for side in (re.findall(r"\s*\S+", text) for text in (theirs, mine)):
        old, now = ([word.strip() for word in each] for each in (words, side))
        for action, start, end, first, last in SequenceMatcher(None, old, now, autojunk=False).get_opcodes():
            if action != "equal":
                gone.update(range(start, end))
                added[start] += [] if (new := "".join(side[first:last])) in added[start] else [new]
    pieces = (piece for at, word in enumerate([*words, ""]) for piece in (*added[at], "" if at in gone else word))
    return "".join(piece if piece[0].isspace() else f" {piece}" for piece in pieces if piece).strip()
