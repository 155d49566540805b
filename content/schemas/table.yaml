# Rows that print as a table, and that formulas read as tables.ID. It may also be a table to roll on, a die or a deck.
columns:
  type: dict
  description: "The columns in order. A table to roll on that has none has one, called result."
  valuesrules:
    type: dict
    short: name
    schema:
      name: {type: string, description: The heading.}
      formula: {type: formula, description: Works each cell out from the row's other cells.}
      hidden: {type: boolean, description: Whether it is left out in print.}
rows:
  type: dict
  valuesrules: {type: list, schema: {type: text}}
  description: Each row's cells, for the columns that have no formula.
for_each: {type: selector, excludes: [rows], description: "Makes a row for each of these, which the columns' formulas call this."}
roll: {type: formula, gives: number, dependencies: [results], description: "The dice for its results. By default it is one die, as large as the last row's number."}
results:
  type: dict
  excludes: [rows, for_each, weights, any_of, faces, ranks, cards]
  keysrules: {type: string}
  valuesrules: {type: list, schema: {type: text}}
  description: "To roll on: each row's cells, by a number, a range such as 4-6, 19+ or '2 or less', or several with commas. Its {{ formulas }} may roll."
weights:
  type: dict
  excludes: [rows, for_each, columns, any_of, faces, ranks, cards]
  keysrules: {type: string}
  valuesrules: {type: integer, min: 0}
  description: "To roll on: each result, with how likely it is beside the others."
any_of: {type: list, schema: {type: text}, excludes: [rows, for_each, columns, faces, ranks, cards], description: "To roll on: results that are all as likely."}
faces: {type: list, schema: {type: string}, excludes: [rows, for_each, columns, ranks, cards], description: "For a die, each side: a number, blank, or symbols such as 'success advantage' or '2 hit + 3'."}
ranks: {type: list, unique: true, schema: {type: string}, excludes: [rows, for_each, columns], description: "For a deck, its ranks from the lowest up. There is a card of each in each suit."}
suits: {type: list, unique: true, schema: {type: string}, dependencies: [ranks], description: "Its suits, from the lowest up."}
cards:
  type: list
  excludes: [rows, for_each, columns]
  description: "For a deck, its cards or, after its ranks, its other cards, from the lowest up."
  schema:
    type: dict
    short: name
    schema:
      name: {type: string, required: true, description: "Its name, whose id is its rank."}
      copies: {type: integer, min: 0, max: 1000, description: How many there are. The default is 1.}
      value: {type: integer, description: What it counts as. By default it is one more than the card before.}
      suit: {type: id, description: Its suit.}
      text: {type: string, description: What it means.}
