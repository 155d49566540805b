that: {type: formula, gives: truth, required: true, description: What has to be true.}
text: {type: text, description: "The requirement in words, to follow \"needs\". By default it is made from the formula."}
