"""What a person types for an input, into the value that the procedure asks for."""

from fractions import Fraction
from typing import Any

from ..formula import Recipe, Scope, Thing, as_number, identity, is_numeric, shown
from ..ids import to_boolean, to_id, to_number
from ..problems import RulepressError, listed, nearest
from ..reading import Map
from ..record import Entry, filled, selected, worked_out
from ..ruleset import Formula
from .dice import checked_dice_formula

_MOST_LISTED = 25


def input_value(name: str, written: Map, given: Any, scope: Scope) -> Any:
    """`given` is text, a value from another procedure, or None for the default."""
    if given is None:
        default = Formula.at(written, "default")
        is_literal = default and (to_id(default.text) in written.get("words", ()) or _is_dice(written, default.text))
        given = default.text if default and is_literal else worked_out(default, scope)
    if given is None:
        if written.get("optional"):
            return None
        choices = "" if (options := input_options(written, scope)) is None else _choices(options)
        raise RulepressError(f"This roll needs the input '{name}'. {filled(written, 'text', scope)}".strip() + choices)
    value = _convert(name, written, given, scope)
    for bound, wording, sign in (("min", "at least", 1), ("max", "at most", -1)):
        limit = worked_out(Formula.at(written, bound), scope, as_number)
        if limit is not None and is_numeric(value) and sign * (as_number(value) - limit) < 0:
            raise RulepressError(f"'{name}' can be {wording} {shown(limit)}, not {shown(as_number(value))}.")
    return value


def input_options(written: Map, scope: Scope) -> tuple[Any, ...] | None:
    """All that an input can be, if that is a list."""
    if "words" in written:
        return tuple(written["words"])
    return selected(written["one_of"], scope) if "one_of" in written else None


def _is_dice(written: Map, text: str) -> bool:
    try:
        return written.get("type") == "dice" and bool(checked_dice_formula(text))
    except RulepressError:
        return False


def _convert(name: str, written: Map, given: Any, scope: Scope) -> Any:
    if (options := input_options(written, scope)) is not None:
        return _one_of(name, options, given)
    sort = written.get("type", "integer")
    if sort == "string":
        return shown(given)
    if sort == "dice":
        return given if isinstance(given, Recipe) else Recipe(checked_dice_formula(str(given)))
    if sort == "boolean":
        if (truth := to_boolean(str(given))) is None:
            raise RulepressError(f"'{name}' should be true or false, not '{shown(given)}'.")
        return truth
    number = as_number(given) if is_numeric(given) else to_number(str(given))
    if number is None or (sort == "integer" and isinstance(number, Fraction)):
        raise RulepressError(f"'{name}' should be a {'whole ' * (sort == 'integer')}number, not '{shown(given)}'.")
    return number


def _one_of(name: str, options: tuple[Any, ...], given: Any) -> Any:
    text = str(identity(given))
    number, word = to_number(text), to_id(text)
    for option in options:
        if not isinstance(option, Thing | str):
            if number is not None and option == number:
                return option
        elif word == to_id(str(identity(option))):
            return option
    for option in options:
        former = option.data.get("former_ids", ()) if isinstance(option, Entry) else ()
        if isinstance(option, Thing) and word in (to_id(option.label), *former):
            return option
    near = None if number is not None else nearest(word, (str(identity(option)) for option in options), 0.7)
    hint = f" Did you mean '{near}'?" if near else _choices(options)
    raise RulepressError(f"'{name}' cannot be '{text}' here.{hint}")


def _choices(options: tuple[Any, ...]) -> str:
    if len(options) > _MOST_LISTED:
        return " To see what it can be, add --inputs."
    return (
        f" It can be {listed((str(identity(each)) for each in options), 'or')}."
        if options
        else " There is none to pick."
    )
