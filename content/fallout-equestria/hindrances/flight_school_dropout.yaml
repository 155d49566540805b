name: Flight School Dropout
summary: She never finished learning to fly.
source: V-Cancrosa's character sheet
second_hand: true
text: She learns half as many maneuvers of each level, and none of level 4.
