name: Initiative
summary: Roll d100. The lowest goes first, and she may shift her roll a little either way.
icon: podium
second_hand: true

roles:
  character: {record: creature, optional: true}

inputs:
  shift:
    min: -(character.initiative_shift otherwise 100)
    max: character.initiative_shift otherwise 100
    default: 0
    text: How far she moves her roll. Negative is sooner.

requires:
  able: {that: character.out_of_action is none, text: "someone who can act, and {{ character.name }} is {{ character.out_of_action }}"}

dice:
  roll: d100

outputs:
  initiative:
    formula: sum(dice.roll, character.initiative_modifier, shift)
    says: "{{ character.name otherwise 'She' }} acts on {{ initiative }}. The lowest goes first."

follow_ups:
  sooner:
    name: Move it down by up to {{ character.initiative_shift }}
    asks: {shift: true}
    if: character is not none and shift == 0
    same_dice: true
    with: {shift: -character.initiative_shift}
  later:
    name: Move it up by up to {{ character.initiative_shift }}
    asks: {shift: true}
    if: character is not none and shift == 0
    same_dice: true
    with: {shift: character.initiative_shift}

how:
  roll:
    name: Roll d100
    text: Everyone rolls, and adds any initiative modifier.
    story: She rolls {{ dice.roll }}, and the GM rolls 30 for the raider.
  shift:
    name: Shift it
    text: She may move her roll up or down by as much as a quarter of her Agility target.
    story: Agility {{ character.agility.score }} lets her shift by {{ character.initiative_shift }}. She takes it all, and acts on {{ initiative }}.
  order:
    name: Lowest goes first
    text: A tie goes to the higher Agility. If that is equal too, they act at once.
    story: That is lower than his, so she goes first.

examples:
  quick_on_the_draw:
    name: Quick on the draw
    story: "{{ character.name }} and a raider come round the same corner, from opposite sides."
    character:
      name: Ash Kettle
      attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
      tags: [small_guns, sneak, survival]
    inputs: {shift: -17}
    dice: {roll: 42}
    expect: {initiative: 25}
  quick:
    text: With Agility 7 she may shift by 17, a quarter of 70.
    character: {attributes: {agility: 7}}
    inputs: {shift: -17}
    dice: {roll: 40}
    expect: {initiative: 23}
