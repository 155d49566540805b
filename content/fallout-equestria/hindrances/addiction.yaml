name: Addiction
summary: There is something that she cannot do without.
source: V-Cancrosa's character sheet
second_hand: true
incomplete: No numbers are known for it. The book may have some.
