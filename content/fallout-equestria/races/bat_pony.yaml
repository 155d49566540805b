name: Bat Pony
also_called: [Batpony, Thestral]
summary: A night flier who finds her way by echoes.
icon: batwings
source: The original, and V-Cancrosa's character sheet
second_hand: true
incomplete: Agree on her height and weight.
labels: [bat_pony, optional]

body: winged
bonuses: {lockpicking: -10, flight: 10}
grants: [flight, mute]
choices:
  attribute_bonus: {from: [perception, agility], bonus: 1}
  skill_bonus: {pick: 2, from: [energy_weapons, survival, unarmed, sneak], bonus: 5}
abilities:
  echolocation: It reaches 60 feet.
  screech: For 40 AP it deals 3d12, and ignores armour.

examples:
  shadow:
    hidden: true
    text: Mute neither pays nor counts. With Agility 7 and Perception 5, her Shadowflash pool is 14.
    character:
      race: bat_pony
      attributes: {perception: 5, intelligence: 4, agility: 6, luck: 2}
      traits: [shadowflash]
      choices: {attribute_bonus: agility, skill_bonus: [sneak, unarmed]}
    expect: {flight: 27, sneak: 22, hindrances_counted: 0, shadowflash_pool: 14, shadowflash_range: 40}
