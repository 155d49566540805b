# What anything in a ruleset can say about itself.
name: {type: string, description: The name as it prints. By default it is made from the id.}
summary: {type: text, description: One line that says what it is.}
text: {type: text, description: "The rule in full, in Markdown. A formula in {{ double braces }} prints as its value."}
source: {type: string, description: Where the rule comes from.}
second_hand: {type: boolean, description: Whether it is known only from someone else's account of the source.}
incomplete: {type: text, description: "What is not known about it. It prints with \"ask your GM\"."}
gm_only: {type: boolean, description: Whether it stays out of the players' copies.}
gm_text: {type: text, description: More text that only the GM's copies have.}
labels: {type: list, schema: {type: id}, description: "Words to pick it by, in formulas and when printing."}
former_ids: {type: list, schema: {type: id}, description: "Ids that it used to have, so that old files still load."}
if: {type: formula, gives: truth, description: "It is in play only when this holds, as when an option is on."}
examples: {type: dict, valuesrules: {type: dict, like: example}, description: Worked examples. They are tested and printed.}
