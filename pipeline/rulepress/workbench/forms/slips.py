"""A problem with a file, for someone who sees only its form."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ...formula import shown
from ...ids import to_number
from ...problems import Problem
from ...reading import FieldPath
from ...record import Breach
from ...ruleset import Ruleset
from ...schema import Field, label_of
from .controls import Control

_KEY = re.compile(r"(?<!\w)'([^\W\d]\w*)'(?!\w)")
_WANTED = {"integer": "a whole number", "number": "a number, such as 2 or 1.5", "dice": "dice, such as 2d6 + 1"}


def plainly(problem: Problem, control: Control | None, value: object) -> str:
    """A record's problem, beside its control. `value` is what the form holds at the problem's place."""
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


def with_names(problem: Problem, ruleset: Ruleset, rules: Field, unsaved: Mapping[str, str]) -> Problem:
    """Names in place of the ids that it quotes, `unsaved` entries' too. A formula takes ids, so they stay."""
    takes_ids = any(each.type in ("formula", "selector", "dice") for each in rules.nested())

    def named(quoted: re.Match[str]) -> str:
        if problem.message.endswith("(", 0, quoted.start()) or problem.message.startswith(")", quoted.end()):
            return quoted[0]  # part of a formula that it suggests
        if (word := quoted[1]) in unsaved and problem.code != "unknown_name":
            return f"'{unsaved[word]}'"
        if takes_ids:
            return quoted[0]
        if found := ruleset.names.get(word):
            return f"'{ruleset.name_of(*next((each for each in found if each[0] == rules.each.kind), found[0]))}'"
        return f"'{shown(word)}'" if problem.code == "unknown_name" else quoted[0]

    return replace(problem, message=_KEY.sub(named, problem.message))


def in_form_words(schema: Field, path: FieldPath, problem: Problem) -> Problem:
    """An entry's problem. It may stand beside the card, away from its control."""
    rules, message = schema.at(path), problem.message
    match problem.code:
        case "missing_field" if problem.about == "from" and path[:1] == ("choices",):
            message = "Tick at least one thing that she can pick, or add an answer."
        case "missing_field" if problem.about and problem.about in rules.named:
            message = f"{rules.inside(problem.about).label(problem.about)} is not filled in yet."
        case "unknown_name" if rules.type == "formula":
            wanted = "" if rules.gives == "number" else "This takes a formula, and not words. "
            message = wanted + message.partition(" If it is meant as a word")[0]
    return replace(problem, message=message)
