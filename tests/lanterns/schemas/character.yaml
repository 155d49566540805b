calling: {type: holding, kind: calling, random: true, description: Her trade.}
grades:
  type: dict
  keysrules: {type: entry, kind: knack}
  valuesrules: {type: integer, min: 0, max: 3, default: 0}
  spend: marks_left
  description: The marks that she put into each knack.
charms: {type: list, schema: {type: holding, kind: charm}, random: 1, description: What is in her pockets.}
state:
  type: dict
  description: How the night has gone.
  schema:
    oil: {type: integer, min: 0, starts: oil_flask, description: The oil that is left.}
