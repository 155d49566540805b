# A roll that a record makes at the table. Unless it says otherwise, it takes the procedure's first role.
use: {type: entry, kind: procedure, required: true, description: The procedure.}
name: {type: string, description: "Its name or, with for_each, the heading over them."}
for_each: {type: selector, description: "There is one for each of these, which the formulas call this."}
if: {type: formula, gives: truth, description: It is offered only while this holds.}
with: {type: dict, valuesrules: {type: formula}, description: Its inputs.}
note: {type: text, description: "A few words beside its name, such as the rounds that are loaded."}
at_hand: {type: formula, gives: truth, description: "While this holds it stands on the card, and is not folded away."}
as: {type: id, description: The role that it takes itself. By default that is the first.}
against: {type: id, description: The role that its target takes.}
helps: {type: boolean, dependencies: [against], description: "Whether it is for a friend or for itself, as a potion is."}
chance: {type: dict, valuesrules: {type: list, schema: {type: string}}, description: "What counts as success: an output, and what it has to be."}
harm: {type: id, dependencies: [against, chance], description: "The output that counts the harm done. An encounter's danger gives its mean."}
little_harm: {type: string, dependencies: [harm], description: "Why a success may do next to no harm. An encounter's danger says this where it is so."}
