name: Picky
summary: Few things are good enough for her.
source: V-Cancrosa's character sheet
second_hand: true
incomplete: No numbers are known for it. The book may have some.
