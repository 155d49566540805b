name: {type: string, description: The question's label.}
text: {type: text, description: "The choice in words, where the wording made from its fields will not do."}
pick: {type: formula, gives: number, description: How many answers it takes. The default is 1.}
from: {type: selector, excludes: [options], description: "What can be picked: entries or numbers."}
options:
  type: dict
  description: Answers that are written here, each with its own consequences.
  valuesrules:
    type: dict
    like: feature
    schema:
      name: {type: string, description: The option's name.}
      text: {type: text, description: What it means.}
optional: {type: boolean, description: Whether it can be left unanswered.}
repeat: {type: boolean, description: Whether one answer can be picked more than once.}
if: {type: formula, gives: truth, description: It is asked only when this holds.}
bonus: {type: formula, gives: number, description: An amount to add to each picked entry.}
to: {type: id, dependencies: [bonus], description: Which of the picked entry's values takes the bonus. The default is its main one.}
sets: {type: selector, description: A value or a field that takes the answer.}
cancels: {type: list, schema: {type: string}, description: The entry's own bonuses or effects that are lost once this is answered.}
grant: {type: boolean, description: Whether the picked entries are granted.}
