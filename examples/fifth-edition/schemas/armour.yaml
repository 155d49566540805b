category: {type: id, allowed: [light, medium, heavy, shield], required: true}
protection: {type: integer, name: AC, required: true, description: "A suit's base Armour Class, or what a shield adds."}
strength_needed: {type: integer, name: Strength, description: "With less Strength, its wearer is 10 feet slower."}
noisy: {type: boolean, name: Hinders Stealth, description: Whether it gives disadvantage on Stealth checks.}
cost: {type: number, unit: gp, hidden_once_held: true}
weight: {type: number, unit: lb}
