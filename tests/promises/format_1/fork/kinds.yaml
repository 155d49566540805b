drink: {name: Drink}
