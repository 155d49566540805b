text: {type: string, description: The example in words.}
source: {type: string, description: Where it comes from.}
options: {type: dict, valuesrules: {type: string}, description: Settings of rulings for this example.}
character: {type: any, description: "The fields of a character, as in her file. Add `record` for another type of record."}
party: {type: any, description: "The fields of her party. Its `characters` are the fields of the others in it."}
procedure: {type: entry, kind: procedure, description: The procedure to run. Inside a procedure it is that one.}
roles: {type: dict, valuesrules: {type: any}, description: The fields of the record in each role.}
inputs: {type: dict, valuesrules: {type: string}, description: The procedure's inputs.}
dice: {type: dict, valuesrules: {type: list, schema: {type: string}}, description: The faces of each named pool.}
with: {type: list, schema: {type: id}, description: Situational effects and roll labels that are switched on.}
expect:
  type: dict
  valuesrules: {type: any}
  description: "What each value or output should be. `character.state.luck` reads a role after the changes."
follow_ups: {type: list, schema: {type: id}, description: All of the follow-ups that should be offered.}
problems: {type: list, schema: {type: id}, description: The ids of all of the checks and entries that the character should fall foul of.}
name: {type: string, description: Its title in the rulebook.}
story: {type: text, description: "Makes it the example that the rulebook tells. This sets the scene, and its {{ formulas }} read the run that tests it."}
ending: {type: text, description: What the story says after its steps.}
tally: {type: list, schema: {type: id}, description: "The steps or values to print in a strip under the story, the last of them highlighted."}
hidden: {type: boolean, description: "Whether it is only a test, and never prints."}
