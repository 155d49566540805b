name: Negate a hit
summary: Spend a card and roll Luck, before the damage is told, to make an attack miss.
icon: divert
if: options.live_by_luck
like: luck_roll

inputs:
  wounds: {min: 0, default: 0, text: "The wounds that the hit dealt, to take back if it misses."}
  location: {one_of: every location of character, optional: true, text: Where they were dealt.}
  rads: {min: 0, default: 0, text: "The rads that the hit gave, to take back too."}
  was_burning: {min: 0, optional: true, text: "If the hit set her alight, the rounds of burning that she had before."}
  was_knocked_out: {type: boolean, default: false, text: Whether she was knocked out before the hit.}
  was_floored: {type: boolean, default: false, name: Knocked down by it, text: Whether the hit knocked her down.}

steps:
  eased:
    if: result != 'hit' and location is not none
    use: ease_blow
    with: {location: location, lifted: wounds, standing: 0}

outputs:
  result:
    cases:
      turned: attempt.result == 'critical_success'
      missed: attempt.result == 'success'
    otherwise: hit
    tells:
      turned: It misses, and in a way that works in her favour!
      missed: By some stroke of luck, it misses.
      hit: It hits all the same.
  spared: {formula: eased.spared, tells: {none: ""}, says: "Not crippled after all: {{ spared }}."}
  fate:
    formula: eased.fate
    tells:
      dead: "{{ character.name }} is still dead."
      alive: "{{ character.name }} is alive after all."
      knocked_out: "{{ character.name }} is still knocked out."
      awake: "{{ character.name }} is not knocked out after all."

changes:
  unhurt: {target: "character.state.wounds[location]", add: -wounds, if: result != 'hit' and location is not none}
  rads: {target: character.state.rads, add: -rads, if: result != 'hit'}
  fire: {target: character.state.burning, set: was_burning, if: result != 'hit'}
  still_out: {target: character.state.knocked_out, set: true, if: result != 'hit' and was_knocked_out}
  stands: {target: character.state.conditions, remove: "'knocked down'", if: result != 'hit' and was_floored}

follow_ups:
  negate_wounds:
    name: Spend a luck card to negate wounds
    if: result == 'hit' and wounds > 0 and may_spend_more and has_another_card
    use: negate_wounds
    with: {wounds: wounds, location: location}

how:
  pay: {name: Spend a card, text: "Do it before the damage is told, and roll Luck at MFD 1. She gets one try."}
  read: {name: Read the roll, text: "On a success the attack somehow misses. On a critical success, the miss works in her favour."}
  after: {name: If it still hits, text: "She may go on to negate the wounds, unless the failure was critical."}

examples:
  veers_off:
    options: {live_by_luck: true}
    character: {attributes: {luck: 7}, state: {wounds: {torso: 3}}}
    inputs: {wounds: 2, location: torso}
    dice: {roll: 70}
    expect: {result: missed, character.torso: 1, character.state.luck_cards: 5}
  still_hit:
    hidden: true
    text: She fails, and cannot try this again, but she may still negate the wounds.
    source: The original's own example
    options: {live_by_luck: true}
    inputs: {luck: 7, wounds: 2}
    dice: {roll: 71}
    expect: {result: hit}
    follow_ups: [negate_wounds]
  not_knocked_out:
    hidden: true
    text: The blow that felled her never landed, so she is not knocked out.
    options: {live_by_luck: true}
    character: {attributes: {endurance: 3, luck: 7}, state: {wounds: {torso: 3}, knocked_out: true}}
    inputs: {wounds: 3, location: torso}
    dice: {roll: 70}
    expect: {character.torso: 0, character.state.knocked_out: false}
