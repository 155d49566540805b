name: Let time pass
summary: Her SATS pool refills by the round, and her strain by the hour.
second_hand: true

roles:
  character: creature

inputs:
  rounds: {min: 0, default: 0, text: Rounds of six seconds.}
  hours: {type: number, min: 0, default: 0}

outputs:
  sats_regained:
    name: SATS regained
    formula: clamp(character.sats - character.state.sats, 0, floor(sats_refill * (rounds + 600 * hours)))
  strain_regained:
    if: character.strain is not none
    formula: clamp(character.strain - character.state.strain, 0, floor(60 * hours / character.strain_refill_minutes))

changes:
  sats: {target: character.state.sats, add: sats_regained}
  strain: {target: character.state.strain, add: strain_regained}

examples:
  three_rounds: {character: {attributes: {agility: 4}, state: {sats: 50}}, inputs: {rounds: 3}, expect: {sats_regained: 10}}
  two_hours:
    character: {record: opponent, stated: {strain: 10}, state: {strain: 3}}
    inputs: {hours: 2.5}
    expect: {strain_regained: 2, character.state.strain: 5}
