ruleset: ../fifth-edition
format: 2
record: monster
name: Goblin
summary: Small humanoid, neutral evil. Speaks Common and Goblin.
challenge: 1/4
scores: {strength: 8, dexterity: 14, constitution: 10, intelligence: 10, wisdom: 8, charisma: 8}
stated: {size: small, armour_class: 15, hit_points: 7, speed: 30, skills: {stealth: 6}}
weapons: [scimitar, shortbow]
traits: [darkvision, nimble_escape]
