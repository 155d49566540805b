"""An expression that may use a game's own dice, decks and tables, or be only a table's name."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..formula import shown
from ..procedure import scope_at
from ..record import Record
from ..ruleset import GAME, RecordNames, Ruleset, expression_for, lot_called
from .bare import Expression
from .cases import Cases
from .solving import Solver
from .tables import naming_endless_tables


class GameExpression(Expression):
    def __init__(self, text: str, names: Sequence[str], rules: Ruleset | Record) -> None:
        self.ruleset = ruleset = rules.ruleset if isinstance(rules, Record) else rules
        super().__init__(text, names, expression_for(ruleset, text, row_only=True), RecordNames(ruleset, GAME))
        self.around = scope_at(rules)
        if table := lot_called(ruleset, text):
            rows = [shown(row.member("name")) for row in Record.blank(ruleset).rows(table)]
            words = dict.fromkeys(self.blank.outputs, rows)
            self.blank = replace(self.blank, title=ruleset.name_of("table", table), words=words)

    def solve(self, inputs: Mapping[str, Any], solver: Solver) -> tuple[list[Cases], Sequence[str]]:
        with naming_endless_tables(self.ruleset, [self.text], solver.budget):
            return super().solve(inputs, solver)
