name: Pegasus, Dashite
also_called: [Dashite]
summary: A winged pony who has broken with the Enclave.
icon: weather-lightning
source: The original, and V-Cancrosa's character sheet
second_hand: true
incomplete: Agree on her height and weight.
labels: [pegasus]

body: winged
bonuses: {lockpicking: -10, flight: 10}
grants: [flight, power_armor_training]
choices:
  attribute_bonus: {from: [agility, perception], bonus: 1}
  skill_bonus: {pick: 2, from: [survival, energy_weapons, big_guns, repair], bonus: 5}

examples:
  gunner:
    hidden: true
    text: Perception 7 and Luck 2 give a base of 17, so Energy Weapons 22 and Lockpicking 7.
    character:
      race: pegasus_dashite
      attributes: {perception: 6, luck: 2}
      choices: {attribute_bonus: perception, skill_bonus: [energy_weapons, repair]}
    expect: {energy_weapons: 22, lockpicking: 7, traits_counted: 0}
