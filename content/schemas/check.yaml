of: {type: id, description: The type of record that it checks. The default is character.}
for_each: {type: selector, description: "Check once for each of these, which the formulas call this."}
unless_written: {type: formula, description: "A field. The check is passed over once her file gives it, even as what it starts at."}
that: {type: formula, gives: truth, required: true, description: What has to be true.}
message: {type: text, required: true, description: What to say when it is not.}
mend: {type: text, description: "How to mend it, for a player at the workbench's form."}
in_a_file: {type: text, description: "What follows the message everywhere else, such as the key to write."}
left: {type: formula, gives: number, dependencies: [at], description: "How many she has yet to pick or spend in the field that it points at. The workbench counts them down."}
at: {type: formula, description: The field or the held entry that the message points at.}
severity: {type: id, allowed: [error, warning], description: A warning is advice. The default is error.}
