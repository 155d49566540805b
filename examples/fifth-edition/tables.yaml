advancement:
  name: Character advancement
  summary: By the total of your levels in all classes.
  columns: {level: Level, experience: Experience points, proficiency: Proficiency bonus}
  rows:
    1: [1, 0, 2]
    2: [2, 300, 2]
    3: [3, 900, 2]
    4: [4, 2700, 2]
    5: [5, 6500, 3]
    6: [6, 14000, 3]
    7: [7, 23000, 3]
    8: [8, 34000, 3]
    9: [9, 48000, 4]
    10: [10, 64000, 4]

fighter_levels:
  name: Fighter levels
  columns: {level: Level, features: Features}
  rows:
    1: [1, "Fighting Style, Second Wind"]
    2: [2, Action Surge]
    3: [3, "Champion: Improved Critical"]
    4: [4, Ability Score Improvement]
    5: [5, Extra Attack]

wizard_levels:
  name: Wizard levels
  summary: Cantrips known, and spell slots of each level.
  columns: {level: Level, features: Features, cantrips: Cantrips, first: 1st, second: 2nd, third: 3rd}
  rows:
    1: [1, "Spellcasting, Arcane Recovery", 3, 2, 0, 0]
    2: [2, "Evocation Savant, Sculpt Spells", 3, 3, 0, 0]
    3: [3, "—", 3, 4, 2, 0]
    4: [4, Ability Score Improvement, 4, 4, 3, 0]
    5: [5, "—", 4, 4, 3, 2]

difficulties:
  name: Difficulty classes
  columns: {task: Task, dc: DC}
  rows:
    very_easy: [Very easy, 5]
    easy: [Easy, 10]
    medium: [Medium, 15]
    hard: [Hard, 20]
    very_hard: [Very hard, 25]
    nearly_impossible: [Nearly impossible, 30]
