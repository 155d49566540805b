name: Cast a spell
summary: Pay the strain and roll Magic to cast. If the target is unwilling, roll Magic again to aim.
like: mfd_roll
labels: [spell, casting]

roles:
  character: {optional: false}

inputs:
  cost: {min: 1, max: 4, default: 1, text: The spell's strain cost.}
  overglow: {min: 0, max: character.overglow_layers, default: 0, text: Layers of overglow. Each doubles the cost and the effect.}
  ingredients: {min: 0, default: 0, text: "The worth of the ingredients that a shaman burns: 1 for each of low rarity, 2 for medium, and so on."}
  target_is: {words: [unwilling, willing, nobody], default: unwilling, text: Only an unwilling target needs aiming at.}
  steps: {text: "Rungs by which it is easier, or harder if negative, as the GM sets for overglow."}
  strain_in_hand: {min: 0, default: character.state.strain, text: The strain that she has before casting.}

requires:
  horn: {that: "character.strain is none or (not character.hornless and character.horn.condition != 'lost')", text: her horn}
  magic: {that: magic in every skill of character, text: the Magic skill}
  shaman: {that: ingredients == 0 or character.burns_ingredients, text: a shaman to pay with ingredients}

dice:
  burnout: d4

steps:
  using: character.magic
  base: using.target
  # A reroll is the same casting, and is not paid for twice.
  owed: if rerolls > 0 then 0 else max(strain_cost - ingredients, 0)
  rung: max(position(mfd, ladder) - sum(steps, using.steps, character.roll_steps) + overdrawn, 1)

outputs:
  strain_cost: >-
    if character.strain is none then 0
    else max(cost + character.spell_strain_modifier, 1) * [1, 2, 4, 8, 16][overglow + 1] * character.spell_strain_multiplier
  overdrawn:
    formula: max(strain_cost - ingredients - strain_in_hand, 0)
    tells: {0: ""}
    says: She is {{ overdrawn }} strain short, and each point is one step harder.
  burnout_weeks:
    formula: if overdrawn > 0 and result in ['failure', 'critical_failure'] then dice.burnout else 0
    tells: {0: ""}
    says: "Her magic burns out. Weeks until it returns: {{ burnout_weeks }}."

changes:
  strain: {target: character.state.strain, add: "-min(owed, character.state.strain)"}

follow_ups:
  aim:
    name: Roll Magic again to aim it
    if: target_is == 'unwilling' and result in ['success', 'critical_success']
    use: aim_spell

examples:
  overglow:
    text: Two layers of overglow turn a cost of 2 into 8.
    character: &caster {record: opponent, attributes: {intelligence: 6}, skills: {magic: 30}, stated: {strain: 10}}
    inputs: {cost: 2, overglow: 2}
    dice: {roll: 60}
    expect: {target: 60, result: success, strain_cost: 8, character.state.strain: 2}
    follow_ups: [aim]
  overdrawn:
    text: A cost of 12 is 2 more than she has, which is two steps harder. She fails, and burns out.
    character: *caster
    inputs: {cost: 3, overglow: 2}
    dice: {roll: 31, burnout: 3}
    expect: {target: 30, overdrawn: 2, burnout_weeks: 3, character.state.strain: 0}
  willing:
    text: A willing target needs no second roll.
    character: *caster
    inputs: {target_is: willing}
    dice: {roll: 20}
    follow_ups: []
  no_strain:
    text: A caster who has no strain at all, such as a zebra, pays none.
    character: {record: opponent, attributes: {intelligence: 6}, skills: {magic: 30}}
    dice: {roll: 61}
    expect: {target: 60, strain_cost: 0, burnout_weeks: 0}
