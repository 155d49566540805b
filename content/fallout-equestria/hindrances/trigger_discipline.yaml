name: Trigger Discipline
summary: She makes each shot count.
source: V-Cancrosa's character sheet
second_hand: true
incomplete: It gives +5 SATS, but whether to the cost of an action or to her pool is not known.
text: Her bursts use a fifth less ammunition, and deal one die less.
effects:
  careful: {target: [small_guns.modifier, big_guns.modifier, energy_weapons.modifier], add: 5, rolls: accuracy}
