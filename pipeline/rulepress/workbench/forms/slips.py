"""A record's problem as a player reads it, beside the control that it is about."""

import re

from ...formula import shown
from ...ids import to_number
from ...problems import Problem
from ...record import Breach
from ...schema import label_of
from .controls import Control

_KEY = re.compile(r"(?<!\w)'([^\W\d]\w*)'(?!\w)")
_WANTED = {"integer": "a whole number", "number": "a number, such as 2 or 1.5", "dice": "dice, such as 2d6 + 1"}


def plainly(problem: Problem, control: Control | None, value: object) -> str:
    """`value` is what the form holds at the problem's place."""
    if isinstance(problem, Breach):
        return problem.plainly
    words = _of_a_slip(problem, control, value) if control else ""
    return words or _KEY.sub(lambda key: f"“{label_of(key[1])}”", problem.message)


def _of_a_slip(problem: Problem, control: Control, value: object) -> str:
    rules, typed = control.rules, f"“{shown(value)[:40]}”" if isinstance(value, str | int | float) else ""
    number = to_number(str(value))
    match problem.code:
        case "missing_field" if control.path[-1] == problem.about and not control.value and not rules.excludes:
            verb = "Fill it in" if control.widget not in ("select", "checks", "picker") else "Pick one"
            return f"{control.label} is missing. {verb}."
        case "unknown_field":
            return f"These rules have nothing called “{label_of(problem.about or control.label)}” here. Clear it."
        case "out_of_bounds" if number is not None and rules.min is not None and number < rules.min:
            return f"{control.label} has to be at least {shown(rules.min)}, not {value}. Raise it."
        case "out_of_bounds" if number is not None and rules.max is not None and number > rules.max:
            return f"{control.label} can be at most {shown(rules.max)}, not {value}. Lower it."
        case "out_of_bounds" | "unknown_name" if typed and control.widget in ("select", "checks", "slots", "held"):
            return f"These rules have no {typed} here. Take it out, or pick another."
        case "given_twice" if typed:
            return f"{typed} is listed twice. Take one out."
        case _ if problem.is_error and typed and rules.type in _WANTED and problem.code != "out_of_bounds":
            return f"{control.label} cannot be {typed}. Type {_WANTED[rules.type]}."
    return ""
