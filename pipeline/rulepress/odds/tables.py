"""Name a table that rolls on itself, when that is what puts a question past the limit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from math import prod

from .. import limits
from ..formula import parse, placeholders, tree, walk
from ..ruleset import Plan, Ruleset, bands_of, lots_in, plan_of
from .budget import Budget, OverBudgetError

_MOST_RESULTS = 100_000  # of one table, each of which would be worked out by itself
_A_LITTLE_WORK = 200_000  # steps


def _rolled_on(ruleset: Ruleset, formulas: Iterable[str]) -> Iterator[str]:
    for node in (node for text in formulas for node in walk(parse(text))):
        match node:
            case tree.Call(function="roll_on", arguments=(tree.Lot(id=name) | tree.Literal(value=str(name)), *_)):
                if lots_in(ruleset).get(name) == "random":
                    yield name


def _by_row(ruleset: Ruleset, table: str) -> Iterator[list[str]]:
    """The tables that each of its rows rolls on."""
    for band in bands_of(ruleset.entries["table"][table]):
        yield list(_rolled_on(ruleset, (text for cell in band.cells.values() for text, _ in placeholders(cell.text))))


def _reached(ruleset: Ruleset, tables: Iterable[str]) -> list[str]:
    """Those that their rows roll on, however far down."""
    found, waiting = list[str](), list(tables)
    while waiting:
        fresh = [name for name in dict.fromkeys(chain(*_by_row(ruleset, waiting.pop()))) if name not in found]
        found += fresh
        waiting += fresh
    return found


def _has_too_many_results(ruleset: Ruleset, table: str) -> bool:
    rows = {name: list(_by_row(ruleset, name)) for name in (table, *_reached(ruleset, [table]))}
    results = dict.fromkeys(rows, 1)
    for _ in range(limits.EXPLOSIONS + 1):
        results = {
            name: min(sum(prod(results[each] for each in row) for row in own), _MOST_RESULTS)
            for name, own in rows.items()
        }
    return results[table] == _MOST_RESULTS


def dice_formulas(ruleset: Ruleset, plan: Plan, using: tuple[str, ...] = ()) -> Iterator[str]:
    yield from (each.text for each in plan.dice.values())
    for step in (each for each in plan.uses if each.procedure not in using):
        yield from dice_formulas(ruleset, plan_of(ruleset, step.procedure), (*using, plan.id))


@contextmanager
def naming_endless_tables(ruleset: Ruleset | None, formulas: Iterable[str], budget: Budget) -> Iterator[None]:
    """Where one is sure to be too much, only a little work is tried, in case the question never rolls on it."""
    first = list(_rolled_on(ruleset, formulas)) if ruleset else []
    rolled = dict.fromkeys((*first, *_reached(ruleset, first))) if ruleset else {}
    endless = [name for name in rolled if ruleset and name in _reached(ruleset, [name])]
    hopeless = [name for name in endless if ruleset and _has_too_many_results(ruleset, name)]
    held_back = max(budget.left - _A_LITTLE_WORK, 0) if hopeless else 0
    budget.left -= held_back
    try:
        yield
    except OverBudgetError:
        if not (name := next(iter(hopeless or endless), None)):
            raise
        raise OverBudgetError(
            f"The exact odds of this are past the limit, since a row of '{name}' leads to another roll on it, and "
            f"each of those multiplies its results. For the chance of each row, ask for the odds of {name} alone. "
            "For this question, get an estimate with --samples 10000."
        ) from None
    finally:
        budget.left += held_back
