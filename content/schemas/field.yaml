# The rules that a schema can give one field. Most are Cerberus's own; the rest say how to read, show and pick it.
type:
  type: id
  required: true
  allowed: [string, text, id, integer, number, boolean, list, dict, formula, selector, dice, entry, holding, any]
  description: What the field holds.
description: {type: string, description: "What the field means, for the person who fills it in."}
name: {type: string, description: The field's label on forms and cards. By default it is made from the key.}
also_called: {type: list, schema: {type: string}, description: "Other names that are understood in place of its key, such as armor."}
prefer:
  type: id
  description: "Another field that the rules read, where this one is only printed. An import takes that one if the cells fit it, and a form folds this one away."
bundles:
  type: dict
  valuesrules: {type: list, schema: {type: id}}
  description: "For a list of entries, words that each stand for several, as in {hands: [left_hand, right_hand]}."
unit: {type: string, description: "The unit that prints after a number, such as inches. It may be typed there too."}
hidden: {type: boolean, description: Whether the field is left off cards and plain sheets.}
hidden_once_held: {type: boolean, description: "Whether a field that matters only in choosing, such as a price, is left off the holder's own card."}
hidden_if_usual: {type: boolean, description: Whether the field is left off cards while it has its default.}
signed: {type: boolean, description: "Whether it prints with its sign, as +2 does."}
key_number: {type: boolean, description: "Whether it is one of the few numbers that the plain sheet prints large, at the top."}
frame: {type: id, allowed: [box, circle, hexagon, shield, heart, arrow], dependencies: [key_number], description: The shape around a key number.}
group: {type: string, description: "The heading that it stands under on the plain sheet, such as Combat."}
out_of: {type: formula, description: "In a record, makes it a counter, which the plain sheet prints out of this or as so many boxes."}
required: {type: boolean, description: Whether the field has to be given.}
default: {type: any, description: The value when the field is left out.}
starts: {type: formula, description: "In a record, a formula for the value when the field is left out."}
allowed: {type: list, schema: {type: string}, description: The only values that the field can have.}
min: {type: number, description: The lowest number allowed.}
max: {type: number, description: The highest number allowed.}
minlength: {type: integer, min: 0, description: The fewest items or characters allowed.}
maxlength: {type: integer, min: 0, description: The most items or characters allowed.}
unique: {type: boolean, description: Whether each item of a list may appear only once.}
excludes: {type: list, schema: {type: id}, description: Fields that cannot be given together with this one.}
dependencies: {type: list, schema: {type: id}, description: Fields that have to be given if this one is.}
schema: {type: any, description: "For a dict, the rules of each of its fields. For a list, the rules of its items. For a holding, the fields that only its holder gives."}
keysrules: {type: any, description: "For a dict with keys of the writer's choosing, the rules of the keys."}
valuesrules: {type: any, description: "For a dict with keys of the writer's choosing, the rules of the values."}
like: {type: id, description: "For a dict or a holding, another schema whose fields it has as well."}
short: {type: id, description: "For a dict, the field that a bare value stands for."}
kind: {type: id, description: "For an entry or a holding, the kind that it has to be of."}
origin: {type: id, description: "For a holding, the origin of what is listed here. The default is bought."}
overrides: {type: boolean, dependencies: [kind], description: "For a holding, whether she can give it a name and fields of her own, or write one out with no entry behind it."}
own_words_before: {type: integer, min: 2, dependencies: [overrides], description: "For such a holding, in a file of an earlier format than this, a bare word is her own name for it and no id."}
basis: {type: boolean, dependencies: [kind], description: "For a holding at the top of a record, whether the record starts from that entry, and has its fields unless her file gives them."}
gives: {type: id, allowed: [number, truth, word], description: "For a formula, the sort of result that it must have."}
random:
  type: formula
  description: >-
    Makes the field part of creation, and says how a random record fills it: the value (it may roll dice), a list to
    pick one value from, or for a list field how many items to pick. For one holding or entry, write true.
random_from: {type: selector, dependencies: [random], description: "For a list of entries or holdings, what a random record picks from. It is worked out again for each pick."}
spend:
  type: formula
  description: >-
    Makes a dict of numbers part of creation, and gives the points left to spend on it. A random record raises the
    numbers until none is left.
suggestions:
  type: list
  schema: {type: string}
  description: Makes a text field part of creation, and gives texts for a form to offer and a random record to pick from.
