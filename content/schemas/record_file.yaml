# What any user's file can hold, beside the fields that its ruleset declares.
ruleset: {type: string, description: "The ruleset: an id, or a path from this file."}
name: {type: string, description: The name that prints.}
pronouns: {type: string, description: "Such as he/him or they/them. They print on her sheet, whose words follow them."}
portrait: {type: string, description: "A picture's file, from this file. It prints on her sheet and her card."}
record: {type: id, description: "The type of record. The default is party if it lists characters, and otherwise character."}
format: {type: integer, min: 1, description: The version of the file format. The default is 1.}
choices:
  type: dict
  valuesrules: {type: list, schema: {type: holding}}
  description: The answers to the choices of the entries that she holds.
adjustments:
  type: list
  description: The GM's changes to this record's values. They come after every stage unless they name one.
  schema:
    type: dict
    schema:
      target: {type: selector, required: true, description: The values to change.}
      add: {type: number, excludes: [set], description: An amount to add.}
      set: {type: number, description: A number to put in place.}
      stage: {type: id, description: The stage in which it applies.}
      reason: {type: string, required: true, description: Why. It prints on the sheet.}
waivers:
  type: dict
  valuesrules: {type: string}
  description: "The checks, or the entries' requirements, that the GM waives, each with a reason that prints."
cards_drawn:
  type: dict
  valuesrules: {type: list, schema: {type: string}}
  description: "For each deck, the cards that are out of it until it is shuffled. Rulepress writes this, in the party's file if there is one."
