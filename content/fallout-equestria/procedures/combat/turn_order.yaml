name: Turn order
summary: Initiative for the whole party and its opponents at once, before anyone shifts her roll.
second_hand: true
labels: [unlisted]

roles:
  party: party

steps:
  foes: (foe for number in range(1, foe.count otherwise 1)) for foe in party.opponents
  everyone: join(party.characters, foes) where out_of_action is none
  round:
    repeat: count(everyone)
    start: {numbers: "[]", ranks: "[]"}
    use: initiative
    with: {character: "everyone[count(numbers) + 1]"}
    next:
      numbers: "[numbers, turn.initiative]"
      # On a tie, the higher Agility goes first.
      ranks: "[ranks, turn.initiative - everyone[count(numbers) + 1].agility / 100]"

outputs:
  order:
    formula: sort(everyone.name, round.ranks)
    says: "In order: {{ order }}, on {{ sort(round.numbers, round.ranks) }}."

examples:
  a_tie:
    text: Both roll 40, so the one with the higher Agility goes first.
    party: {characters: [{name: Bramble, attributes: {agility: 5}}, {name: Ash, attributes: {agility: 8}}]}
    dice: {roll: [40, 40]}
    expect: {order: [Ash, Bramble]}
