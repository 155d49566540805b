race:
  type: holding
  also_called: [species]
  kind: race
  origin: born
  random: every race where 'sketchy' not in labels
  description: Her race.
gender: {type: string, also_called: [sex], description: Her gender.}
height: {type: number, min: 0, unit: inches, random: race.height, description: Her height in inches.}
weight: {type: number, min: 0, unit: macs, random: race.weight, description: Her weight in macs.}
attributes:
  type: dict
  also_called: [special, S.P.E.C.I.A.L., stats]
  keysrules: {type: entry, kind: attribute}
  valuesrules: {type: integer, min: 1, default: 1}
  spend: creation_points_left
  description: Her scores as bought, before any bonus.
hindrances:
  type: list
  schema: {type: holding, kind: hindrance}
  random: d3
  description: The hindrances that she took at creation.
traits:
  type: list
  schema: {type: holding, kind: trait}
  random: d2
  description: The traits that she bought at creation.
tags:
  type: list
  also_called: [tag skills, tagged skills, tagged]
  unique: true
  schema: {type: entry, kind: skill}
  random: tags_allowed
  description: Her best skills.
spells:
  type: list
  schema: &spell {type: holding, kind: spell, origin: starting, overrides: true, own_words_before: 2}
  random: starting_spells otherwise 0
  random_from: if count(spells) == 0 and 'one_trick_pony' not in (held hindrance).id then telekinesis else every spell where level <= 1
  description: The spells that she knew at creation.
recipes:
  type: list
  schema: &recipe {type: holding, kind: recipe, origin: starting, like: spell, overrides: true, own_words_before: 2}
  random: starting_recipes otherwise 0
  random_from: every recipe where level <= 1
  description: The recipes that she knew at creation.
manoeuvres:
  type: list
  also_called: [maneuvers]
  schema: {type: holding, kind: manoeuvre, overrides: true}
  random: manoeuvres_allowed otherwise 0
  random_from: every manoeuvre where level > 0
  description: The manoeuvres that she has learnt. Every flier knows those of level 0.
load:
  type: number
  min: 0
  starts: sum(each.weight * each.count for each in kit)
  description: The weight that she carries. Left out, it is the sum of her weapons, armour, gear and chems.
body: {type: entry, kind: body, starts: race.body otherwise hooved, hidden: true, description: "Her body plan, if it is not her race's."}
advancement:
  type: dict
  description: What she has gained since creation.
  schema:
    level: {type: integer, also_called: [lvl], min: 1, default: 1, description: Her level.}
    experience: {type: integer, also_called: [xp, exp], min: 0, default: 0, description: Her experience points.}
    ranks:
      type: dict
      keysrules: {type: entry, kind: skill}
      valuesrules: {type: integer, min: 0, default: 0}
      name: Bought ranks
      description: The ranks that she has bought with skill points.
    books:
      type: dict
      keysrules: {type: entry, kind: skill}
      valuesrules: {type: integer, min: 0, default: 0}
      name: Ranks from books
      description: The ranks that she has had from books.
    perks: {type: list, schema: {type: holding, kind: perk, origin: gained, overrides: true, own_words_before: 2}, description: Her perks.}
    perks_traded: {type: integer, min: 0, default: 0, description: The perks in whose place she took a spell or a recipe.}
    hindrances: {type: list, schema: {type: holding, kind: hindrance, origin: gained}, description: Hindrances gained in play. They pay no point.}
    traits: {type: list, schema: {type: holding, kind: trait, origin: gained}, description: Traits gained in play. They cost no point.}
    spells: {type: list, schema: {<<: *spell, origin: gained}, description: Spells learnt in play.}
    recipes: {type: list, schema: {<<: *recipe, origin: gained}, description: Recipes learnt in play.}
