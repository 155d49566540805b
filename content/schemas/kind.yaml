# A sort of entry, such as a race. Its own fields are in the schema with the same id.
plural: {type: string, description: "Its name for several, which is also the name of its folder or file. By default the name with an s."}
of: {type: id, description: The type of record that has or holds these entries. The default is character.}
values:
  type: dict
  description: Values that each entry has for each record. The first is what the entry counts as in arithmetic.
  valuesrules:
    type: dict
    short: formula
    schema:
      formula: {type: formula, required: true, description: The value before any effect.}
      finally: {type: formula, description: "Applied after every effect, as for a floor. The value so far is called it."}
      name: {type: string, description: Its name as it prints.}
      as_bonus: {type: text, description: "How an amount added to it is worded, from amount, size, target and rolls."}
      text: {type: string, description: What it means.}
      hidden: {type: boolean, description: Whether it is left out of summaries and plain sheets.}
      signed: {type: boolean, description: "Whether it prints with its sign, as +2 does."}
      key_number: {type: boolean, description: "Whether the plain sheet prints it larger than the entry's other values. By default it does so for the first."}
brief: {type: boolean, description: "Whether the plain sheet leaves its entries' long text to their cards."}
sheet:
  type: dict
  description: How the plain sheet prints this kind.
  schema:
    if: {type: formula, gives: truth, description: "While she holds none, she has a table for them only when this holds."}
    lines: {type: integer, min: 0, max: 60, description: How many lines its table has on a blank sheet.}
    ticks:
      type: dict
      description: "A box beside each entry. One with the id of her list of these entries takes that list's place."
      valuesrules:
        type: dict
        short: if
        schema:
          if: {type: formula, gives: truth, required: true, description: Whether the entry is ticked.}
          name: {type: string, description: What a tick means.}
          beside: {type: id, description: "The value that it stands beside. By default it stands before the entry's name."}
active: {type: formula, gives: truth, description: "A held entry has its effects only while this holds, as when armour is worn."}
requires: {type: dict, valuesrules: {type: dict, like: requirement, short: that}, description: What has to be true of a record that takes any entry of this kind.}
present: {type: formula, gives: truth, dependencies: [values], description: Whether a record has this entry at all.}
card: {type: dict, like: card, description: "What goes where on its entries' cards, and in their boxes and tables in the rulebook."}
