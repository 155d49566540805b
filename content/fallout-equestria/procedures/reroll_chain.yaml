name: Reroll chain
summary: Roll, and spend a luck card to roll again after each plain failure, while the cards last.
if: options.live_by_luck

inputs:
  base: {min: 0, text: The target at MFD 1.}
  cards: {min: 0, text: The luck cards that she is willing to spend.}

steps:
  chain:
    # On the last of these rolls, every face is a critical.
    repeat: 50 / critical_range
    start: {rolls: 0, last: none}
    while: rolls == 0 or (last == 'failure' and rolls <= cards)
    use: mfd_roll
    with: {base: base, rerolls: rolls}
    next: {rolls: rolls + 1, last: turn.result}

outputs:
  result: chain.last
  cards_spent: chain.rolls - 1

examples:
  second_try:
    inputs: {base: 50, cards: 2}
    dice: {roll: [60, 91]}
    expect: {result: critical_failure, cards_spent: 1}
