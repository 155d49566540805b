# One number is changed, and the rest is inherited. The example that showed the old number is put right.
patch:
  bonuses: {sneak: 15}
  examples:
    scout:
      text: With Agility 8 and Luck 4 her Sneak starts at 20, and her race makes it 35.
      expect: {sneak: 35}
