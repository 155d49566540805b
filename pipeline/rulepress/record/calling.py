"""Whom a typed word means, among some who each have a few names."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from ..ids import loosely, to_id

T = TypeVar("T")

_NUMBERED = re.compile(r"(.*?)_?([0-9]*)")


def meant_by(word: str, names: Mapping[T, Sequence[str]]) -> list[T]:
    """Those that it fits best: as a whole name, as the start of one, or as the start of a word in one.

    A number at its end has to be theirs, so `r2` is Raider 2.
    """
    for spelling in (to_id, loosely):
        typed, spelt = spelling(word), {each: [*map(spelling, own)] for each, own in names.items()}
        if exact := [each for each, own in spelt.items() if typed in own]:
            return exact
    stem, number = _parts(typed)
    for lead in ("", ".*_") if stem else ():
        start = re.compile(lead + re.escape(stem))
        found = [
            each
            for each, own in spelt.items()
            if any(start.match(name) and number in ("", _parts(name)[1]) for name in own)
        ]
        if found:
            return found
    return []


def _parts(name: str) -> tuple[str, str]:
    found = _NUMBERED.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")
