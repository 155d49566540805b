name: Rest
summary: Each 8 hours heals a wound on every part, and refills her pools as time does.
icon: campfire
second_hand: true

roles:
  character: creature
  medic: {record: creature, optional: true}

inputs:
  hours: {min: 1, default: 8}
  limbs_set: {type: boolean, default: true, text: Whether her crippled limbs have been set.}

requires:
  alive: {that: not character.is_dead, text: "a patient who is alive, and {{ character.name }} is dead"}

steps:
  care: if medic is not none and medic.medicine >= 75 then 2 else 1
  spent: hours / character.rest_slowness
  shared:
    use: share_healing
    with:
      wounds: character.total_wounds
      each_at_most: (floor(spent / 8) + (if spent >= 8 then character.rest_bonus else 0)) * care
      crippled_at_most: floor(spent / 24) * care
      limbs_set: limbs_set
  time: {use: recover, with: {hours: hours}}

outputs:
  healed:
    formula: shared.healed
    tells: {0: "No wound is healed.{{ if count(every location of character where crippled) > 0 then ' A crippled part takes a full day.' else '' }}"}
    says: "Wounds healed: {{ healed }}."
  unset: {formula: shared.unset, tells: {none: ""}, says: "To be set first, with Medicine at MFD 3/4: {{ unset }}."}
  strain_regained: {formula: time.strain_regained, tells: {0: ""}, says: "Strain regained: {{ strain_regained }}."}

changes:
  stands: {target: character.state.conditions, remove: "'knocked down'", if: "'knocked down' in character.state.conditions"}

how:
  heal: {name: Count the hours, text: "Each full 8 hours heals one wound on every part. A crippled part heals one a day, and a limb only once it is set."}
  medic: {name: Add a medic, text: "In the care of someone with Medicine 75 or more, she heals twice as much."}
  pools: {name: Refill her pools, text: Strain and SATS come back as they do whenever time passes.}

examples:
  a_day:
    hidden: true
    text: A day heals three wounds on each part, but only one on a crippled part.
    character: {attributes: {endurance: 8}, state: {wounds: {torso: 3, left_foreleg: 5}}}
    inputs: {hours: 24}
    expect: {character.torso: 0, character.left_foreleg: 4}
