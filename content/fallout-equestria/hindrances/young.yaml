name: Young
bonuses: {charisma: 1, luck: 1, strength: -1, carry_limit: -50}
effects:
  inexperience: {target: every skill except sneak, add: -3}
