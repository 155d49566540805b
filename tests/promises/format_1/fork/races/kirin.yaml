name: Kirin
summary: Quiet forest folk who catch fire when angry.
height: 44 + 2d8
weight: 190 + 2d8 * 10
bonuses: {charisma: 1, survival: 5, lockpicking: -10}
choices:
  skill_bonus: {pick: 2, from: [medicine, science, sneak], bonus: 3}
effects:
  temper: {target: speechcraft.modifier, add: -5, when: while on fire}
