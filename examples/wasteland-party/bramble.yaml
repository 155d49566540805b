ruleset: fallout-equestria
name: Bramble
race: mule
gender: Jack
height: 56
weight: 330
attributes: {strength: 9, perception: 4, endurance: 5, charisma: 4, intelligence: 5, agility: 5, luck: 5}
hindrances: [hot_blooded]
tags: [melee, survival, unarmed]
choices:
  first_bonus: endurance
  second_bonus: strength
  skill_bonus: [melee, sneak]

# The numbers of his gear are this table's own, not the book's.
weapons:
  - {name: Fence-post maul, skill: melee, damage: 3d10, critical: 2, weight: 14}
armour:
  - {name: Road-sign barding, dt: 9, covers: [torso], class: heavy, weight: 30}
  - {name: Hard hat, dt: 3, covers: [head], weight: 2}
gear:
  - {name: Rope, weight: 5, note: 50 feet}
  - {name: Cooking pot, weight: 4}

advancement:
  level: 3
  experience: 3400
  ranks: {melee: 16, survival: 8}
  books: {medicine: 1}
  perks:
    - {name: Stubborn, note: A house perk. He can always find one more mile in his legs.}
adjustments:
  - {target: mercantile, add: 5, reason: A season with the salt caravan}
state:
  wounds: {left_foreleg: 1}   # the dog at the pump house
