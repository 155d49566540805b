ruleset: ../fifth-edition
format: 2
name: Corin Ashgrove
pronouns: he/him
race: {id: elf, choices: {cantrip: mage_hand}}
classes:
  - {id: fighter, level: 2, choices: {fighting_style: defense}}
  - {id: wizard, level: 3}
experience: 6500
scores: {strength: 10, dexterity: 14, constitution: 13, intelligence: 15, wisdom: 12, charisma: 8}
skills: [acrobatics, history]
weapons: [scimitar, longbow]
armour: [studded_leather]
cantrips: [fire_bolt, light, shocking_grasp]
spellbook: [burning_hands, detect_magic, mage_armor, magic_missile, shield_spell, sleep, misty_step, shatter]
prepared: [burning_hands, magic_missile, shield_spell, sleep, misty_step, shatter]
