name: Learn a recipe
summary: In place of a perk, or from a zebra or a book.
icon: book
second_hand: true

roles:
  character: character

inputs:
  recipe: {one_of: every recipe of character where may_take(it), text: The recipe.}
  by: {words: [perk, teacher], default: perk, text: How she comes by it. A book counts as a teacher.}

requires:
  perk: {that: by != 'perk' or character.perks_left > 0, text: "a level whose perk is not yet picked, or else a teacher"}

outputs:
  learnt: {formula: recipe, says: "{{ character.name }} learns {{ recipe }}."}
  for_the_gm: {formula: recipe.needs, says: "For the GM to judge, it also needs: {{ for_the_gm }}"}

changes:
  recipe: {target: character.advancement.recipes, add: recipe}
  perk: {target: character.advancement.perks_traded, add: 1, if: by == 'perk'}

how:
  qualify: {name: Qualify, text: "She needs zebra magic, and has to meet the recipe's requirements."}
  learn: {name: Find a way, text: "She takes it in place of a perk, or has it from a zebra or a book."}
