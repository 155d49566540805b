"""A bare expression as a question for the odds."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..formula import (
    Dealer,
    Names,
    Scope,
    as_told,
    checked_expression,
    evaluate,
    notes_on,
    numbers_in,
    output_of,
    parse,
)
from .answer import Odds
from .boxes import Boxes, told
from .cases import Cases
from .decks import check_draws_of_expression
from .script import Script
from .solving import Frame, Solver


def _told(_: Scope, value: Any) -> Any:
    return told(as_told(value))


class Expression:
    around: Scope | None = None

    def __init__(self, typed: str, names: Sequence[str], text: str | None = None, game: Names | None = None) -> None:
        """`text` is the formula that what was typed stands for."""
        self.text, self.boxes, remarks = text or typed, Boxes(), tuple(notes_on(typed))
        output = output_of(checked_expression(self.text, names, game))
        self.blank = Odds(typed, (output,), (), names={output: output.capitalize()}, remarks=remarks)
        self.script = Script()
        self.column = self.script.add("the expression", parse(self.text), None, _told)

    def check(self, inputs: Mapping[str, Any]) -> Mapping[str, Any]:
        return numbers_in(inputs)

    def solve(self, inputs: Mapping[str, Any], solver: Solver) -> tuple[list[Cases], Sequence[str]]:
        check_draws_of_expression(parse(self.text))
        frame = Frame(solver, self.script.parts, Scope(self.check(inputs), self.around))
        return frame.solve([self.column]), [self.column]

    def sample(self, inputs: Mapping[str, Any], dealer: Dealer) -> tuple[Any, ...]:
        scope = Scope(self.check(inputs), self.around, partial(dealer, "roll"))
        return (_told(scope, evaluate(self.text, scope)),)
