name: Gain experience
summary: Add to her total, and see whether it reaches the next level.
icon: medal
if: options.experience != 'unused'

roles:
  character: character

inputs:
  points: {min: 1, text: The experience that she gains.}

requires:
  alive: {that: not character.is_dead, text: "someone who is alive, and {{ character.name }} is dead"}

outputs:
  experience: character.advancement.experience + points
  level_due:
    formula: character.next_level_at is not none and experience >= character.next_level_at
    tells: {yes: "That is enough for level {{ last(tables.experience where experience >= it[options.experience]).level }}."}

changes:
  experience: {target: character.advancement.experience, add: points}

follow_ups:
  level_up: {name: Gain the level, if: level_due, use: level_up}

how:
  add: {name: Add it to her total, text: The GM says how much she has earned.}
  look: {name: Look at the table, text: "When the total reaches the next level on the {{ options.experience }} track, she gains that level."}

examples:
  second_level:
    options: {experience: slow}
    character: {advancement: {experience: 900}}
    inputs: {points: 100}
    expect: {experience: 1000, level_due: true}
    follow_ups: [level_up]
