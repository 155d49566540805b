like: ability_check
icon: targeted
summary: An ability check that adds your proficiency bonus if you are proficient in the skill.
inputs:
  skill: {one_of: every skill of roller}
steps:
  ability: skill.ability
  bonus: skill.bonus
  roll:
    use: d20_roll
    with: {reroll_a_one: "has(lucky, roller)", advantage: advantage, disadvantage: disadvantage or (skill is stealth and roller.noisy)}
how:
  set: {name: Set the DC, text: The GM names a skill and a Difficulty Class.}
  roll: {name: Roll, text: Roll the d20 and add your bonus in that skill. The DC or more succeeds.}
examples:
  clanking:
    text: Chain mail gives disadvantage on Stealth. Of 18 and 6 the 6 counts, and Dexterity 14 makes it 8.
    character: {scores: {dexterity: 14}, armour: [chain_mail]}
    inputs: {skill: stealth, dc: 10}
    dice: {die: [18, 6]}
    expect: {total: 8, result: failure}
