keepsake_cards:
  name: Keepsakes
  template: cards.html
  for: [ruleset, character]
  card_size: bridge
  kinds: [keepsake]
