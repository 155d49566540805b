name: Guilty Conscience
summary: Something that she did still haunts her.
source: V-Cancrosa's character sheet
second_hand: true
effects:
  guilt: {target: roll_modifier, add: -10, when: "with any skill, when the subject comes up"}
