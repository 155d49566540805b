name: Brave the dark
summary: Roll a knack's dice, and count the bright ones.
roles:
  keeper: character
inputs:
  knack: {one_of: every knack of keeper}
  gloom: {min: 0, default: 1, text: The bright dice that she needs.}
dice:
  flame: knack.dice d6
outputs:
  bright: count(dice.flame where it >= options.bright_face)
  outcome:
    cases: {safe: bright >= gloom}
    otherwise: lost
    tells: {safe: She finds the way., lost: The dark closes in.}
changes:
  burn: {target: keeper.state.oil, add: -1, if: outcome == 'lost'}
follow_ups:
  trim_the_wick: {name: Burn oil to try again, if: outcome == 'lost', cost: 1, paid_from: keeper.state.oil}
examples:
  two_bright:
    text: Grade 2 rolls three dice, and two of them are bright.
    character: {grades: {row: 2}}
    inputs: {knack: row, gloom: 2}
    dice: {flame: [5, 6, 2]}
    expect: {bright: 2, outcome: safe}
