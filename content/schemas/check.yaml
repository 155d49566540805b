of: {type: id, description: The type of record that it checks. The default is character.}
for_each: {type: selector, description: "Check once for each of these, which the formulas call this."}
that: {type: formula, gives: truth, required: true, description: What has to be true.}
message: {type: text, required: true, description: What to say when it is not.}
at: {type: formula, description: The field or the held entry that the message points at.}
severity: {type: id, allowed: [error, warning], description: A warning is advice. The default is error.}
