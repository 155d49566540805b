name: Level up
summary: One more level, its skill points, and a perk.

roles:
  character: character

inputs:
  perk: {type: string, optional: true, text: The name of the perk that she takes.}

requires:
  room: {that: character.level < highest_level, text: "a character under level {{ highest_level }}"}

outputs:
  level: character.level + 1
  skill_points: {name: Skill points to spend, formula: character.skill_points_left + character.skill_points_per_level}

changes:
  level: {target: character.advancement.level, add: 1}
  perk: {target: character.advancement.perks, add: perk}

follow_ups:
  buy_ranks: {name: "Spend skill points, with skill=NAME ranks=N", use: buy_ranks}

examples:
  third_level:
    text: With Intelligence 5 a level gives 12 points. She had saved the 12 from level 2, and level 3 raises her damage per wound.
    character: {attributes: {intelligence: 5}, advancement: {level: 2}}
    inputs: {perk: Gun Nut}
    expect: {level: 3, skill_points: 24, character.damage_per_wound: 11, character.advancement.perks.name: [Gun Nut]}
