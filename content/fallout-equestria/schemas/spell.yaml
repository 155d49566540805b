name: {type: string, required: true, description: The name of the spell or recipe.}
level: {type: integer, min: 0, default: 0, description: Its level.}
strain: {type: integer, min: 0, description: The strain that it costs.}
note: {type: string, description: What it does.}
