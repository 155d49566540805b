rule: {name: Rule, of: game}
pool: {name: Pool, of: game, summary: One colour of dice and the tone that it sets.}
candy: {name: Candy, plural: Candies, of: game, summary: A token that bends a roll.}
