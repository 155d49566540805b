name: MFD roll
summary: Roll d100 at or under a target, scaled by how hard the task is.

roles:
  character: {record: creature, optional: true}

inputs:
  base: {min: 0, text: The target at MFD 1.}
  mfd: {name: MFD, one_of: ladder, default: 1, text: How hard it is.}
  modifier: {default: 0, text: Added to the target after the MFD multiplies it.}
  boost: {min: 0, max: if options.live_by_luck then most_boost else 0, default: 0, text: Luck cards spent before the roll.}
  rerolls: {min: 0, max: 50 / critical_range - 1, default: 0, text: Rerolls made so far.}

dice:
  roll: d100

steps:
  own_modifier: character.roll_modifier otherwise 0
  criticals: critical_range * (1 + rerolls)

outputs:
  target: floor(base * mfd) + modifier + own_modifier + boost * options.luck_boost
  result:
    cases:
      critical_success: dice.roll <= criticals
      critical_failure: dice.roll > 100 - criticals
      success: dice.roll <= target
    otherwise: failure
    tells:
      critical_success: A critical success!
      success: A success.
      failure: A failure.
      critical_failure: A critical failure!
  cards_refunded:
    formula: if result == 'critical_success' then boost else 0
    tells: {0: ""}
    says: The cards that she spent come back.

changes:
  boost: {target: character.state.luck_cards, add: -boost}
  refund: {target: character.state.luck_cards, add: cards_refunded}

follow_ups:
  reroll:
    name: Spend a luck card to roll again, with wider criticals
    if: options.live_by_luck and result == 'failure'
    cost: 1
    paid_from: character.state.luck_cards
    with: {rerolls: rerolls + 1, boost: 0}

examples:
  three_quarters:
    text: Three quarters of 50 is 37, so a 38 fails.
    inputs: {base: 50, mfd: 3/4}
    dice: {roll: 38}
    expect: {target: 37, result: failure}
