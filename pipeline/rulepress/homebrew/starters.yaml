# What a new entry of each built-in collection starts with. The rest of its starter is made from its schema.
value: {formula: 0}
check: {that: true, message: Say here what is wrong., severity: warning}
ruling: {question: What do the rules leave open?, text: Say here how it is settled.}
table:
  columns: {roll: Roll, result: Result}
  rows:
    low: [1 to 3, Nothing happens.]
    high: [4 to 6, Something does.]
procedure:
  inputs:
    difficulty: {min: 0, default: 7, text: The total that she needs.}
  dice: {roll: 2d6}
  outputs:
    result:
      cases: {success: dice.roll >= difficulty}
      otherwise: failure
  examples:
    just_enough:
      dice: {roll: [3, 4]}
      expect: {result: success}
document:
  template: cards.html
  card_size: poker
  pieces:
    first: {name: A card, text: Say here what it does.}
schema:
  size: {type: integer, min: 0, default: 1, description: How big it is.}
