name: Take radiation
summary: Add to her rads, less her resistance.
incomplete: The thresholds of radiation sickness are not known.

roles:
  character: character

inputs:
  rads: {min: 1, text: The dose.}

outputs:
  rads_taken: floor(rads * max(100 - character.radiation_resistance, 0) / 100)

changes:
  rads: {target: character.state.rads, add: rads_taken}

examples:
  resistant:
    text: A resistance of 10% turns a dose of 55 into 49.
    character: {traits: zebra_augmented}
    inputs: {rads: 55}
    expect: {rads_taken: 49, character.state.rads: 49}
