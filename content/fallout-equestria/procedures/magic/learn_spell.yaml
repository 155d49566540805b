name: Learn a spell
summary: In place of a perk, from a teacher or a book, or by practice.
icon: burning-book
second_hand: true

roles:
  character: character

inputs:
  spell: {one_of: every spell of character where (precursor is none or precursor in precursors) and may_take(it), text: The spell.}
  by: {words: [perk, teacher, practice], default: perk, text: How she comes by it. A book counts as a teacher.}
  precursor: {one_of: every spell of character, optional: true, text: "For practice, the spell whose casting taught it."}

requires:
  perk: {that: by != 'perk' or character.perks_left > 0, text: "a level whose perk is not yet picked, or else a teacher"}

outputs:
  learnt: {formula: spell, says: "{{ character.name }} learns {{ spell }}."}
  for_the_gm: {formula: spell.needs, says: "For the GM to judge, it also needs: {{ for_the_gm }}"}

changes:
  spell: {target: character.advancement.spells, add: spell}
  perk: {target: character.advancement.perks_traded, add: 1, if: by == 'perk'}

how:
  qualify: {name: Qualify, text: "She has to meet the spell's requirements, and have room for one more of its level."}
  learn: {name: Find a way, text: "She takes it in place of a perk, has it from a teacher or a book, or comes to it by practice with one of its precursors."}
