from .answer import Odds as Odds
from .budget import OverBudgetError as OverBudgetError
from .expressions import dice_odds as dice_odds
from .outcomes import chance_of as chance_of, is_number as is_number, outcome_words as outcome_words, percent as percent
from .procedures import find_odds as find_odds
