ruleset: fallout-equestria
format: 1
name: Ash Kettle
race: zonkey
gender: Mare
height: 52
weight: 250
attributes: {strength: 4, perception: 6, endurance: 5, charisma: 4, intelligence: 6, agility: 7, luck: 3}
hindrances:
  - phobia: deep water
  - id: studious
    choices: {spread: three, neglected: [melee, unarmed, explosives]}
traits: [{id: lucky, level: 2}]
tags: [small_guns, repair, sneak]
load: 72
choices: {attribute_bonus: [agility, luck], magic_attribute: intelligence}
recipes: [{name: Smoke pot, level: 1, strain: 1, note: Smoke.}]
weapons:
  - {name: Rifle, skill: small_guns, damage: 3d10, critical: 2, ignores_dt: 1, weight: 6, range: far, ammunition: some}
armour: [{name: Leathers, dt: 6, covers: [torso], class: light, weight: 15, note: Patched.}]
gear: [Rope, {name: Peaches, count: 6, weight: 1/2, note: Tinned.}]
notes: Mends pumps.
advancement:
  level: 3
  experience: 3100
  ranks: {repair: 10}
  books: {science: 2}
  perks: [{name: Stubborn, note: A house perk.}]
  hindrances: [cowardly]
  traits: [hind_leg_stance]
adjustments: [{target: sneak, add: 5, reason: Raised by thieves}]
waivers: {many_perks: A quest}
state: {wounds: {torso: 1}, luck_cards: 2, sats: 60, temporary: {agility: -1}, used: {second_chance: 1}, caps: 12, rads: 5, taint: 1}
