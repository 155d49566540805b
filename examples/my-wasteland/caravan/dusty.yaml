# She was made for the game as it comes. At this table, the party's house rules hold for her.
ruleset: fallout-equestria
name: Dusty Furlong
race: zonkey
attributes: {strength: 7, perception: 5, endurance: 5, charisma: 3, intelligence: 5, agility: 6, luck: 4}
tags: [sneak, small_guns, repair]
choices:
  attribute_bonus: [perception, agility]
  magic_attribute: intelligence
