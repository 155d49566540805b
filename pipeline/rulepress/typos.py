"""Which known names a mistyped word is likely to be. No suggestion is better than a wrong one."""

import re
from collections.abc import Iterable

from .ids import loosely, other_numbers

_LONGEST = 100
_SOUNDS = {"ph": "f", "ck": "k", "ight": "ite", "our": "or"}
_SPELT_BY_EAR = re.compile("|".join(_SOUNDS) + r"|(\D)\1")
_NOT_DIGITS = re.compile(r"\D")
_SAME, _PLURAL, _REORDERED, _BEGUN, _PART = 1.0, 0.95, 0.8, 0.7, 0.6


def likeliest(word: str, known: Iterable[str], cutoff: float) -> list[str]:
    """The names that are most like a word, if they are at least `cutoff` alike. Several are a tie."""
    if not (typed := loosely(word[:_LONGEST])):
        return []
    words, letters, numbers = typed.split("_"), set(typed), other_numbers(typed)
    best, found = cutoff, list[str]()
    for name in dict.fromkeys(known):
        other = name if name.isascii() and name.islower() and name.isidentifier() else loosely(name[:_LONGEST])
        if other == typed or other in numbers:
            score = _SAME if other == typed else _PLURAL
        else:
            # Most names are ruled out by their length and their letters, which is quick.
            is_close = abs(len(other) - len(typed)) <= 3 and len(letters.symmetric_difference(other)) <= 4
            score = (is_close and _as_a_slip(words, other.split("_"))) or _as_a_part(typed, other)
        if score > best:
            best, found = score, []
        if score == best and score:
            found.append(name)
    return sorted(found)


def _as_a_part(typed: str, name: str) -> float:
    """`stre` of `strength`, `varmint` of `old_varmint_rifle`, and `melee` of `melee_weapons`."""
    if len(typed) >= 3 and name.startswith(typed):
        return _BEGUN
    is_part = (len(typed) >= 4 and f"_{typed}_" in f"_{name}_") or (len(name) >= 4 and typed.startswith(f"{name}_"))
    return _PART * is_part


def _as_a_slip(typed: list[str], name: list[str]) -> float:
    """The words that two names share do not make the rest alike: `melee_weapons` is not `energy_weapons`."""
    whole = ["".join(each) for each in (typed, name)]
    if whole[0] == whole[1]:
        return _PLURAL
    if sorted(typed) == sorted(name):
        return _REORDERED
    one, other = ("".join(word for word in own if word not in rest) for own, rest in ((typed, name), (name, typed)))
    digits = [_NOT_DIGITS.sub("", each) for each in (one, other)]
    if not (one and other) or (all(digits) and digits[0] != digits[1]):
        return 0
    slips = 0.5 if _by_ear(one) == _by_ear(other) else _slips(one, other)
    size, is_alone = max(len(one), len(other)), one == whole[0]
    is_swapped = sorted(one) == sorted(other)
    if size <= 2 or (size <= 4 and one[0] != other[0] and len(one) == len(other)):
        allowed = 1 if is_swapped else 0.5
    elif size == 3 and is_alone and len(_by_ear(one)) == len(other) and not is_swapped:
        allowed = 0.5  # among words so short, one letter makes another word
    else:
        allowed = 2 if size >= 7 and one[:2] == other[:2] else 1
    return 1 - 1.5 * (slips - 0.1 * is_swapped) / sum(map(len, whole)) if slips <= allowed else 0


def _by_ear(word: str) -> str:
    return _SPELT_BY_EAR.sub(lambda found: found[1] or _SOUNDS[found[0]], word)


def _slips(one: str, other: str) -> int:
    """How many letters were added, dropped, changed or swapped. Counting stops at 3."""

    def within(left: str, right: str, most: int) -> bool:
        if abs(len(left) - len(right)) > most or not most:
            return left == right
        at = next((at for at, pair in enumerate(zip(left, right, strict=False)) if pair[0] != pair[1]), None)
        if at is None:
            return True
        left, right = left[at:], right[at:]
        steps = [(1, 1), (1, 0), (0, 1), *[(2, 2)] * (left[:2] == right[1::-1])]
        return any(within(left[mine:], right[theirs:], most - 1) for mine, theirs in steps)

    return next((most for most in (1, 2) if within(one, other, most)), 3)
