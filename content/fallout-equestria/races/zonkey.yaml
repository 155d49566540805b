name: Zonkey
summary: Half zebra and half donkey, long in the ear and very hard to spot.
labels: half_breed
height: 45 + 2d8
weight: 180 + 2d8 * 10
bonuses: {unarmed: 3, speechcraft: 3, sneak: 10, lockpicking: -10, magic: 5}
grants: [magic, big_ears, unstable_genetics]
choices:
  attribute_bonus: {pick: 2, from: [perception, charisma, agility, luck], bonus: 1}
  magic_attribute: {from: [intelligence, charisma], sets: magic.attribute}
  instead_of_magic:
    optional: true
    from: every skill except [unarmed, speechcraft, sneak, magic]
    bonus: 5
    cancels: magic
