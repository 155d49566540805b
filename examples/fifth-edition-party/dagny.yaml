ruleset: ../fifth-edition
format: 2
name: Dagny Flint
pronouns: she/her
race: dwarf
classes:
  - id: fighter
    level: 5
    choices: {fighting_style: great_weapon_fighting, fighter_improvement: [strength, strength]}
experience: 6500
scores: {strength: 15, dexterity: 12, constitution: 14, intelligence: 8, wisdom: 13, charisma: 10}
skills: [athletics, perception]
weapons: [greatsword, battleaxe, light_crossbow]
armour: [chain_mail]
