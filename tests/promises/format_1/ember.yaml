ruleset: ./fork
name: Ember
race: kirin
attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
choices: {skill_bonus: [medicine, sneak]}
