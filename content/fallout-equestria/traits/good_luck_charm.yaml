name: Good Luck Charm
effects:
  charm: {target: luck_cards, add: 1, reach: allies}
