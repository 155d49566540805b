creature: {type: holding, kind: stat_block, origin: born, basis: true, description: The creature that it starts from. What is given here takes the place of what that says.}
summary: {type: string, description: "What it is, in a line."}
count: {type: integer, min: 1, max: 50, default: 1, description: How many of them there are in an encounter.}
race: {type: holding, also_called: [species], kind: race, origin: born, description: "Its race, whose bonuses come on top of its stated numbers."}
body:
  type: entry
  kind: body
  starts: >-
    race.body otherwise (if 'horn' in locations and 'wings' in locations then horned_and_winged
    else if 'horn' in locations then horned else if 'wings' in locations then winged else hooved)
  description: "Its body plan, which says whether it has a horn or wings."
skills:
  type: dict
  keysrules: {type: entry, kind: skill}
  valuesrules: {type: integer, min: 0}
  description: Its ranks as they stand. A skill that is left out has its base rank.
traits: {type: list, schema: {type: holding, kind: trait}, description: Its traits.}
hindrances: {type: list, schema: {type: holding, kind: hindrance}, description: Its hindrances.}
perks: {type: list, schema: {type: holding, kind: perk, overrides: true}, description: Its perks.}
spells: {type: list, schema: {type: holding, kind: spell, overrides: true}, description: Its spells and powers.}
recipes: {type: list, schema: {type: holding, kind: recipe, like: spell, overrides: true}, description: Its recipes.}
manoeuvres: {type: list, also_called: [maneuvers], schema: {type: holding, kind: manoeuvre, overrides: true}, description: Its manoeuvres.}
locations:
  type: dict
  keysrules: {type: entry, kind: location}
  valuesrules: {type: dict, like: own_location}
  description: Hit locations of its own, in place of its body plan's.
stated:
  type: dict
  like: stated
  description: Numbers to use in place of those that its attributes would give.
  schema:
    luck_cards: {type: integer, min: 0, default: 0, description: "Luck cards of its own, for an important foe."}
