# ruleset.yaml, at the top of a ruleset's folder.
name: {type: string, required: true, description: "The ruleset's name, as it prints."}
id: {type: string, description: The name by which files refer to this ruleset. By default it is the folder's name.}
version: {type: string, description: The version that prints on every page.}
format: {type: integer, min: 1, description: The version of the file format. The default is 1.}
summary: {type: string, description: "What the ruleset is, in a sentence."}
text: {type: string, description: "An introduction for the rulebook, in Markdown."}
credits: {type: string, description: Who made the game and this ruleset.}
licence: {type: string, description: The terms on which others may use it.}
language: {type: string, description: "The language of the text, as a code such as en or fr. A fork inherits it."}
pronouns: {type: string, allowed: [she/her], description: "Says that this folder's English texts call any character she. On the paper of one who states other pronouns, they are turned to those. A fork does not inherit it."}
extends: {type: list, unique: true, schema: {type: string}, description: "The rulesets that this one changes: ids, or paths from this folder."}
options: {type: dict, valuesrules: {type: string}, description: The setting of each ruling that has an option.}
units:
  type: dict
  keysrules: {type: string}
  valuesrules:
    type: dict
    schema:
      one: {type: string, description: "The unit after 1, as cap is for caps."}
      larger:
        type: dict
        keysrules: {type: string}
        valuesrules: {type: integer, min: 2}
        description: "Larger units, each with its size, as in {minutes: 60}. A whole number of one prints in it."
      smaller:
        type: dict
        keysrules: {type: string}
        valuesrules: {type: integer, min: 2}
        description: "Smaller units, each with how many make one, as in {pence: 100}. A fraction prints in the largest that makes it whole."
  description: How the units of fields print on cards and in books. A fork inherits them.
stages:
  type: list
  unique: true
  minlength: 1
  schema: {type: id}
  description: The order in which effects apply to a value. An effect with no stage is in the first. A fork inherits them.
