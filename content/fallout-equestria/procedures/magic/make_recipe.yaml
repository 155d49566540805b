name: Make a recipe
summary: It takes ingredients and time, but no strain and no roll of Magic.
icon: mortar-pestle
second_hand: true

roles:
  character: creature

inputs:
  recipe: {one_of: character.known_recipes, text: One that she knows.}
  school: {words: [alchemy, ritual, talisman], default: first(recipe.schools) otherwise 'alchemy', text: How she makes it.}

requires:
  able: {that: character.out_of_action is none, text: "someone who can act, and {{ character.name }} is {{ character.out_of_action }}"}
  school: {that: count(recipe.schools) == 0 or school in recipe.schools, text: "one of its schools: {{ recipe.schools }}"}

dice:
  ingredients: d4
  time: if school == 'alchemy' then 5d12 else if school == 'ritual' then 15d20 else max(recipe.level, 1) d4

outputs:
  ingredients:
    formula: max(dice.ingredients + 1 - floor(character.magic / 25), 1)
    says: "Ingredients of rarity {{ recipe.rarity otherwise 'unknown' }}: {{ ingredients }}."
  special: {formula: recipe.ingredient, says: "It also takes: {{ special }}."}
  minutes: {formula: dice.time * (if school == 'talisman' then 15 else 1), says: "It takes {{ minutes }} minutes."}

how:
  ingredients:
    name: Count the ingredients
    text: It takes 1d4 + 1 of the recipe's rarity, less 1 for each 25 ranks of Magic, and at least 1. Some need a special one too.
    story: She rolls {{ dice.ingredients }} and adds 1. Magic {{ character.magic.rank }} saves one, so she uses {{ ingredients }}.
  time:
    name: Roll the time
    text: A potion takes 5d12 minutes, and a ritual that is not cast on the spot 15d20. A talisman takes 15 minutes times 1d4 for each of its levels.
    story: She rolls {{ dice.time }}, and stirs for {{ minutes }} minutes.

examples:
  a_watched_pot:
    name: A watched pot
    story: "{{ character.name }} the zebra has a hubcap, a small fire and a bag of common weeds. She brews a potion."
    ending: It works. Nopony asks for seconds.
    character: {record: opponent, name: Nettle, skills: {magic: 35}, recipes: [{name: Tonic, rarity: 1}]}
    inputs: {recipe: tonic}
    dice: {ingredients: 3, time: [7, 2, 11, 4, 6]}
    tally: [ingredients, minutes]
    expect: {ingredients: 3, minutes: 30}
  a_potion:
    text: Magic 50 saves two of the 1d4 + 1 ingredients.
    character: {record: opponent, skills: {magic: 50}, recipes: [{name: Tonic, rarity: 1}]}
    inputs: {recipe: tonic}
    dice: {ingredients: 4, time: [1, 2, 3, 4, 5]}
    expect: {ingredients: 3, minutes: 15}
