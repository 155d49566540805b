name: Oblivious
summary: She misses what is under her nose.
source: V-Cancrosa's character sheet
second_hand: true
bonuses: {perception.modifier: -15}
