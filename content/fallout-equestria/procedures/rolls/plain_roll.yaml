name: Plain roll
summary: One d100 against a target, with no second chance. Every other roll is built on it.
icon: dice-multiple

roles:
  character: {record: creature, optional: true}

inputs:
  using:
    one_of: [every skill of character, every attribute of character]
    optional: true
    text: The skill or attribute whose target and modifiers apply.
  base: {min: 0, default: using.target, text: The target at MFD 1.}
  mfd: {name: MFD, one_of: ladder, default: 1, text: How hard it is.}
  steps: {default: 0, text: "Rungs by which it is easier, or harder if negative."}
  modifier: {default: 0, text: Added to the target after the MFD multiplies it.}
  boost: {min: 0, max: if options.live_by_luck then most_boost else 0, default: 0, text: Luck cards spent before the roll.}
  rerolls: {min: 0, max: if options.live_by_luck then most_rerolls else 0, default: 0, text: Rerolls made so far.}

requires:
  # Luck can still save her from the blow that fells her, and those rolls are on attributes.
  able:
    that: character.out_of_action is none or using is none or using in every attribute of character
    text: someone who can act, and {{ character.name }} is {{ character.out_of_action }}

dice:
  roll: d100

steps:
  bonus: sum(modifier, boost * options.luck_boost, using.modifier, character.roll_modifier)
  rung: max(position(mfd, ladder) - sum(steps, using.steps, character.roll_steps), 1)
  hardest_rung_made: count(ladder where dice.roll <= floor(base * it) + bonus)
  criticals: critical_range * (1 + rerolls)
  natural:
    cases:
      critical_success: dice.roll <= sum(criticals, character.critical_bonus)
      critical_failure: dice.roll > 100 - sum(criticals, character.fumble_bonus, using.fumbles)
      success: dice.roll <= target
    otherwise: failure

outputs:
  target:
    formula: if rung > count(ladder) then 0 else floor(base * ladder[rung]) + bonus
    because:
      steps: {amount: using.steps, unit: step, name: "{{ using }}"}
      all_steps: {amount: character.roll_steps, unit: step}
      modifier: {amount: using.modifier, name: "{{ using }}"}
      all_modifiers: character.roll_modifier
      luck_cards: boost * options.luck_boost
  result:
    formula: natural
    tells:
      critical_success: A critical success!
      success: A success.
      failure: A failure.
      critical_failure: A critical failure!
  margin:
    name: MFD steps to spare
    formula: >-
      if result in ['success', 'critical_success'] then max(hardest_rung_made - rung, 0)
      else min(hardest_rung_made - rung, -1)
    says: ""
  cards_refunded:
    formula: if natural == 'critical_success' then boost else 0
    tells: {0: ""}
    says: The cards that she spent come back.

changes:
  boost:
    target: &cards if character.draws_on_gm then character.party.state.gm_luck_cards else character.state.luck_cards
    add: -boost
  refund: {target: *cards, add: cards_refunded}

how:
  target:
    name: Find the target
    text: For an attribute it is ten times her score. For a skill it is her rank, plus five times the skill's attribute.
    story: Her Sneak rank is {{ character.sneak.rank }} and her Agility {{ character.agility.score }}, so her target starts at {{ base }}.
  mfd:
    name: Scale it
    text: The GM names an MFD from the ladder. Move one rung for each step easier or harder, multiply, and round down.
    story: Broken glass makes it hard. MFD {{ mfd }} leaves {{ target - bonus }}.
  modifiers:
    name: Add modifiers
    text: Flat bonuses and penalties come after the MFD, and they all stack.
    story: The GM gives her {{ signed(modifier) }} for the rain on the roof, which makes {{ target }}.
  roll:
    name: Roll d100
    text: At or under the target, she succeeds. Read 00 as 100.
    story: She rolls {{ dice.roll }}, and succeeds.
  criticals:
    name: Look for a critical
    text: >-
      Whatever the target, **1–{{ critical_range }}** on the dice is a critical success, and
      **{{ 101 - critical_range }}–100** a critical failure.

examples:
  the_night_shift:
    name: The night shift
    story: >-
      The last tin of peaches in the depot sits behind a dozing guard. {{ character.name }} has thought of little else
      since Tuesday.
    ending: The guard dreams on. The tin turns out to hold beets.
    character:
      name: Ash Kettle
      attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
      tags: [small_guns, sneak, survival]
    inputs: {using: sneak, mfd: 3/4, modifier: 5}
    dice: {roll: 44}
    tally: [base, mfd, target, result]
    expect: {target: 56, result: success}
  two_steps_harder:
    text: Two steps down from MFD 1 is 1/2. A 10 also makes 1/4 of 60, one step to spare.
    inputs: {base: 60, steps: -2}
    dice: {roll: 10}
    expect: {target: 30, result: success, margin: 1}
  off_the_ladder:
    text: One step past 1/10, nothing but a critical will do.
    inputs: {base: 100, mfd: 1/10, steps: -1, modifier: 20}
    dice: {roll: 6}
    expect: {target: 0, result: failure}
