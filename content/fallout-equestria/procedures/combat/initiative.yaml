name: Initiative
summary: Roll d100. The lowest goes first, and she may shift her roll a little either way.
second_hand: true

roles:
  character: {record: creature, optional: true}

inputs:
  shift:
    min: -(character.initiative_shift otherwise 100)
    max: character.initiative_shift otherwise 100
    default: 0
    text: How far she moves her roll. Negative is sooner.

dice:
  roll: d100

outputs:
  initiative:
    formula: sum(dice.roll, character.initiative_modifier, shift)
    says: She acts on {{ initiative }}. The lowest goes first, and a tie goes to the higher Agility.

follow_ups:
  sooner:
    name: Move it down by {{ character.initiative_shift }}, or by less with shift=N
    if: character is not none and shift == 0
    same_dice: true
    with: {shift: -character.initiative_shift}
  later:
    name: Move it up by {{ character.initiative_shift }}, or by less with shift=N
    if: character is not none and shift == 0
    same_dice: true
    with: {shift: character.initiative_shift}

examples:
  quick:
    text: With Agility 7 she may shift by 17, a quarter of 70.
    character: {attributes: {agility: 7}}
    inputs: {shift: -17}
    dice: {roll: 40}
    expect: {initiative: 23}
