name: Oops!
summary: She throws in haste, and not far.
source: V-Cancrosa's character sheet
second_hand: true
text: Her range increment for throwing is 5 feet in place of 10, and a throw costs her 5 AP less.
