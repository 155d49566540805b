"""The exact distribution of a procedure's outputs, or of a bare expression."""

from typing import TYPE_CHECKING, Any

from .answer import Cell, Odds, Outcome, percent
from .budget import OverBudgetError
from .expressions import dice_odds

if TYPE_CHECKING:
    from .procedures import find_odds
else:

    def __getattr__(name: str) -> Any:
        # A bare expression needs no ruleset, and should not wait for that code to load.
        if name != "find_odds":
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        from .procedures import find_odds

        return find_odds


__all__ = ["Cell", "Odds", "Outcome", "OverBudgetError", "dice_odds", "find_odds", "percent"]
