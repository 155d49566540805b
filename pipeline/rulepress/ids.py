"""What people mean by what they type: ids, numbers, yes and no."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from . import limits

_APOSTROPHES = re.compile("['’‘`]")
_GAPS = re.compile(r"[\W_]+")
_NUMBER = re.compile(r"([+-]?) ?(?:([0-9]+) )?([0-9]+/0*[1-9][0-9]*|[0-9]+\.?[0-9]*|\.[0-9]+)")
_FRACTIONS = {glyph: " " + unicodedata.normalize("NFKC", glyph).replace("⁄", "/") for glyph in "¼½¾⅓⅔⅕⅛⅒"}
_NUMBER_SIGNS = str.maketrans({"−": "-", "–": "-", "⁄": "/", **_FRACTIONS})
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(maxsize=20_000)
def to_id(text: str) -> str:
    """`Small Guns`, `small-guns` and `small_guns` are one id."""
    return _GAPS.sub("_", _APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).casefold())).strip("_")


def to_dotted_id(text: str) -> str:
    """An id that may name a part of something: `Small Guns.Rank`."""
    return ".".join(map(to_id, text.split(".")))


@lru_cache(maxsize=5_000)
def to_number(text: str) -> int | Fraction | None:
    """The exact number in `5`, `+5`, `05`, `−5`, `1.5`, `3/4` or `1½`, or None."""
    match = _NUMBER.fullmatch(" ".join(text.translate(_NUMBER_SIGNS).split()))
    if not match or len(text) > limits.NUMBER_DIGITS or (match[2] and "/" not in match[3]):
        return None
    number = (int(match[2] or 0) + Fraction(match[3])) * (-1 if match[1] == "-" else 1)
    return int(number) if number.denominator == 1 else number


def to_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(text.strip().lower())
