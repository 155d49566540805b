name: Spray and Pray
summary: She trusts in more bullets, not in aim.
source: V-Cancrosa's character sheet
second_hand: true
incomplete: It gives −5 SATS, but whether to the cost of an action or to her pool is not known.
text: Her bursts use twice the ammunition, and deal one more die.
effects:
  single_shot: {target: roll_modifier, add: -10, rolls: accuracy, when: with a single-shot weapon}
