"""A number that is typed with its unit: `300 macs`, `2 minutes`, `4'5"`."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..ids import other_numbers, to_id, to_number

Units = Mapping[str, Mapping[str, Any]]  # as under `units` in a ruleset.yaml

_SPELLINGS = (
    ("inches", "inch", "in", '"'),
    ("feet", "foot", "ft", "'"),
    ("yards", "yard", "yd", "yds"),
    ("centimetres", "centimetre", "centimeters", "centimeter", "cm"),
    ("metres", "metre", "meters", "meter", "m"),
    ("pounds", "pound", "lb", "lbs"),
    ("kilograms", "kilogram", "kilos", "kg"),
    ("seconds", "second", "sec", "secs", "s"),
    ("minutes", "minute", "min", "mins"),
    ("hours", "hour", "hr", "hrs", "h"),
)
_USUAL = {word: spellings[0] for spellings in _SPELLINGS for word in spellings}
_LARGER = {"inches": {"feet": 12}, "feet": {"yards": 3}, "centimetres": {"metres": 100}}
_MARKS = str.maketrans(dict.fromkeys("’‘′´", "'") | dict.fromkeys("”“″", '"'))
_PART = re.compile(r"""([+−-]?[0-9.¼½¾][0-9 ./¼½¾]*)(?:(['"%]|[^\W\d¼½¾]+(?: [^\W\d¼½¾]+)*)\.?[ ,]*|$)""")
_LONGEST = 60


def _usual(word: str) -> str:
    return _USUAL.get(word) or _USUAL.get(name := to_id(word), name or word)


def _sizes(unit: str, units: Units) -> dict[str, int]:
    """Each word for a unit or for a larger one, with its size."""
    sizes = {}
    for name, size in {**_LARGER.get(_usual(unit), {}), **units.get(unit, {}).get("larger", {}), unit: 1}.items():
        for word in (*other_numbers(to_id(name)), units.get(name, {}).get("one", name), name):
            sizes[_usual(word)] = size
    return sizes


def less_unit(formula: str, unit: str, units: Units) -> str:
    """`30 ft` is 30, `10 yards` is 30 too, and `2d6 feet` is 2d6. Anything else stays as it is."""
    if to_number(formula) is None and (amount := amount_in(formula, unit, units)) is not None:
        return str(amount)
    rest, _, word = formula.rpartition(" ")
    is_its_unit = re.search(r"[0-9)] *$", rest) and _sizes(unit, units).get(_usual(word.removesuffix("."))) == 1
    return rest.rstrip() if is_its_unit else formula


def amount_in(text: str, unit: str, units: Units) -> int | Fraction | None:
    """How many of a unit a text comes to, or None if it is in some other."""
    text = " ".join(text.translate(_MARKS).replace("''", '"').split())
    if len(text) > _LONGEST or _PART.sub("", text):
        return None
    sizes, total, last = _sizes(unit, units), Fraction(0), None
    for number, word in _PART.findall(text):
        amount, size = to_number(number), sizes.get(_usual(word)) if word else 1
        # Each part is in a smaller unit than the one before. `1 m 5` and `1 hour 30` could mean two things.
        is_in_order = last is None or (size and size < last and total >= 0 and (word or _usual(unit) == "inches"))
        if amount is None or size is None or not is_in_order or (last and amount < 0):
            return None
        total, last = total + amount * size, size
    return None if last is None else int(total) if total.denominator == 1 else total
