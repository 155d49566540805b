icon: run-fast
summary: A Dexterity check that sets the order of turns for a whole fight.
roles:
  roller: {record: creature}
inputs:
  advantage: {type: boolean, default: false}
  disadvantage: {type: boolean, default: false}
steps:
  roll: {use: d20_roll, with: {reroll_a_one: "has(lucky, roller)", advantage: advantage, disadvantage: disadvantage}}
outputs:
  total: roll.natural + roller.initiative_bonus
how:
  roll: {name: Roll, text: Everyone rolls the d20 and adds their Dexterity modifier.}
  order: {name: Take turns, text: "The highest goes first. Players settle ties among themselves, and the GM settles the rest."}
examples:
  quick:
    text: Dexterity 14 and a roll of 11 make 13.
    character: {scores: {dexterity: 14}}
    dice: {die: [11]}
    expect: {total: 13}
