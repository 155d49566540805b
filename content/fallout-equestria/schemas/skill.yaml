attribute: {type: entry, kind: attribute, required: true, description: The attribute that governs it.}
racial: {type: boolean, description: Whether only those who are granted it have it.}
damage_bonus: {type: formula, gives: number, default: 0, hidden: true, description: What it adds to the damage of its weapons.}
close: {type: boolean, hidden: true, description: Whether its weapons are for close combat.}
