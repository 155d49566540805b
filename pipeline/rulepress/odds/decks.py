"""Refuse the draws whose cards the count would put back. Only one procedure's own hands know of one another."""

from collections import Counter
from collections.abc import Iterator

from ..formula import tree, walk
from .budget import OverBudgetError


def refuse_second_draws(draws: Counter[str]) -> None:
    for deck in (name for name, count in draws.items() if count > 1):
        raise OverBudgetError(
            f"'{deck}' is drawn from more than once, which is exact only for hands under one procedure's 'dice'. "
            "Draw them there, or get an estimate with --samples 10000."
        )


def _drawn_in(node: tree.Node) -> Iterator[str]:
    for each in walk(node):
        match each:
            case tree.Call(function="draw", arguments=(deck, *_)):
                yield str(deck.value) if isinstance(deck, tree.Literal) else getattr(deck, "id", "the deck")
            case tree.Where(condition=again) | tree.Each(result=again):
                yield from _drawn_in(again)


def check_draws_of_expression(node: tree.Node) -> None:
    refuse_second_draws(Counter(_drawn_in(node)))
