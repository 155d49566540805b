"""Which item of one version of a list is which item of another."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import islice, product
from typing import Any

from ..ids import to_key
from .data import FieldPath, located, plain

# For the list at a path in some data, where each item stood in an earlier version; None if that has to be guessed.
Origins = Callable[[FieldPath], list[int | None] | None]

_ALIKE = 0.6
_MOST_COMPARED = 10_000  # pairs


def unknown(path: FieldPath) -> None:
    return None


def matched(old: Sequence[Any], new: Sequence[Any]) -> list[int | None]:
    """For each new item, the position of the old one that it is, if any: an equal one, a namesake, or a likeness."""
    found: list[int | None] = [None] * len(new)
    texts = [[repr(plain(located(item))) for item in side] for side in (old, new)]
    for start, other, size in SequenceMatcher(None, texts[0], texts[1], autojunk=False).get_matching_blocks():
        found[other : other + size] = range(start, start + size)
    for olds, news in (texts, [list(map(_name, side)) for side in (old, new)]):
        free: dict[str, list[int]] = defaultdict(list)
        for at in sorted(set(range(len(old))).difference(found)):
            free[olds[at]].append(at)
        for at, key in enumerate(news):
            if found[at] is None and key and free[key]:
                found[at] = free[key].pop(0)
    pairs = product(
        sorted(set(range(len(old))).difference(found)), [at for at, each in enumerate(found) if each is None]
    )
    ranked = sorted((-_likeness(old[one], new[other]), one, other) for one, other in islice(pairs, _MOST_COMPARED))
    for likeness, one, other in ranked:
        if -likeness >= _ALIKE and found[other] is None and one not in found:
            found[other] = one
    return found


def _name(item: Any) -> str:
    if not isinstance(item, dict):
        return "" if isinstance(item, list) else to_key(str(item))
    named = {to_key(str(key)): value for key, value in item.items()}
    return to_key(str(named.get("id") or named.get("name") or (next(iter(item)) if len(item) == 1 else "")))


def _likeness(one: Any, other: Any) -> float:
    """Of groups, the share of fields that agree; of texts, the share of letters. Another id is another thing."""
    if isinstance(one, dict) and isinstance(other, dict):
        shorter, longer = sorted((set(_name(each).split("_")) for each in (one, other)), key=len)
        is_renamed = "name" in one and "name" in other and shorter < longer  # Map, and Old map
        keys = one.keys() | other.keys()
        agreeing = sum(located(one.get(key)) == located(other.get(key)) for key in keys)
        return 0 if "id" in keys else max((agreeing + 0.4) / max(len(keys), 1) * bool(agreeing), _ALIKE * is_renamed)
    if isinstance(one, str) and isinstance(other, str) and " " in one + other:
        return max(SequenceMatcher(None, one[:300], other[:300]).ratio(), _ALIKE * other.startswith(one))
    return 0
