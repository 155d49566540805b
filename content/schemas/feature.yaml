# What an entry, or one option of a choice, does for the record that holds it.
bonuses:
  type: dict
  valuesrules: {type: formula, gives: number}
  description: "An amount to add to each named value, as in {sneak: 5, sneak.modifier: -10}."
effects: {type: dict, valuesrules: {type: dict, like: effect}, description: Anything that a plain bonus cannot say.}
grants:
  type: list
  schema:
    type: holding
    origin: granted
    schema:
      origin: {type: id, description: How it counts as having been got. The default is granted.}
      if: {type: formula, gives: truth, description: It is granted only when this holds.}
  description: Entries that come with this one.
abilities:
  type: dict
  description: Rules in words, for the table to judge.
  valuesrules:
    type: dict
    short: text
    schema:
      name: {type: string, description: The ability's name.}
      text: {type: text, required: true, description: What it does.}
      uses: {type: formula, gives: number, description: How many boxes there are to tick off.}
      if: {type: formula, gives: truth, description: The holder has it only when this holds.}
