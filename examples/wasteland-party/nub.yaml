ruleset: fallout-equestria
name: Nub
race: zony_shaman
gender: Mare
height: 47
weight: 180
attributes: {strength: 2, perception: 5, endurance: 4, charisma: 3, intelligence: 9, agility: 5, luck: 7}
tags: [magic, medicine, survival]
choices:
  required_hindrances: [hallucinations, scavenger, uncontrolled_magic]

# Her spells and recipes are this table's own, not the book's.
spells:
  - {name: Lift, level: 0, strain: 1, note: Moves something light.}
  - {name: Glow, level: 0, strain: 1, note: Light like a lantern's.}
  - {name: Knit, level: 1, strain: 2, note: Closes a small wound.}
recipes:
  - {name: Smoke pot, level: 1, note: Fills a room with bitter smoke.}
gear:
  - {name: Herb satchel, weight: 3}
  - {name: Mortar and pestle, weight: 2}
