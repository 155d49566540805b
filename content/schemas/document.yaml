# Something to print. With none of kinds, procedures, tables and pieces, it prints what suits its template.
template: {type: string, description: "Its file in the templates folder. By default it is the document's id with .html."}
for:
  type: list
  unique: true
  schema: {type: id}
  description: >-
    The targets that it prints for: ruleset, handout, a type of record such as character or party, or other for every
    type but those two. The default is ruleset.
blank: {type: id, description: "Printed for a ruleset, it is a blank form for this type of record."}
on_request: {type: boolean, description: Whether it prints only when --only names it.}
landscape: {type: boolean, description: Whether its pages are wider than they are tall.}
card_size: {type: string, description: "Makes it a deck of cards to cut out: poker, bridge, tarot, index, or a size such as 60x90mm."}
kinds: {type: list, unique: true, schema: {type: entry, kind: kind}, description: "The kinds whose entries it prints, in order."}
procedures: {type: list, unique: true, schema: {type: entry, kind: procedure}, description: "The procedures that it prints, in order."}
tables: {type: list, unique: true, schema: {type: entry, kind: table}, description: "The tables that it prints, in order."}
copies: {type: formula, gives: number, description: How many of each card a deck has. The default is 1.}
pieces:
  type: dict
  description: Cards or tokens to hand out, which are not entries.
  valuesrules:
    type: dict
    schema:
      name: {type: string, description: The name on it.}
      text: {type: text, description: "What it says, in Markdown."}
      emblem: {type: text, description: A number or a short word to print large.}
      copies: {type: formula, gives: number, description: How many there are. By default the document's own number.}
      if: {type: formula, gives: truth, description: It prints only when this holds.}
odds:
  type: dict
  description: Tables and charts of odds that it prints.
  valuesrules:
    type: dict
    schema:
      name: {type: string, description: Its heading.}
      text: {type: text, description: A line to print under the heading.}
      procedure: {type: entry, kind: procedure, required: true, description: The procedure whose odds these are.}
      inputs: {type: dict, valuesrules: {type: text}, description: "Its inputs. A range, such as 1..8, makes a table."}
      of: {type: list, schema: {type: id}, description: The outputs to count.}
      chart: {type: boolean, description: Whether it prints as a chart in place of a table.}
      if: {type: formula, gives: truth, description: It prints only when this holds.}
