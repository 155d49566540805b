name: {type: string, required: true, description: Its name.}
category: {type: id, allowed: [ammunition, medicine, book, saddle, pipbuck, food, junk], description: The list that it belongs to.}
count: {type: integer, min: 0, default: 1, hidden: true, description: How many she has.}
weight: {type: number, also_called: [wt], min: 0, default: 0, hidden_if_usual: true, description: The weight of one.}
price: {type: number, also_called: [value, cost], min: 0, unit: caps, description: What one costs.}
potency: {type: integer, min: 1, description: "For a healing potion, how many times the usual wounds it heals."}
healing: {type: dice, name: Wounds for a charge, description: "For a talisman, the wounds that one charge heals."}
draws_rads: {type: integer, min: 0, name: Rads for a charge, description: "For a talisman, the radiation that one charge takes away."}
heals: {type: integer, min: 0, name: Wounds healed, description: "For food or drink, the wounds that it heals."}
meals: {type: number, min: 0, description: "For food, the meals that it counts as, if not one."}
diet: {type: id, allowed: [herbivore, carnivore, omnivore, any], description: "For food, who can live on it."}
rads: {type: integer, description: The radiation that eating or drinking it gives.}
teaches: {type: entry, kind: skill, description: "For a book, the skill that it raises for good."}
mounts: {type: integer, min: 1, description: "For a battle saddle, the weapons that it holds."}
mount_limit: {type: formula, gives: number, name: Heaviest weapon, description: "For a battle saddle, the most that one mounted weapon can weigh."}
total_limit: {type: formula, gives: number, name: Heaviest load, description: "For a battle saddle, the most that its weapons can weigh together."}
volley_steps: {type: integer, default: -1, hidden: true, description: "For a battle saddle, the steps by which firing all its guns at once is easier."}
volley_ap: {type: integer, min: 0, default: 10, hidden: true, description: "For a battle saddle, what firing all its guns at once adds to the dearest one's AP."}
charges: {type: integer, min: 0, description: How much it holds when it is full.}
note: {type: string, description: Anything else about it.}
