# The SRD gives no way to make scores. For a random character, this example rolls 4d6 and keeps the highest three.
scores:
  type: dict
  name: Ability scores
  hidden: true
  description: The six scores, before any increase from race or class.
  schema:
    strength: &score {type: integer, min: 1, max: 30, default: 10, random: 4d6kh3}
    dexterity: *score
    constitution: *score
    intelligence: *score
    wisdom: *score
    charisma: *score
weapons:
  type: list
  schema: {type: holding, kind: weapon, overrides: true}
  random: 1
  random_from: (held class).starting_weapons
  description: The weapons carried. One that is not in the list, such as a bite, can be written out.
state: {type: dict, like: vitals}
