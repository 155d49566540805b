icon: dice-d20-outline
summary: Roll a d20 and add an ability modifier, to reach the Difficulty Class.
roles:
  roller: {record: creature}
inputs:
  ability: {one_of: every ability of roller}
  dc: {name: DC, default: 15}
  advantage: {type: boolean, default: false}
  disadvantage: {type: boolean, default: false}
steps:
  roll: {use: d20_roll, with: {reroll_a_one: "has(lucky, roller)", advantage: advantage, disadvantage: disadvantage}}
  bonus: ability.modifier
outputs:
  total: roll.natural + bonus
  result:
    cases: {success: total >= dc}
    otherwise: failure
how:
  set: {name: Set the DC, text: The GM names an ability and a Difficulty Class.}
  roll: {name: Roll, text: Roll the d20 and add that ability's modifier. The DC or more succeeds.}
examples:
  stuck_door:
    text: Strength 16 adds 3, so a roll of 12 just forces a DC 15 door.
    character: {scores: {strength: 16}}
    inputs: {ability: strength, dc: 15}
    dice: {die: [12]}
    expect: {total: 15, result: success}
