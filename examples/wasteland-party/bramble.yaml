ruleset: fallout-equestria
name: Bramble
race: mule
attributes: {strength: 9, perception: 4, endurance: 5, charisma: 4, intelligence: 5, agility: 5, luck: 5}
hindrances: [hot_blooded]
choices:
  first_bonus: endurance
  second_bonus: strength
  skill_bonus: [melee, sneak]
