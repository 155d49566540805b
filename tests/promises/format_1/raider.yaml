ruleset: fallout-equestria
record: opponent
name: Raider
summary: Hungry.
count: 3
body: winged
attributes: {strength: 5, perception: 4, endurance: 4, charisma: 2, intelligence: 3, agility: 5, luck: 3}
skills: {small_guns: 30, flight: 20}
stated: {level: 2, damage_per_wound: 8, natural_dt: 2, luck_cards: 1}
