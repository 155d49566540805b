notes: {type: string, description: Anything else about the party.}
state:
  type: dict
  description: How the game night stands.
  schema:
    gm_luck_cards: {type: integer, min: 0, starts: gm_luck_cards otherwise 0, name: The GM's luck cards, description: The luck cards in the GM's hand.}
