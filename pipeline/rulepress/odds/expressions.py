"""The odds of a bare expression, such as `4d6kh3` or `2d6 + bonus >= 7`."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ..formula import Dealer, Scope, evaluate, notes_on, parse, shown
from ..ids import to_id
from ..procedure import as_told, checked_expression, numbers_in, output_of, scope_at
from ..progress import Progress
from ..record import Record
from ..ruleset import Ruleset, expression_for, lot_called
from .answer import Odds
from .asking import answer, range_of
from .boxes import Boxes
from .cases import Cases
from .decks import check_draws_of_expression
from .script import Script
from .solving import Frame, Solver
from .steps import told
from .tables import naming_endless_tables


def dice_odds(
    expression: str,
    inputs: Mapping[str, Any] | None = None,
    *,
    samples: int | None = None,
    seed: int | None = None,
    rules: Ruleset | Record | None = None,
    progress: Progress | None = None,
) -> Odds:
    """The odds of an expression. Its one output is `total` for a number, and else `result`.

    `inputs` gives numbers, or ranges of them, for the names in it: `dice_odds("n d6", {"n": "1..4"})`.
    """
    given = {to_id(name): value for name, value in (inputs or {}).items()}
    ranges = {name: span for name, value in given.items() if (span := range_of(name, value)) is not None}
    return answer(_Expression(expression.strip(), list(given), rules), given, ranges, samples, seed, progress)


def _told(_: Scope, value: Any) -> Any:
    return told(as_told(value))


class _Expression:
    def __init__(self, text: str, names: Sequence[str], rules: Ruleset | Record | None) -> None:
        ruleset = rules.ruleset if isinstance(rules, Record) else rules
        self.text, self.around = expression_for(ruleset, text, row_only=True) if ruleset else text, scope_at(rules)
        output, title, words = output_of(checked_expression(self.text, names, ruleset)), text, {}
        if ruleset and (table := lot_called(ruleset, text)):
            title = ruleset.name_of("table", table)
            words = {output: [shown(row.member("name")) for row in Record.blank(ruleset).rows(table)]}
        remarks = tuple(notes_on(text))
        self.blank = Odds(title, (output,), (), names={output: output.capitalize()}, words=words, remarks=remarks)
        self.ruleset, self.boxes = ruleset, Boxes()
        self.script = Script()
        self.column = self.script.add("the expression", parse(self.text), None, _told)

    def check(self, inputs: Mapping[str, Any]) -> Mapping[str, Any]:
        return numbers_in(inputs)

    def solve(self, inputs: Mapping[str, Any], solver: Solver) -> tuple[list[Cases], Sequence[str]]:
        check_draws_of_expression(parse(self.text))
        frame = Frame(solver, self.script.parts, Scope(self.check(inputs), self.around))
        with naming_endless_tables(self.ruleset, [self.text], solver.budget):
            return frame.solve([self.column]), [self.column]

    def sample(self, inputs: Mapping[str, Any], dealer: Dealer) -> tuple[Any, ...]:
        scope = Scope(self.check(inputs), self.around, partial(dealer, "roll"))
        return (_told(scope, evaluate(self.text, scope)),)
