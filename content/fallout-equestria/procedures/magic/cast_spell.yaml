name: Cast a spell
summary: Pay the strain and roll Magic to cast. If the target is unwilling, roll Magic again to aim.
icon: fairy-wand
like: mfd_roll
labels: [spell, casting]

roles:
  character: {optional: false}
  victim: {record: creature, optional: true}

inputs:
  spell: {one_of: character.known_spells, optional: true, text: One that she knows.}
  cost:
    min: if spell is none then 1 else 0
    max: if spell is none then 4 else 1000
    default: if spell is none then 1 else spell.strain
    text: The spell's strain cost. Some spells say theirs only in their text.
  overglow: {min: 0, max: character.overglow_layers, default: 0, text: Layers of overglow. Each doubles the cost and the effect.}
  ingredients: {min: 0, default: 0, text: "The worth of the ingredients that a shaman burns: 1 for each of low rarity, 2 for medium, and so on."}
  target_is: {words: [unwilling, willing, nobody], default: "if spell in every spell and not spell.targeted then 'nobody' else 'unwilling'", text: Only an unwilling target needs aiming at.}
  sats: {name: In SATS, type: boolean, default: false, text: "Whether she casts it in SATS, and pays its AP."}
  steps: {text: "Rungs by which it is easier, or harder if negative, as the GM sets for overglow."}
  strain_in_hand: {min: 0, default: character.state.strain, text: The strain that she has before casting.}

requires:
  horn: {that: "character.strain is none or (not character.hornless and character.horn.condition != 'lost')", text: her horn}
  magic: {that: magic in every skill of character, text: the Magic skill}
  shaman: {that: ingredients == 0 or character.burns_ingredients, text: a shaman to pay with ingredients}
  overglow: {that: overglow == 0 or not spell.no_overglow, text: a spell that can be overglown}
  ap_known: {that: not sats or spell.ap is not none, text: "a spell with an 'ap' to be cast in SATS"}
  one_layer: {that: not sats or overglow <= 1, text: at most one layer of overglow in SATS}
  ap: {that: not sats or character.state.sats >= ap, text: "{{ ap }} AP, and she has {{ character.state.sats }}"}

dice:
  burnout: d4

steps:
  using: character.magic
  base: using.target
  # A reroll is the same casting, and is not paid for twice.
  owed: if rerolls > 0 then 0 else max(strain_cost - ingredients, 0)
  rung: max(position(mfd, ladder) - sum(steps, using.steps, character.roll_steps) + overdrawn, 1)
  ap: if sats and rerolls == 0 then (spell.ap otherwise 0) * (if overglow > 0 then 3 else 1) else 0
  leads_on: >-
    spell is not none and not character.is_opponent
    and count(every spell of character where spell in precursors and not has(it)) > 0

outputs:
  strain_cost: >-
    if character.strain is none or cost == 0 then 0
    else max(cost + character.spell_strain_modifier, 1) * [1, 2, 4, 8, 16][overglow + 1] * character.spell_strain_multiplier
  overdrawn:
    formula: max(strain_cost - ingredients - strain_in_hand, 0)
    tells: {0: ""}
    says: She is {{ overdrawn }} strain short, and each point is one step harder.
  burnout_weeks:
    formula: if overdrawn > 0 and result in ['failure', 'critical_failure'] then dice.burnout else 0
    tells: {0: ""}
    says: "Her magic burns out. Weeks until it returns: {{ burnout_weeks }}."
  inspired:
    if: leads_on
    formula: dice.roll <= character.state.casts[spell]
    tells: {yes: Her practice pays off. She may learn a spell that this one leads to.}

changes:
  ap: {target: character.state.sats, add: -ap}
  practice: {target: "character.state.casts[spell]", add: 1, if: leads_on and rerolls == 0}
  strain: {target: character.state.strain, add: "-min(owed, character.state.strain)"}

follow_ups:
  aim:
    name: Roll Magic again to aim it
    if: target_is == 'unwilling' and result in ['success', 'critical_success']
    use: aim_spell
    with: {spell: spell, times: "[1, 2, 4, 8, 16][overglow + 1]"}
  learn_spell:
    name: Learn one
    asks: {spell: true}
    if: inspired
    use: learn_spell
    with: {by: "'practice'", precursor: spell}
    offers: spell

how:
  strain:
    name: Pay the strain
    text: >-
      The spell gives its cost. She may force more into it, as layers of **overglow**. Each doubles the cost, and doubles the effect
      unless the spell says what a layer does.
    story: The arrow costs {{ cost }} strain, and a layer of overglow makes that {{ strain_cost }}.
  overdraw:
    name: Count what she lacks
    text: Each point of strain that she does not have makes the roll one step harder.
    story: He has only {{ strain_in_hand }} left, so his {{ base }} drops a step, to {{ target }}.
  roll:
    name: Roll Magic
    text: In combat it is MFD 1. If she was short of strain and fails, her magic burns out for 1d4 weeks.
    story: He rolls {{ dice.roll }}, and his horn holds.
  aim:
    name: Aim it
    text: If the target is unwilling, roll Magic again to aim.
    story: The radscorpion is far from willing, so he has still to aim.

examples:
  running_on_empty:
    name: Running on empty
    story: It has been a long day for {{ character.name }} the unicorn, and now there is a radscorpion in it. He casts {{ spell }}, the spell that he started with.
    character: {record: opponent, name: Quill, attributes: {intelligence: 8}, skills: {magic: 45}, stated: {strain: 14}, spells: [magical_arrow], state: {strain: 1}}
    inputs: {spell: magical_arrow, overglow: 1}
    dice: {roll: 52}
    tally: [strain_cost, overdrawn, target, result]
    expect: {strain_cost: 2, overdrawn: 1, target: 63, result: success, character.state.strain: 0}
  overglow:
    text: Two layers of overglow turn a cost of 2 into 8.
    character: &caster {record: opponent, attributes: {intelligence: 6}, skills: {magic: 30}, stated: {strain: 10}}
    inputs: {cost: 2, overglow: 2}
    dice: {roll: 60}
    expect: {target: 60, result: success, strain_cost: 8, character.state.strain: 2}
    follow_ups: [aim]
  overdrawn:
    text: A cost of 12 is 2 more than she has, which is two steps harder. She fails, and burns out.
    character: *caster
    inputs: {cost: 3, overglow: 2}
    dice: {roll: 31, burnout: 3}
    expect: {target: 30, overdrawn: 2, burnout_weeks: 3, character.state.strain: 0}
  willing:
    text: A willing target needs no second roll.
    character: *caster
    inputs: {target_is: willing}
    dice: {roll: 20}
    follow_ups: []
  no_strain:
    text: A caster who has no strain at all, such as a zebra, pays none.
    character: {record: opponent, attributes: {intelligence: 6}, skills: {magic: 30}}
    dice: {roll: 61}
    expect: {target: 60, strain_cost: 0, burnout_weeks: 0}
  by_name:
    text: Light costs 1 strain, and in SATS 20 AP. It needs no aiming.
    character: {record: opponent, attributes: {intelligence: 6, agility: 4}, skills: {magic: 30}, stated: {strain: 10}, spells: [light], state: {sats: 60}}
    inputs: {spell: light, sats: true}
    dice: {roll: 20}
    expect: {character.state.strain: 9, character.state.sats: 40}
    follow_ups: []
