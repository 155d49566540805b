# Something to print. With none of kinds, procedures, tables and pieces, it prints what suits its template.
template: {type: string, description: "Its file in the templates folder. By default it is the document's id with .html."}
for:
  type: list
  unique: true
  schema: {type: id}
  description: >-
    The targets that it prints for: ruleset, handout, encounter, a type of record such as character or party, or other for every
    type but those two. The default is ruleset.
blank: {type: id, description: "Printed for a ruleset, it is a blank form for this type of record."}
on_request: {type: boolean, description: Whether it prints only when --only names it.}
landscape: {type: boolean, description: Whether its pages are wider than they are tall.}
card_size: {type: string, description: "Makes it a deck of cards to cut out: poker, bridge, tarot, index, or a size such as 60x90mm."}
kinds: {type: list, unique: true, schema: {type: entry, kind: kind}, description: "The kinds whose entries it prints, in order."}
procedures: {type: list, unique: true, schema: {type: entry, kind: procedure}, description: "The procedures that it prints, in order."}
select: {type: selector, description: "For a deck, the entries that get a card, such as: every spell where level <= 3."}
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
      icon: {type: string, description: Its icon. By default it is the document's.}
      picture: {type: string, description: "A picture's file, in the icon's place."}
      colour: {type: string, description: Its colour. By default it is the document's.}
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
chapters:
  type: dict
  description: A book's own chapters, in order. Whatever none of them embeds gets a chapter after them.
  valuesrules:
    type: dict
    short: file
    schema:
      file: {type: string, required: true, description: "Its Markdown file, from this file. It can embed entries and tables as a handout does."}
      name: {type: string, description: Its title. By default it is the file's first heading.}
      summary: {type: text, description: A line to print under the title.}
      icon: {type: string, description: The icon on its banner.}
      colour: {type: string, description: The colour of its tab.}
      after: {type: id, description: "The chapter that it follows, if not the one above it."}
      appendix: {type: boolean, description: Whether it stands at the back of the book.}
      gm_only: {type: boolean, description: Whether it stays out of the players' copy.}
      if: {type: formula, gives: truth, description: It prints only when this holds.}
