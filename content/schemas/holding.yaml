# The long form of a held entry. A bare id is the short form.
id: {type: entry, required: true, description: The entry.}
level: {type: integer, min: 1, description: "Its level, or how many times it is taken. The default is 1."}
note: {type: string, description: The player's own words about it.}
choices:
  type: dict
  valuesrules: {type: list, schema: {type: holding}}
  description: The answers to the entry's choices.
