name: Power Armor Training
summary: She has been taught to wear power armour.
source: V-Cancrosa's character sheet
second_hand: true
incomplete: No numbers are known for it. The book may have some.
cost: 1
