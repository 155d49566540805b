name: Luck card and Luck roll
summary: Spend a card and roll Luck at MFD 1. It cannot be rerolled.
if: options.live_by_luck
labels: [unlisted]

roles:
  character: {record: creature, optional: true}

inputs:
  luck: {min: 0, default: character.luck.current, text: Her Luck score.}
  boost: {min: 0, max: most_boost, default: 0, text: More cards spent to improve the Luck roll.}

steps:
  attempt:
    use: plain_roll
    with: {using: character.luck, base: 10 * luck, boost: boost}
  has_another_card: character is none or character.cards_in_hand > 1 + boost

outputs:
  needed: {name: Target, formula: attempt.target, because: {her_own: attempt.target}}
  result:
    formula: attempt.result
    says: The Luck roll is a {{ result }}.
  may_spend_more:
    formula: attempt.result != 'critical_failure'
    tells: {no: "Her luck has run out, and no more cards can be spent on this."}

changes:
  card:
    target: if character.draws_on_gm then character.party.state.gm_luck_cards else character.state.luck_cards
    add: -1

examples:
  boosted:
    text: One card pays for the roll, and one more raises Luck 4 to a target of 50.
    options: {live_by_luck: true, luck_boost: 10}
    character: {attributes: {luck: 4}}
    inputs: {boost: 1}
    dice: {roll: 50}
    expect: {result: success, character.state.luck_cards: 2}
