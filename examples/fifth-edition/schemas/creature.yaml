scores:
  type: dict
  name: Ability scores
  keysrules: {type: entry, kind: ability}
  valuesrules: {type: integer, min: 1, max: 30, default: 10, random: 4d6kh3}
  description: The six scores, before any increase from race or class.
weapons:
  type: list
  schema: {type: holding, kind: weapon, overrides: true}
  random: 2
  random_from: proficient_weapons
  description: The weapons carried. One that is not in the list, such as a bite, can be written out.
state: {type: dict, like: vitals}
