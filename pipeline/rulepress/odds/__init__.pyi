from .answer import (
    Cell as Cell,
    Odds as Odds,
    Outcome as Outcome,
    chance_of as chance_of,
    is_number as is_number,
    outcome_words as outcome_words,
    percent as percent,
)
from .budget import OverBudgetError as OverBudgetError
from .expressions import dice_odds as dice_odds
from .procedures import find_odds as find_odds
