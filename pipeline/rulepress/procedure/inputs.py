"""What a person types for an input, into the value that the procedure asks for."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..formula import (
    Recipe,
    Scope,
    Thing,
    as_items,
    as_number,
    exported,
    identity,
    is_numeric,
    selector_node,
    shown,
    tree,
    walk,
)
from ..ids import as_decimal, to_boolean, to_id, to_number
from ..problems import Problem, Problems, RulepressError, listed, nearest, no_such
from ..record import Entry
from ..ruleset import Input, Plan
from .dice import checked_dice_formula

_MOST_LISTED = 25
_AS_THEY_ARE = {"integer": int, "number": int, "boolean": bool}


def input_value(asked: Input, given: Any, scope: Scope) -> Any:
    """`given` is text, a value from another procedure, or None for the default."""
    if given is None and (default := asked.default):
        is_literal = to_id(default.text) in (asked.words or ()) or _is_dice(asked, default.text)
        given = default.text if is_literal else default.value(scope)
    if given is None:
        if asked.optional:
            return None
        choices = "" if (options := asked.options(scope)) is None else _choices(options)
        typed = "" if to_id(asked.label) == asked.id else f" ({asked.id})"  # which the command line goes by
        message = f"This roll needs the input '{asked.label}'{typed}. {asked.text.filled(scope)}".strip() + choices
        raise RulepressError([Problem(message, code="missing_field", about=asked.id)])
    value = _convert(asked, given, scope)
    if asked.min is None and asked.max is None:
        return value
    for bound, wording, sign in ((asked.min, "has to be at least", 1), (asked.max, "can be at most", -1)):
        limit = bound and bound.value(scope, as_number)
        if limit is not None and is_numeric(value) and sign * (as_number(value) - limit) < 0:
            message = f"{asked.label} {wording} {as_decimal(limit)}, not {as_decimal(as_number(value))}."
            raise RulepressError(message, code="out_of_bounds")
    return value


def _is_dice(asked: Input, text: str) -> bool:
    try:
        return asked.type == "dice" and bool(checked_dice_formula(text))
    except RulepressError:
        return False


def _convert(asked: Input, given: Any, scope: Scope) -> Any:
    name, sort = asked.label, asked.type
    if type(given) is _AS_THEY_ARE.get(sort) and asked.words is None and asked.one_of is None:
        return given
    if (options := asked.options(scope)) is not None:
        return _one_of(asked, options, given, scope)
    if sort == "string":
        return shown(given)
    if sort == "dice":
        return given if isinstance(given, Recipe) else Recipe(checked_dice_formula(str(given)))
    if sort == "numbers":
        listed_numbers = given.replace(",", " ").split() if isinstance(given, str) else as_items(_as_tuple(given))
        return tuple(_convert(replace(asked, type="integer"), each, scope) for each in listed_numbers)
    if sort == "boolean":
        if (truth := to_boolean(str(given))) is None:
            raise RulepressError(f"{name} should be true or false, not '{shown(given)}'.", code="wrong_type")
        return truth
    number = as_number(given) if is_numeric(given) else to_number(str(given))
    if number is None or (sort == "integer" and isinstance(number, Fraction)):
        raise RulepressError(
            f"{name} should be a {'whole ' * (sort == 'integer')}number, not '{shown(given)}'.", code="wrong_type"
        )
    return number


def _as_tuple(given: Any) -> Any:
    """A roll that was kept as JSON has lists."""
    return tuple(given) if isinstance(given, list) else given


def _one_of(asked: Input, options: tuple[Any, ...], given: Any, scope: Scope) -> Any:
    name, text = asked.label, str(exported(given) if isinstance(given, Entry) else identity(given))
    number, word = to_number(text), to_id(text)
    for option in options:
        if isinstance(option, Entry) and word == option.exported():
            return option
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
    for option in options:
        if isinstance(option, Entry) and option.record.ruleset.understood(option.kind, word) == option.id:
            return option
    if obstacles := _obstacles(asked, word, scope):
        raise RulepressError(" ".join(obstacles), code="wrong_choice")
    near = None if number is not None else nearest(word, (str(option_id(option)) for option in options), 0.7)
    hint = f" Did you mean '{near}'?" if near else _choices(options)
    raise RulepressError(f"{name} cannot be '{text}' here.{hint}", code="wrong_choice")


def option_id(option: Any) -> Any:
    """What is typed to pick it."""
    return option.exported() if isinstance(option, Entry) else identity(option)


def _obstacles(asked: Input, word: str, scope: Scope) -> list[str]:
    """Why she cannot take an entry that `may_take` has kept out of the options."""
    for selector in asked.one_of or ():
        if isinstance(node := selector_node(selector.text), tree.Where) and any(
            isinstance(each, tree.Call) and each.function == "may_take" for each in walk(node.condition)
        ):
            for entry in selector.result(scope, as_items, node.items):
                if isinstance(entry, Entry) and entry.record.ruleset.find(entry.kind, word) == entry.id:
                    return list(entry.record.obstacles_to(entry))
    return []


def _choices(options: tuple[Any, ...]) -> str:
    if len(options) > _MOST_LISTED:
        some = listed((str(option_id(each)) for each in options[:3]), "or")
        return f" It can be one of {len(options):,}, such as {some}."
    return (
        f" It can be {listed((str(option_id(each)) for each in options), 'or')}."
        if options
        else " There is none to pick."
    )


def named_inputs(plan: Plan, given: Mapping[str, Any] | None) -> dict[str, Any]:
    """Inputs by id, however their names were typed."""
    problems = Problems()
    for word in given or ():
        if to_id(word) not in plan.inputs:
            problems.append(no_such("input", word, plan.inputs, owner=plan.id))
    problems.raise_errors()
    return {to_id(word): value for word, value in (given or {}).items()}
