name: Pegasus, Enclave
also_called: [Enclave Pegasus]
summary: A winged pony from above the clouds.
icon: feather-wing
source: The original, and V-Cancrosa's character sheet
second_hand: true
incomplete: Agree on her height and weight.
labels: [pegasus]

body: winged
bonuses: {lockpicking: -10, flight: 10}
grants:
  - flight
  - {id: formal_education, if: has(enclave_volunteer_corps)}
choices:
  attribute_bonus: {from: [agility, intelligence], bonus: 1}
  skill_bonus: {pick: 2, from: [medicine, science, survival, small_guns, energy_weapons], bonus: 5}

examples:
  volunteer:
    hidden: true
    text: The Volunteer Corps schools her, so her Intelligence rolls for knowledge gain 10.
    character:
      race: pegasus_enclave
      attributes: {intelligence: 6, luck: 2}
      traits: [{id: enclave_volunteer_corps, choices: {posting: medicine}}]
      choices: {attribute_bonus: intelligence, skill_bonus: [medicine, science]}
    with: [knowledge]
    expect: {medicine: 25, science: 22, intelligence.modifier: 10}
