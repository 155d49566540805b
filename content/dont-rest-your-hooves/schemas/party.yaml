state:
  type: dict
  description: The candy on the table.
  schema:
    chaos: {type: integer, min: 0, default: 0, name: Chaos candy, description: The Stablemaster's candies.}
    harmony: {type: integer, min: 0, default: 0, name: Harmony candy, description: The candies that the ponies share.}
