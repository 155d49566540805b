name: Deal a blast to one more part
summary: For a target who is partly sheltered, deal the same damage to each exposed part in turn.
labels: [unlisted]

roles:
  character: creature

inputs:
  damage: {min: 0, text: The damage before armour.}
  location: {one_of: every location of character, default: first(every location of character where it is character.main_part), text: The part that is struck.}
  ignores_dt: {name: DT ignored, min: 0, default: 0}
  fire: {type: boolean, default: false, text: "Whether it burns, so that her DT against fire counts too."}
  nonlethal: {type: boolean, default: false, text: Whether it knocks out where it would kill.}
  disintegrates: {type: boolean, default: false, text: "Whether it leaves only ash if it kills, or alone would cripple."}

steps:
  harm:
    use: take_damage
    with: {damage: damage, location: location, ignores_dt: ignores_dt, fire: fire, nonlethal: nonlethal, disintegrates: disintegrates}

outputs:
  wounds: {formula: harm.wounds, tells: {0: It does no real harm., 1: It deals one wound.}, says: "It deals {{ wounds }} wounds."}
  condition:
    formula: harm.condition
    tells:
      knocked_out: "{{ character.name }} is knocked out."
      dead: "{{ character.name }} is dead."
      lost: "{{ location }}: lost."
      crippled: "{{ location }}: crippled."

follow_ups:
  spread: {name: "Deal the blast to another exposed part", asks: {location: true}}

examples:
  a_leg:
    character: {attributes: {endurance: 6}}
    inputs: {damage: 25, location: left_foreleg}
    expect: {wounds: 2, character.left_foreleg: 2}
