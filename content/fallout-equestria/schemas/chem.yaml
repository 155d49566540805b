duration: {type: integer, min: 0, unit: seconds, description: How long a dose lasts.}
addicts_to: {type: list, unique: true, schema: {type: entry, kind: habit}, name: Addiction, description: What a dose can addict her to.}
chance: {type: integer, min: 0, default: 0, hidden_if_usual: true, name: Addictiveness, description: Taken off her rolls against addiction.}
removes_rads: {type: boolean, hidden: true, description: "Whether it draws out radiation, by the giver's Medicine."}
stops_withdrawal: {type: boolean, hidden: true, description: Whether it holds off every withdrawal while it lasts.}
weight: {type: number, also_called: [wt], min: 0, default: 0, hidden_if_usual: true, description: The weight of a dose.}
price: {type: number, also_called: [value, cost], min: 0, unit: caps, description: What a dose costs.}
