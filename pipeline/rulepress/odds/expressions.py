"""The odds of a bare expression, such as `4d6kh3` or `2d6 + bonus >= 7`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..formula import Checker, Dealer, Names, Pool, Scope, evaluate, found, mentions, parse, types
from ..ids import to_id, to_number
from ..problems import Problem, RulepressError
from .answer import Odds
from .asking import answer, range_of
from .boxes import Boxes
from .cases import Cases
from .script import Script
from .solving import Frame, Solver


def dice_odds(
    expression: str, inputs: Mapping[str, Any] | None = None, *, samples: int | None = None, seed: int | None = None
) -> Odds:
    """The odds of an expression. Its one output is `total` for a number, and else `result`.

    `inputs` gives numbers, or ranges of them, for the names in it: `dice_odds("n d6", {"n": "1..4"})`.
    """
    given = {to_id(name): value for name, value in (inputs or {}).items()}
    ranges = {name: span for name, value in given.items() if (span := range_of(name, value)) is not None}
    return answer(_Expression(expression.strip(), list(given)), given, ranges, samples, seed)


def _told(_: Scope, value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(_told(_, item) for item in value)
    return value.total() if isinstance(value, Pool) else found(value)


class _Expression:
    def __init__(self, text: str, names: Sequence[str]) -> None:
        self.text, node, checker = text, parse(text), Checker(rolls=True)
        result = checker.infer(node, Names(types.group(dict.fromkeys(names, types.NUMBER)).members))
        faults = [fault.message for fault in checker.faults]
        faults += [f"Nothing here uses '{name}'." for name in names if name not in dict(mentions(node))]
        if faults:
            raise RulepressError(Problem(f"In '{text}': {fault}") for fault in faults)
        output = "total" if result.sort in ("number", "pool") else "result"
        self.blank = Odds(text, (output,), (), names={output: output.capitalize()})
        self.boxes = Boxes()
        self.script = Script()
        self.column = self.script.add("the expression", node, None, _told)

    def check(self, inputs: Mapping[str, Any]) -> Mapping[str, Any]:
        numbers = {name: to_number(str(value)) for name, value in inputs.items()}
        for name, number in numbers.items():
            if number is None:
                raise RulepressError(f"'{name}' should be a number, not '{inputs[name]}'.")
        return numbers

    def solve(self, inputs: Mapping[str, Any], solver: Solver) -> tuple[list[Cases], Sequence[str]]:
        return Frame(solver, self.script.parts, Scope(self.check(inputs))).solve([self.column]), [self.column]

    def sample(self, inputs: Mapping[str, Any], dealer: Dealer) -> tuple[Any, ...]:
        scope = Scope(self.check(inputs), roller=partial(dealer, "roll"))
        return (_told(scope, evaluate(self.text, scope)),)
