name: {type: string, required: true, description: The weapon's name.}
skill: {type: entry, kind: skill, required: true, description: The skill that it is used with.}
damage: {type: dice, also_called: [dmg], required: true, description: "Its damage dice, without the bonus from her skill or her Strength."}
damage_unloaded: {type: dice, description: "Its damage dice when it is empty, if it can strike even so."}
times_strength: {type: integer, min: 0, name: Times STR, description: "How many times her Strength bonus is added. Left out, it is once in close combat, and never at range."}
critical: {type: number, also_called: [crit], min: 0, default: 1, hidden_if_usual: true, description: What a critical hit multiplies its damage by.}
ignores_dt: {type: integer, min: 0, default: 0, hidden_if_usual: true, name: DT ignored, description: How much DT it passes through.}
ap: {type: integer, also_called: [ap cost], min: 0, name: AP, description: What an attack costs in SATS.}
increment: {type: formula, gives: number, unit: feet, name: Range increment, description: Each increment after the first is one step harder.}
shortest_range: {type: integer, also_called: [minimum range], min: 0, unit: feet, description: It cannot hit anything nearer.}
longest_range: {type: integer, also_called: [max range, maximum range], min: 0, unit: feet, description: It cannot hit anything further.}
ammo: {type: entry, kind: item, description: The item that it fires.}
shots: {type: integer, min: 1, default: 1, hidden_if_usual: true, description: The rounds that one attack spends.}
magazine: {type: integer, also_called: [mag, clip], min: 1, description: The rounds that it holds. Without this its rounds are not counted.}
reload: {type: id, allowed: [detachable, revolver, internal, breech], description: How it is loaded.}
reload_ap: {type: integer, default: 0, hidden_if_usual: true, name: Extra AP to reload, description: What reloading costs in SATS beyond the usual for its sort.}
used_up: {type: boolean, description: "Whether an attack spends the weapon itself, as with a grenade."}
area: {type: boolean, description: "Whether it hits an area, so that her rank scales its damage."}
splash: {type: dice, description: The damage in the first 5 feet around a blast.}
falloff: {type: dice, description: The dice that a blast loses for each further 5 feet.}
radius: {type: integer, min: 0, unit: feet, description: How far a blast reaches.}
qualities: {type: list, unique: true, schema: {type: entry, kind: quality}, description: The special rules that it follows.}
fire: {type: boolean, hidden: true, description: "Whether DT against fire counts, though it sets nobody alight."}
mouth: {type: boolean, name: Mouth-wieldable, description: Whether a pony can use it in her mouth.}
weight: {type: number, also_called: [wt], min: 0, default: 0, hidden_if_usual: true, description: Its weight.}
price: {type: number, also_called: [value, cost], min: 0, unit: caps, description: What it costs.}
accuracy: {type: integer, default: 0, hidden_if_usual: true, description: Added to the target of its attacks.}
accuracy_steps: {type: integer, default: 0, hidden_if_usual: true, name: Steps easier, description: Rungs by which its attacks are easier.}
sats_accuracy: {type: integer, default: 0, hidden_if_usual: true, name: Accuracy in SATS, description: Added to the target of its attacks in SATS.}
extra_dice: {type: integer, default: 0, hidden_if_usual: true, description: Dice added to its damage.}
extra_damage: {type: integer, default: 0, hidden_if_usual: true, description: Added to its damage.}
as_stated: {type: boolean, hidden: true, description: "Whether its damage has every bonus in it already, as in a creature's stat block."}
range: {type: string, prefer: increment, description: "Its range in words, such as “across the room”."}
ammunition: {type: string, prefer: ammo, description: "What it fires in words, where that is none of the items."}
note: {type: string, description: Anything else about it.}
