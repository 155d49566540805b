# Rows that print as a table, and that formulas read as tables.ID.
columns:
  type: dict
  required: true
  description: The columns in order.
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
