"""A number with its unit."""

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
        if number == 1:
            unit = units.get(unit, {}).get("one", unit)
    return say("{number} {unit}", number=amount, unit=unit)
