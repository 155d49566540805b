from_level: {type: integer, min: 1, default: 2, name: Level, hidden_once_held: true, description: The level at which it can first be taken.}
also_called: {type: list, schema: {type: string}, hidden_once_held: true, description: "Its other names, which print on its card."}
needs: {type: string, name: Calls for, hidden_once_held: true, description: What else it calls for that only the GM can judge.}
