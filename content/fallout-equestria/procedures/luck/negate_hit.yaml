name: Negate a hit
summary: Spend a card and roll Luck, before the damage is told, to make an attack miss.
if: options.live_by_luck
like: luck_roll

inputs:
  wounds: {min: 0, default: 0, text: "The wounds that the hit dealt, to take back if it misses."}
  location: {one_of: every location of character, optional: true, text: Where they were dealt.}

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

changes:
  unhurt: {target: "character.state.wounds[location]", add: -wounds, if: result != 'hit' and location is not none}

follow_ups:
  negate_wounds:
    name: Spend a luck card to negate wounds
    if: result == 'hit' and wounds > 0 and may_spend_more and has_another_card
    use: negate_wounds
    with: {wounds: wounds, location: location}

examples:
  veers_off:
    options: {live_by_luck: true}
    character: {attributes: {luck: 7}, state: {wounds: {torso: 3}}}
    inputs: {wounds: 2, location: torso}
    dice: {roll: 70}
    expect: {result: missed, character.torso: 1, character.state.luck_cards: 5}
  still_hit:
    text: She fails, and cannot try this again, but she may still negate the wounds.
    source: The book's own example
    options: {live_by_luck: true}
    inputs: {luck: 7, wounds: 2}
    dice: {roll: 71}
    expect: {result: hit}
    follow_ups: [negate_wounds]
