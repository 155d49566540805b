name: Lucky
levels: 3
cost: level
bonuses: {luck_cards: level}
abilities:
  second_chance: {text: Roll again and keep either result., uses: level}
