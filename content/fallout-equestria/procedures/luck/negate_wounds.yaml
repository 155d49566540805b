name: Negate wounds
summary: Spend a card and roll her lowest attribute, to shrug off wounds as they are dealt.
icon: heavy-shield
if: options.live_by_luck

roles:
  character: {record: creature, optional: true}

inputs:
  wounds: {min: 1, text: The wounds that she has just been dealt.}
  lowest_attribute: {min: 0, default: min((every attribute of character).current), text: Her lowest attribute score.}
  by_part: {name: Wounds by part, type: numbers, optional: true, text: "If they fell on several parts, how many on each of hers, in order."}
  location:
    name: Part
    one_of: every location of character where by_part is none or it in spread_over
    optional: true
    default: if by_part is none then none else first(worst_first)
    text: The part that they come off first.
  boost: {min: 0, max: most_boost, default: 0, text: More cards spent to improve the roll.}

requires:
  parts: {that: by_part is none or (count(by_part) == count(parts) and sum(by_part) == wounds and min(by_part) >= 0), text: "a number for each of her parts, which add up to the wounds"}

steps:
  parts: every location of character
  dealt: by_part otherwise ((if each is location then wounds else 0) for each in parts)
  struck: parts where dealt[position(it, parts)] > 0
  spread_over: parts where by_part is not none and (by_part[position(it, parts)] otherwise 0) > 0
  worst_first: sort(spread_over, (-each.wounds for each in spread_over))
  order: "[struck where it is location, worst_first except location]"
  # What the part that she names cannot take comes off the others.
  ahead: sum(dealt[position(other, parts)] for other in (order where position(it, order) < (position(each, order) otherwise 0))) for each in parts
  lifted: clamp(removed - ahead[at], 0, dealt[at]) for at in range(1, count(parts))
  standing: dealt[at] - lifted[at] for at in range(1, count(parts))
  still_hurt: parts where standing[position(it, parts)] > 0
  weakest: first(every attribute of character where current == lowest_attribute)
  attempt:
    use: plain_roll
    with: {using: weakest, base: 10 * lowest_attribute, boost: boost, steps: if newly_hampered then crippled_steps else 0}
  # She rolls as she was before these wounds.
  newly_hampered: >-
    any(each.crippled and weakest in each.hampers
    and each.wounds - dealt[position(each, parts)] < max(character.crippled_at + each.extra_wounds, 1) for each in struck)
  eased:
    if: location is not none
    use: ease_blow
    with: {location: location, lifted: wounds - wounds_left, standing: wounds_left, lifted_by_part: lifted, standing_by_part: standing}
  removed: >-
    if attempt.result == 'critical_success' then wounds
    else if attempt.result == 'success' then 1 + attempt.margin
    else if options.wound_card == 'always' then 1
    else 0

outputs:
  needed:
    name: Target
    formula: attempt.target
    because:
      her_own: attempt.target
      as_she_was: {amount: if newly_hampered then crippled_steps else 0, name: as she was before these wounds, unit: step}
  result:
    formula: attempt.result
    tells: {critical_success: A critical success!, success: A success., failure: A failure., critical_failure: A critical failure!}
  wounds_left:
    formula: max(wounds - removed, 0)
    tells: {0: "She shrugs it all off{{ if count(struck) == 1 then ', on the ' else '' }}{{ if count(struck) == 1 then location else '' }}."}
    says: "Wounds that still stand{{ if count(struck) == 1 then ' on the ' else '' }}{{ if count(struck) == 1 then location else '' }}: {{ wounds_left }}."
  standing_on:
    if: count(struck) > 1 and wounds_left > 0
    formula: still_hurt
    says_each: "{{ this }}: {{ standing[position(this, parts)] }}."
  may_spend_more:
    formula: attempt.result != 'critical_failure'
    tells: {no: "Her luck has run out, and no more cards can be spent on this."}
  spared: {formula: eased.spared, tells: {none: ""}, says: "Not crippled after all: {{ spared }}."}
  fate:
    formula: eased.fate
    tells:
      dead: "{{ character.name }} is still dead."
      alive: "{{ character.name }} is alive after all."
      knocked_out: "{{ character.name }} is still knocked out."
      awake: "{{ character.name }} is not knocked out after all."

changes:
  card:
    target: if character.draws_on_gm then character.party.state.gm_luck_cards else character.state.luck_cards
    add: -1
  wounds: {for_each: struck, target: "character.state.wounds[this]", add: "-lifted[position(this, parts)]"}

follow_ups:
  again:
    name: Spend another card on the wounds that are left
    if: wounds_left > 0 and may_spend_more and (character is none or character.cards_in_hand > 1 + boost)
    with:
      wounds: wounds_left
      boost: 0
      by_part: if by_part is none then none else standing
      location: first(order where it in still_hurt)
    asks: {location: count(still_hurt) > 1}

how:
  pay:
    name: Spend a card
    text: >-
      Do it as the wounds are dealt. The card removes one of them{{ if options.wound_card == 'always' then '' else ', if the roll succeeds' }}.
    story: Her card takes away the first wound.
  roll:
    name: Roll her lowest attribute
    text: Each step past MFD 1 that she makes removes one more. A critical success removes them all.
    story: >-
      Her lowest is Charisma {{ lowest_attribute }}, for a target of {{ attempt.target }}. She rolls {{ dice.roll }}, which
      makes MFD 3/4 and takes away a second.
  again:
    name: Go on, or stop
    text: She may spend more cards on the wounds that are left, until she fails critically.
    story: She can live with the last, and keeps her other cards.

examples:
  the_hip_flask:
    name: The hip flask
    story: A shotgun goes off behind the bar, and {{ character.name }} is dealt {{ wounds }} wounds to the torso. That would cripple it.
    ending: Most of the shot is in her flask. She mourns it for days.
    options: {live_by_luck: true, wound_card: always}
    character:
      name: Ash Kettle
      attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
      tags: [small_guns, sneak, survival]
      state: {wounds: {torso: 3}}
    inputs: {wounds: 3, location: torso}
    dice: {roll: 20}
    tally: [wounds, removed, wounds_left]
    expect: {wounds_left: 1, character.torso: 1, character.state.luck_cards: 4}
  both:
    text: Her lowest attribute is 5, a target of 50. The card removes one wound, and a 37 makes MFD 3/4 and removes the other.
    source: The original's own example
    options: {live_by_luck: true}
    inputs: {wounds: 2, lowest_attribute: 5}
    dice: {roll: 37}
    expect: {wounds_left: 0}
  failed:
    text: The roll fails, but the wound that the card removed stays removed.
    options: {live_by_luck: true, wound_card: always}
    inputs: {wounds: 2, lowest_attribute: 5}
    dice: {roll: 51}
    expect: {wounds_left: 1, may_spend_more: true}
  failed_strictly:
    options: {live_by_luck: true, wound_card: on_success}
    inputs: {wounds: 2, lowest_attribute: 5}
    dice: {roll: 96}
    expect: {wounds_left: 2, may_spend_more: false}
  critical: {options: {live_by_luck: true}, inputs: {wounds: 9, lowest_attribute: 1}, dice: {roll: 5}, expect: {wounds_left: 0}}
  as_she_was:
    text: Three wounds have just crippled her torso, which does not hinder this roll. A 25 makes MFD 1/2 of 50, and removes all three.
    options: {live_by_luck: true}
    character:
      attributes: {strength: 5, perception: 6, endurance: 6, charisma: 6, intelligence: 6, agility: 6, luck: 6}
      state: {wounds: {torso: 3}}
    inputs: {wounds: 3, location: torso}
    dice: {roll: 25}
    expect: {wounds_left: 0}
