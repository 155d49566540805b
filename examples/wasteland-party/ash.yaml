ruleset: fallout-equestria
name: Ash Kettle
race: zonkey
gender: Mare
height: 52
weight: 250
attributes:                   # as bought, before any bonus
  {strength: 4, perception: 6, endurance: 5, charisma: 4, intelligence: 6, agility: 7, luck: 3}
hindrances:
  - phobia: deep water
traits: [hind_leg_stance]
tags: [small_guns, repair, sneak]
choices:
  attribute_bonus: [agility, luck]
  magic_attribute: intelligence

# The numbers of her gear are this table's own, not the book's.
weapons:
  - {name: Varmint rifle, skill: small_guns, damage: 3d10, critical: 2, weight: 6, range: 120 ft, ammunition: 24 rounds}
  - {name: Tyre iron, skill: melee, damage: 2d8, weight: 3}
armour:
  - {name: Patched leathers, dt: 6, covers: [torso, left_foreleg, right_foreleg], class: light, weight: 15}
gear:
  - {name: Tool roll, weight: 8}
  - {name: Scrap metal, count: 8, weight: 4}
  - {name: Canteen, weight: 2}
  - {name: Tinned peaches, count: 6, weight: 1}
notes: Mends pumps for a living, and will not say why she left Mill Ford.
