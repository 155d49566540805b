"""Which row of a grid names its columns."""

from collections.abc import Callable
from statistics import median_high
from typing import Any, NamedTuple

from ..ids import to_id, to_number

_WITHIN = 50  # rows from the top
_LONGEST_HEADING = 80

Knows = Callable[[str], bool]  # whether a heading names a field


class HeaderFit(NamedTuple):
    """How surely a row is the header. The greater is the surer."""

    is_named: bool = False  # it has a name or an id
    known: int = 0
    is_there: bool = False
    as_wide: int = 0  # how many rows have just as many cells, which tells a separator from a comma in a text


def find_header(grid: list[list[Any]], knows: Knows) -> tuple[HeaderFit, int]:
    """The row with a name or an id that names the most fields; or else an early one that is as full as most."""
    top = grid[:_WITHIN]
    words = {at: [each for each in row if isinstance(each, str) and each.strip()] for at, row in enumerate(top)}
    usual = median_high([len(each) for each in words.values() if each] or [1])
    full = [at for at, each in words.items() if len(each) >= usual]
    named = [at for at, each in words.items() if {"id", "name"} & set(map(to_id, each))]
    # The first full row may be a title with a comma in it. A later one has to name fields to be believed.
    likely = named or [
        at for at in full[:2] if any(map(knows, words[at])) or (at == full[0] and all(map(_is_a_heading, words[at])))
    ]
    if not likely:
        return HeaderFit(), 0
    at = max(likely, key=lambda at: (sum(map(knows, words[at])), -at))
    as_wide = sum(len(row) == len(top[at]) > 1 for row in top)
    return HeaderFit(bool(named), sum(map(knows, words[at])), True, as_wide), at


def _is_a_heading(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING and to_number(text) is None
