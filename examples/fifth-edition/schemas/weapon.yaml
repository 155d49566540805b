category: {type: id, allowed: [simple, martial], default: simple, hidden_once_held: true}
ranged: {type: boolean, default: false, hidden: true, description: Whether it is a ranged weapon. A thrown dagger is not.}
damage: {type: dice, name: Damage dice, required: true, hidden_once_held: true}
damage_type: {type: id, name: Type, allowed: [bludgeoning, piercing, slashing], required: true}
two_handed_damage: {type: dice, name: In two hands, description: The damage of a versatile weapon in two hands.}
range: {type: string, description: "Normal and long range, such as 80/320 ft."}
properties: {type: list, schema: {type: entry, kind: property}}
cost: {type: number, unit: gp, hidden_once_held: true}
weight: {type: number, unit: lb, hidden_once_held: true}
