name: {type: string, required: true, description: The name of the spell or recipe.}
level: {type: integer, min: 0, default: 0, description: Its level.}
strain: {type: integer, min: 0, description: The strain that it costs. Left out where its text says.}
ap: {type: integer, min: 0, name: AP, description: What casting it costs in SATS.}
from_level: {type: integer, min: 1, default: 1, hidden_if_usual: true, name: Caster's level, hidden_once_held: true, description: "The character level at which it can first be learnt, after creation."}
damage: {type: dice, description: "The dice that one casting deals to its target, if it is an attack."}
damage_bonus: {type: formula, gives: number, default: 0, hidden_if_usual: true, description: What is added to those dice.}
ignores_dt: {type: integer, min: 0, default: 0, hidden_if_usual: true, name: DT ignored, description: How much DT it passes through.}
ignores_armour: {type: boolean, also_called: [ignores armor], description: Whether what the target wears is no help against it.}
qualities: {type: list, unique: true, schema: {type: entry, kind: quality}, description: The weapon effects that its damage carries.}
targeted: {type: boolean, description: Whether it has to be aimed at an unwilling target.}
maintained: {type: boolean, description: Whether she keeps it up from round to round.}
no_overglow: {type: boolean, description: Whether it cannot be overglown.}
precursors: {type: list, unique: true, schema: {type: entry, kind: spell}, hidden_once_held: true, description: The spells whose casting can teach it.}
needs: {type: string, name: Calls for, hidden_once_held: true, description: What else it calls for that only the GM can judge.}
note: {type: string, description: What it does.}
