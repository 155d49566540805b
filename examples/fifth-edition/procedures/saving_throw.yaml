like: ability_check
icon: shield-half-full
summary: Roll a d20 to resist a spell, a trap or a poison.
steps:
  bonus: ability.save
how:
  set: {name: Find the DC, text: The threat gives the ability and the Difficulty Class.}
  roll:
    name: Roll
    text: Roll the d20 and add that ability's modifier, and your proficiency bonus if your first class has that save. The DC or more succeeds.
examples:
  poison:
    text: A new fighter with Constitution 14 adds 2 + 2, so a roll of 9 meets DC 13.
    character: {classes: [fighter], scores: {constitution: 14}}
    inputs: {ability: constitution, dc: 13}
    dice: {die: [9]}
    expect: {total: 13, result: success}
