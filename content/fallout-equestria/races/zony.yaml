name: Zony
labels: half_breed
height: 45 + 2d8
weight: 210 + 2d8 * 10
bonuses: {science: 5, repair: 5, survival: 5, lockpicking: -10, magic: 10}
effects:
  stigma: {target: speechcraft.modifier, add: -10, when: "with ponies and zebras, unless disguised"}
grants: [magic, unstable_genetics]
choices:
  attribute_bonus: {from: [endurance, intelligence], bonus: 1}
  magic_attribute: {from: [intelligence, charisma], sets: magic.attribute}
  instead_of_magic:
    optional: true
    pick: 2
    from: every skill except [survival, unarmed, sneak, magic]
    bonus: 5
    cancels: magic
