ruleset: fallout-equestria
name: Ash Kettle
race: zonkey
attributes: {strength: 4, perception: 6, endurance: 5, charisma: 4, intelligence: 6, agility: 7, luck: 3}
hindrances: [phobia]
traits: [hind_leg_stance]
tags: [small_guns, repair, sneak]
load: 72
choices:
  attribute_bonus: [agility, luck]
  magic_attribute: intelligence
