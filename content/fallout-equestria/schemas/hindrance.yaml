points: {type: formula, gives: number, default: 1, name: Points paid, hidden_once_held: true, description: The creation points that it pays.}
counts_as: {type: formula, gives: number, default: level, hidden: true, description: How many it counts as toward the limits on hindrances.}
