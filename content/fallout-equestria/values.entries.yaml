# Values that only some races and traits use. Those with no formula are given by an effect.

starting_magic:
  name: Magic rank at creation
  if: has(magic)
  formula: magic - advancement.ranks[magic] - advancement.books[magic]
  hidden: true
magic_sense_range: {name: Range of her magic sense, unit: feet}
shadowflash_range: {unit: feet, second_hand: true}
shadowflash_pool: {second_hand: true}
