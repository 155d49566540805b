"""The odds of a bare expression, such as `4d6kh3` or `2d6 + bonus >= 7`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..ids import to_id
from ..progress import Progress
from .answer import Odds
from .asking import answer, range_of
from .bare import Expression

if TYPE_CHECKING:
    from ..record import Record
    from ..ruleset import Ruleset


def dice_odds(
    expression: str,
    inputs: Mapping[str, Any] | None = None,
    *,
    samples: int | None = None,
    seed: int | None = None,
    rules: "Ruleset | Record | None" = None,
    progress: Progress | None = None,
) -> Odds:
    """The odds of an expression. Its one output is `total` for a number, and else `result`.

    `inputs` gives numbers, or ranges of them, for the names in it: `dice_odds("n d6", {"n": "1..4"})`.
    """
    given = {to_id(name): value for name, value in (inputs or {}).items()}
    ranges = {name: span for name, value in given.items() if (span := range_of(name, value)) is not None}
    if rules is None:
        return answer(Expression(expression.strip(), list(given)), given, ranges, samples, seed, progress)
    from .game_expressions import GameExpression  # plain dice need not wait for the rest of the program

    return answer(GameExpression(expression.strip(), list(given), rules), given, ranges, samples, seed, progress)
