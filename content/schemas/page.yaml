# What anything in a ruleset can say about itself.
name: {type: string, description: The name as it prints. By default it is made from the id.}
summary: {type: text, description: One line that says what it is.}
text: {type: text, description: "The rule in full, in Markdown. A formula in {{ double braces }} prints as its value."}
icon: {type: string, description: "A packaged icon's name, such as horseshoe, or an SVG file beside this one. By default it is its kind's."}
picture: {type: string, description: "A picture's file, from this file. It takes the icon's place on the card and in the rulebook."}
colour: {type: string, description: "The colour of its card, such as teal or \"#0f6468\", in quotes. By default it is its kind's."}
source: {type: string, description: Where the rule comes from.}
second_hand: {type: boolean, description: Whether it is known only from someone else's account of the source.}
incomplete: {type: text, description: "What is not known about it. It prints with \"ask your GM\"."}
gm_only: {type: boolean, description: Whether it stays out of the players' copies.}
gm_text: {type: text, description: More text that only the GM's copies have.}
labels: {type: list, schema: {type: id}, description: "Words to pick it by, in formulas and when printing."}
also_called: {type: list, schema: {type: string}, description: "Other names that are understood wherever its id is typed, such as STR."}
former_ids: {type: list, schema: {type: id}, description: "Ids that it used to have, so that old files still load."}
if: {type: formula, gives: truth, description: "It is in play only when this holds, as when an option is on."}
examples: {type: dict, valuesrules: {type: dict, like: example}, description: Worked examples. They are tested and printed.}
