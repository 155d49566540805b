# One named result in a procedure: a formula, some cases, or the outputs of another procedure.
formula: {type: formula, excludes: [cases, use], description: The result.}
cases: {type: dict, valuesrules: {type: formula, gives: truth}, excludes: [use], description: The result is the first of these words whose condition holds.}
otherwise: {type: id, dependencies: [cases], description: The word when no case holds.}
use: {type: entry, kind: procedure, description: Another procedure to run. Its outputs are the parts of this step.}
with: {type: dict, valuesrules: {type: formula}, dependencies: [use], description: Its inputs and roles. Roles of the same name pass by themselves.}
dice: {type: dict, valuesrules: {type: id}, dependencies: [use], description: New names for its dice.}
labels: {type: formula, dependencies: [use], description: More labels for its rolls.}
follow_ups: {type: formula, gives: truth, dependencies: [use], excludes: [repeat], description: Its follow-ups are passed up only while this holds. By default they always are.}
repeat: {type: formula, gives: number, dependencies: [use, start, next], description: Run it up to this many times. The step's parts are then the last state.}
start: {type: dict, valuesrules: {type: formula}, dependencies: [repeat], description: The state before the first turn.}
while: {type: formula, gives: truth, dependencies: [repeat], description: Take another turn only while this holds of the state.}
next: {type: dict, valuesrules: {type: formula}, dependencies: [repeat], description: "The state after a turn, whose outputs are called turn."}
if: {type: formula, gives: truth, description: The step is none unless this holds.}
name: {type: string, description: Its name as it prints.}
says: {type: text, description: "For an output, the sentence that tells it."}
says_each: {type: text, excludes: [says], description: "For an output that is a list, the sentence for each item, which it calls this."}
because:
  type: dict
  description: For an output, why it is not the plain number. Each reason whose amount is not 0 is told after it.
  valuesrules:
    type: dict
    short: amount
    schema:
      amount: {type: formula, gives: number, required: true, description: "What it changes. A value is told as the effects on it, and a used procedure's output as its own reasons."}
      name: {type: text, description: What to call it. By default it is made from the id.}
      unit: {type: string, description: "What it counts, such as step."}
tells: {type: dict, valuesrules: {type: text}, description: "For an output, the sentence for each word (or yes and no) that it can be."}
