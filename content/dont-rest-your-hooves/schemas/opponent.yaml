discord: {type: integer, min: 0, required: true, random: d6 + 1, name: Discord dice, description: The Discord dice that the Stablemaster rolls for it.}
summary: {type: string, description: "What it is, in a line."}
count: {type: integer, min: 1, max: 50, default: 1, hidden_if_usual: true, description: How many of them there are in an encounter.}
notes: {type: string, description: Anything else about it.}
