wage: {type: dice, unit: pennies, description: What she earns in a week.}
