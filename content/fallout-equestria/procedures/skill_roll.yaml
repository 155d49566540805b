name: Skill roll
like: mfd_roll

roles:
  character: {optional: false}

inputs:
  skill: {one_of: every skill of character}

steps:
  base: skill.target
  own_modifier: skill.modifier + character.roll_modifier
