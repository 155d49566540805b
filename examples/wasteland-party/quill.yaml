ruleset: fallout-equestria
name: Quill
race: zony
gender: Stallion
height: 54
weight: 260
attributes: {strength: 2, perception: 8, endurance: 6, charisma: 6, intelligence: 7, agility: 4, luck: 2}
hindrances:
  - scavenger
traits: [lucky]
tags: [medicine, science, energy_weapons]
choices:
  attribute_bonus: intelligence
  magic_attribute: charisma
  instead_of_magic: [medicine, repair]

# The numbers of his gear are this table's own, not the book's.
weapons:
  - {name: Beam pistol, skill: energy_weapons, damage: 2d10 + 2, critical: 2, weight: 3, range: 60 ft, ammunition: 2 cells}
gear:
  - {name: Doctor's bag, weight: 6}
  - {name: Healing potion, count: 3, weight: 1/2}
  - A full notebook
