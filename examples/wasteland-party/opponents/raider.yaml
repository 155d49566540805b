# This table's own numbers. An opponent keeps to no rule of creation.
ruleset: fallout-equestria
record: opponent
name: Bridge raider
summary: Bored, hungry, and braver in a crowd.
count: 3
attributes: {strength: 5, perception: 4, endurance: 4, charisma: 2, intelligence: 3, agility: 5, luck: 3}
skills: {small_guns: 30, melee: 35, sneak: 20}
weapons:
  - {name: Pipe pistol, skill: small_guns, damage: 2d10, critical: 2, weight: 3, range: 40 ft}
  - {name: Nail board, skill: melee, damage: 2d6, weight: 4}
armour:
  - {name: Tyre pads, dt: 4, covers: [torso]}
