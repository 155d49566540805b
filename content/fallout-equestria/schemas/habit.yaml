in_withdrawal:
  type: formula
  gives: truth
  default: >-
    'withdrawal' in state.conditions
    or ('withdrawal' not in state.cleared and count(state.chems where stops_withdrawal or this in addicts_to) == 0)
  hidden: true
  description: Whether she is suffering its withdrawal.
