"""The cards that a selector picks."""

from collections.abc import Iterable

from ..formula import Formula, Scope, Selector, selected
from ..problems import Problems, RulepressError
from ..record import Entry, Record
from ..ruleset import Ruleset


def picked(selector: Selector, scope: Scope) -> list[tuple[str, str]]:
    """The kind and the id of each entry."""
    items = selected(selector, scope)
    if not all(isinstance(each, Entry) for each in items):
        raise RulepressError("This does not select entries, as 'every spell where level <= 3' would.")
    return [(each.kind, each.id) for each in items]


def selection_problems(typed: str, rulesets: Iterable[Ruleset]) -> Problems:
    problems = Problems()
    for ruleset in rulesets:
        try:
            picked((Formula(typed),), Record.blank(ruleset, "character").scope)
        except RulepressError as error:
            fault = error.problems[0]
            hint = " Say what counts for entries that lack it, as in (price otherwise 0)." * (fault.code == "no_answer")
            problems.error(f"In --select: {fault.message}{hint}", None, "wrong_choice")
            break
    return problems
