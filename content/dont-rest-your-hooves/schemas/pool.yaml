rolled_by: {type: string, required: true, description: Who rolls these dice.}
tone: {type: text, required: true, name: As the tone, description: What follows when this pool sets the tone.}
