name: MFD roll
summary: Roll d100 at or under a target, scaled by how hard the task is. Luck cards can mend a failure.
icon: clover
like: plain_roll

inputs:
  negations: {min: 0, max: if options.live_by_luck then 20 else 0, default: 0, text: Luck cards spent so far on negating a critical failure.}
  luck: {min: 0, optional: true, default: character.luck.current, text: "Her Luck, for negating a critical failure."}
  negation_boost: {min: 0, max: most_boost, default: 0, text: More cards spent to improve the last of those Luck rolls.}
  earlier_boosts: {min: 0, default: 0, text: Cards spent to improve the Luck rolls before it.}

requires:
  able: {that: character.out_of_action is none or (using is character.endurance and not character.is_dead)}
  luck: {that: negations == 0 or luck is not none, text: "the input 'luck' to negate a critical failure"}

steps:
  negation:
    repeat: negations
    start: {now: natural, allowed: true, cards: 0}
    while: now == 'critical_failure' and allowed
    use: negate_critical_failure
    with: {luck: luck, boost: if cards + 1 == negations then negation_boost else 0}
    dice: {roll: luck}
    next: {now: turn.result, allowed: turn.may_spend_more, cards: cards + 1}

outputs:
  result:
    cases:
      critical_success: negation.now == 'critical_success'
      success: negation.now == 'success'
      failure: negation.now == 'failure'
    otherwise: critical_failure
  may_reroll: {formula: options.live_by_luck and result == 'failure' and rerolls < most_rerolls, says: ""}
  may_negate: {formula: options.live_by_luck and result == 'critical_failure' and negation.allowed, says: ""}

changes:
  earlier_boosts:
    target: &cards if character.draws_on_gm then character.party.state.gm_luck_cards else character.state.luck_cards
    add: -earlier_boosts

follow_ups:
  reroll:
    name: Spend a luck card to roll again, with wider criticals
    if: may_reroll
    cost: 1
    paid_from: *cards
    with: {rerolls: rerolls + 1, boost: 0, negations: 0, negation_boost: 0, earlier_boosts: 0}
  negate:
    name: Spend a luck card and roll Luck to negate the critical failure
    if: may_negate and (character is none or character.cards_in_hand > boost + negations + negation_boost + earlier_boosts)
    same_dice: true
    with: {negations: negations + 1, negation_boost: 0, earlier_boosts: earlier_boosts + negation_boost}
    typed_as: {boost: negation_boost}

how:
  boost:
    name: Improve it first
    if: options.live_by_luck
    text: Before any roll she may spend up to {{ most_boost }} cards, for +{{ options.luck_boost }} each. A critical success gives them back.
    story: Her target is {{ base }}. She spends {{ boost }} cards, and it becomes {{ target }}.
  roll:
    name: Roll
    text: Roll d100 at or under the target, as always.
    story: She rolls {{ dice.roll }}. No bonus helps with that, for it is a critical failure.
  negate:
    name: Soften a disaster
    if: options.live_by_luck
    text: After a critical failure she may spend a card and roll Luck. A success leaves a plain failure.
    story: She spends another card. Luck {{ luck }} gives a target of {{ 10 * luck }}, and she rolls {{ dice.luck }}. Now it is only a failure.
  reroll:
    name: Try again
    if: options.live_by_luck
    text: After a plain failure she may spend a card and roll again. Each reroll widens both critical ranges by {{ critical_range }}.

examples:
  the_red_wire:
    name: The red wire
    story: "{{ character.name }} has one hoof on a mine, and sets about disarming it with Explosives."
    ending: The mine stays armed, but it stays quiet too. One more card would buy her a reroll.
    options: {live_by_luck: true, luck_boost: 10}
    character:
      name: Ash Kettle
      attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
      tags: [small_guns, sneak, survival]
    inputs: {using: explosives, boost: 2, negations: 1}
    dice: {roll: 98, luck: 35}
    tally: [base, target, result]
    expect: {target: 67, result: failure, character.state.luck_cards: 2}
  three_quarters:
    text: Three quarters of 50 is 37, so a 38 fails.
    source: The original's own example
    inputs: {base: 50, mfd: 3/4}
    dice: {roll: 38}
    expect: {target: 37, result: failure}
  cover:
    text: The modifier comes after the MFD. Half of 80 is 40, and cover takes off 25.
    inputs: {base: 80, mfd: 1/2, modifier: -25}
    dice: {roll: 15}
    expect: {target: 15, result: success}
  refund:
    text: Three cards add 30. The die shows a natural critical, so she gets them back.
    options: {live_by_luck: true, luck_boost: 10}
    character: {attributes: {luck: 4}}
    inputs: {base: 30, boost: 3}
    dice: {roll: 5}
    expect: {target: 60, result: critical_success, cards_refunded: 3, character.state.luck_cards: 4}
  one_reroll:
    text: After one reroll the criticals are 1 to 10 and 91 to 100, so a 91 is a disaster even under a target of 95.
    source: The original's own example
    options: {live_by_luck: true}
    inputs: {base: 95, rerolls: 1}
    dice: {roll: 91}
    expect: {result: critical_failure}
    follow_ups: [negate]
  negated:
    text: She rolls 98. Her first card is wasted on a 70 against Luck 6, and her second makes it a plain failure, fit to reroll.
    options: {live_by_luck: true}
    character: {attributes: {luck: 6}}
    inputs: {base: 50, negations: 2}
    dice: {roll: 98, luck: [70, 41]}
    expect: {result: failure, character.state.luck_cards: 3}
    follow_ups: [reroll]
  negated_with_more_cards:
    text: Two more cards raise her Luck roll from 60 to 80, and leave the first target alone. A 75 softens the disaster, for three cards in all.
    options: {live_by_luck: true, luck_boost: 10}
    character: {attributes: {luck: 6}}
    inputs: {base: 50, negations: 1, negation_boost: 2}
    dice: {roll: 98, luck: 75}
    expect: {target: 50, result: failure, character.state.luck_cards: 2}
  the_gms_cards:
    text: A foe with no cards of its own spends the GM's.
    options: {live_by_luck: true, luck_boost: 10}
    character: {record: opponent}
    party: {state: {gm_luck_cards: 3}}
    inputs: {base: 30, boost: 2}
    dice: {roll: 50}
    expect: {result: success, party.state.gm_luck_cards: 1}
