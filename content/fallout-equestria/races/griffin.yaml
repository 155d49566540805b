name: Griffin
also_called: [Griffon, Gryphon]
summary: Half eagle and half lion, and a born fighter.
icon: bird-claw
source: The original, and V-Cancrosa's character sheet
second_hand: true
labels: [griffin]

body: winged
height: 54 + 2d8
weight: 270 + 2d8 * 15
bonuses: {flight: 10}
born_with: [{id: claws, name: Claws}]
grants: [flight]
choices:
  attribute_bonus: {from: [perception, agility, endurance], bonus: 1}
  skill_bonus: {pick: 2, from: [small_guns, big_guns, energy_weapons, melee, unarmed], bonus: 3}
abilities:
  claws: She has claws, and no cutie mark.

examples:
  mercenary:
    hidden: true
    text: Agility 7 and Luck 2 give a base of 17, so Flight 27 and Small Guns 20.
    character:
      race: griffin
      attributes: {agility: 6, luck: 2}
      choices: {attribute_bonus: agility, skill_bonus: [small_guns, melee]}
    expect: {flight: 27, small_guns: 20}
