name: Damage to every part
summary: Deal the same damage to each of her locations, against the DT of each.
second_hand: true
labels: [unlisted]

roles:
  character: creature

inputs:
  damage: {min: 0, text: The damage before armour.}
  protected_by: {words: [all_armour, metal_armour, other_armour, no_armour], default: all_armour, text: Which of her armour counts.}
  more_dt: {name: More DT, min: 0, default: 0, text: "DT that every part has beside, as for lying prone."}
  ignores_dt: {name: DT ignored, min: 0, default: 0}
  fire: {type: boolean, default: false, text: "Whether it burns, so that her DT against fire counts too."}
  nonlethal: {type: boolean, default: false, text: Whether it knocks out where it would kill.}
  disintegrates: {type: boolean, default: false, text: "Whether it leaves only ash if it kills, or alone would cripple."}
  spared: {one_of: every location of character, optional: true, text: A part that it does not reach.}

steps:
  parts: every location of character where it is not spared and condition != 'lost'
  counted: >-
    character.worn_armour where protected_by != 'no_armour'
    and (protected_by == 'all_armour' or ('metal' in labels) == (protected_by == 'metal_armour'))
  # What each part's DT loses with the armour that does not count.
  dts: >-
    max(each.dt - (max((character.worn_armour where each in covers).dt) otherwise 0) + (max((counted where each in covers).dt) otherwise 0), 0)
    for each in parts
  round:
    repeat: count(parts)
    start: {dealt: "[]", ends: "[]"}
    use: take_damage
    with:
      damage: damage
      location: parts[count(dealt) + 1]
      dt: dts[count(dealt) + 1] + more_dt
      ignores_dt: ignores_dt
      fire: fire
      nonlethal: nonlethal
      disintegrates: disintegrates
    next: {dealt: "[dealt, turn.wounds]", ends: "[ends, turn.condition]"}

outputs:
  wounds:
    formula: sum(round.dealt)
    tells: {0: It does no real harm.}
    says: "Wounds in all: {{ wounds }}, to {{ parts where round.dealt[position(it, parts)] > 0 }}."
  by_part: {formula: "(if each in parts then round.dealt[position(each, parts)] else 0) for each in every location of character", says: ""}
  crippled: {formula: "parts where round.ends[position(it, parts)] == 'crippled'", tells: {none: ""}, says: "Crippled: {{ crippled }}."}
  lost: {formula: "parts where round.ends[position(it, parts)] == 'lost'", tells: {none: ""}, says: "Lost: {{ lost }}."}
  condition:
    cases:
      dead: "'dead' in round.ends"
      knocked_out: "'knocked_out' in round.ends"
      lost: count(lost) > 0
      crippled: count(crippled) > 0
      hurt: wounds > 0
    otherwise: unchanged
    tells: {dead: "{{ character.name }} is dead.", knocked_out: "{{ character.name }} is knocked out."}

follow_ups:
  negate_wounds:
    name: Spend a luck card to negate wounds
    if: wounds > 0 and character.cards_in_hand > 0
    use: negate_wounds
    with: {wounds: wounds, by_part: by_part}
    asks: {location: count(by_part where it > 0) > 1}

examples:
  bare_head:
    text: Of 25 damage, her barding leaves 17 for the torso, which is one wound. Her head and four legs take two each.
    character: {attributes: {endurance: 6}, armour: [{name: Barding, dt: 8, covers: torso}]}
    inputs: {damage: 25}
    expect: {wounds: 11, character.torso: 1, character.head: 2, condition: hurt}
