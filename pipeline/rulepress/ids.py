"""What people mean by what they type: ids, numbers, yes and no."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

from . import limits

_APOSTROPHES = re.compile("['’‘`]")
_GAPS = re.compile(r"[\W_]+")
# In a pattern, what may follow a name's first letter. `\w` alone lacks accents and vowel signs that are typed apart.
NAME_PART = r"(?:\w|[^\x00-\xbf\s×÷\u2000-\u2bff])"
_NUMBER = re.compile(r"([+-]?) ?(?:([0-9]+) )?([0-9]+/0*[1-9][0-9]*|[0-9]+\.?[0-9]*|\.[0-9]+)")
_FRACTIONS = {glyph: " " + unicodedata.normalize("NFKC", glyph).replace("⁄", "/") for glyph in "¼½¾⅓⅔⅕⅛⅒"}
_NUMBER_SIGNS = str.maketrans({"−": "-", "–": "-", "⁄": "/", **_FRACTIONS})
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(maxsize=20_000)
def to_id(text: str) -> str:
    """`Small Guns`, `small-guns` and `small_guns` are one id."""
    return _GAPS.sub(_gap, _APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).casefold())).strip("_")


def _gap(found: re.Match[str]) -> str:
    """An accent or a vowel sign belongs to the letter before it. An emoji's variation selector does not."""
    marks = "".join(takewhile(_is_a_mark, found[0])) if found.start() else ""
    return marks + "_" * (marks != found[0])


def _is_a_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc") and not "\ufe00" <= character <= "\ufe0f"


def without_accents(text: str) -> str:
    """Of lower-case text."""
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
    return "".join(each for each in letters if not unicodedata.combining(each))


@lru_cache(maxsize=20_000)
def loosely(text: str) -> str:
    """An id as someone in a hurry types it."""
    return without_accents(to_id(text))


def other_numbers(name: str) -> set[str]:
    """What an id's plural or its singular may be, as English makes them. Not all of these are words."""
    head, of, rest = name.partition("_of_")
    endings = (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("s", ""), ("ies", "y"))
    forms = {head.removesuffix(old) + new for old, new in endings if head.endswith(old) and len(head) > 2}
    return {form + of + rest for form in forms} | ({f"{name}s"} if of else set())


def unambiguous(meanings: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each word with its meaning, less the words that have two."""
    found: dict[str, str] = {}
    doubtful = {word for word, meaning in meanings if found.setdefault(word, meaning) != meaning}
    return {word: meaning for word, meaning in found.items() if word and word not in doubtful}


def old_spellings(ids: Iterable[str]) -> dict[str, str]:
    """Format 1 made a gap of each accent or vowel sign that is typed apart. Ids that were stored so still answer."""
    spelt = {_GAPS.sub("_", name).strip("_"): name for name in ids if not name.isascii() and "." not in name}
    return {old: name for old, name in spelt.items() if old != name}


def to_key(text: str) -> str:
    """A key that a writer chose. It may be a number, and -1 is not 1."""
    return to_dotted_id(text) if (number := to_number(text)) is None else str(number)


@lru_cache(maxsize=20_000)
def to_dotted_id(text: str) -> str:
    """An id that may name a part of something: `Small Guns.Rank`."""
    return ".".join(map(to_id, text.split(".")))


@lru_cache(maxsize=5_000)
def to_number(text: str) -> int | Fraction | None:
    """The exact number in `5`, `+5`, `05`, `−5`, `1.5`, `3/4` or `1½`, or None."""
    if text.isascii() and text.isdecimal() and len(text) <= limits.NUMBER_DIGITS:
        return int(text)
    match = _NUMBER.fullmatch(" ".join(text.translate(_NUMBER_SIGNS).split()))
    if not match or len(text) > limits.NUMBER_DIGITS or (match[2] and "/" not in match[3]):
        return None
    number = (int(match[2] or 0) + Fraction(match[3])) * (-1 if match[1] == "-" else 1)
    return int(number) if number.denominator == 1 else number


def as_decimal(number: object) -> str:
    """`2.5` as it was typed, and not `5/2`. A third stays a fraction."""
    if isinstance(number, Fraction) and 1000 % number.denominator == 0:
        return f"{float(number):.3f}".rstrip("0").rstrip(".")
    return str(number)


def to_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(text.strip().lower())
