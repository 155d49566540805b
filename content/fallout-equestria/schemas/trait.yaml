cost: {type: formula, gives: number, default: 1, description: The creation points that it costs.}
