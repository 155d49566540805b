cost: {type: formula, gives: number, default: 1, hidden_once_held: true, description: The creation points that it costs.}
