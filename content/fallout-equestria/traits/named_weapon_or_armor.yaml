name: Named Weapon or Armor
summary: She owns a piece of gear with a name of its own.
source: V-Cancrosa's character sheet
second_hand: true
incomplete: No numbers are known for it. The book may have some.
cost: 1
