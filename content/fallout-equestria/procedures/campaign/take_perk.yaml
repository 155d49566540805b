name: Take a perk
summary: One that she qualifies for, on her lasting scores and with her new ranks.
second_hand: true
labels: [unlisted]

roles:
  character: character

inputs:
  perk: {one_of: every perk of character where may_take(it), text: The perk.}
  reward: {type: boolean, default: false, text: "Whether a quest gives it, beside those of her levels."}

requires:
  due: {that: reward or character.perks_left > 0, text: "a level whose perk is not yet picked, or else a quest's reward"}

outputs:
  taken: {formula: perk, says: "{{ character.name }} takes {{ perk }}."}
  for_the_gm: {formula: perk.needs, says: "For the GM to judge, it also needs: {{ for_the_gm }}"}

changes:
  perk: {target: character.advancement.perks, add: perk}

examples:
  second_level:
    character: {attributes: {strength: 6, endurance: 6}, advancement: {level: 8}}
    inputs: {perk: strong_back}
    expect: {character.carry_limit: 210, character.perks_left: 6}
