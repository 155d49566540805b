price: {type: formula, gives: number, default: 1, description: What it costs in marks.}
