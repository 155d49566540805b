name: Phobia
effects:
  triggered: {target: roll_modifier, add: -10, when: while facing what she fears}
  terrified: {target: roll_modifier, add: -20, rolls: fear, when: while facing what she fears}
