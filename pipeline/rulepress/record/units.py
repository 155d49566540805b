"""A number with its unit."""

from collections.abc import Mapping
from fractions import Fraction

from ..ids import to_number
from ..ruleset import Ruleset
from ..words import say


def measured(ruleset: Ruleset, amount: str, unit: str) -> str:
    """`1 cap`, `2 caps` or `5 minutes`, as the ruleset's `units` have it."""
    if not unit:
        return amount
    units = ruleset.schemas.units
    if number := to_number(amount) if amount[:1].isdecimal() else None:
        larger = units.get(unit, {}).get("larger", {})
        if fitting := [name for name, size in larger.items() if number % size == 0]:
            name = max(fitting, key=larger.get)
            number //= larger[name]
            amount, unit = str(number), name
        elif whole := _in_smaller(number, units.get(unit, {}).get("smaller", {})):
            number, unit = whole
            amount = str(number)
        elif number.denominator % 5 == 0 and 100 % number.denominator == 0:  # nobody measures in fifths
            amount = f"{float(number):.15g}"
        if number == 1:
            unit = units.get(unit, {}).get("one", unit)
    return say("{number} {unit}", number=amount, unit=unit)


def _in_smaller(number: int | Fraction, smaller: Mapping[str, int]) -> tuple[int, str] | None:
    """A fraction, in the largest unit that makes it whole."""
    whole = ((int(number * count), name) for name, count in smaller.items() if count % number.denominator == 0)
    return min(whole, default=None) if number.denominator > 1 else None
