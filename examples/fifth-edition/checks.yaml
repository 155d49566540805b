multiclassing:
  for_each: classes
  that: count(classes) == 1 or this.prerequisite
  message: "{{ name }}'s ability scores are too low to hold {{ this }} together with another class."
  at: classes
  examples:
    not_clever_enough:
      text: A fighter with Intelligence 12 cannot add a level of wizard.
      character:
        race: human
        scores: {strength: 15, intelligence: 11}
        classes: [{id: fighter, choices: {fighting_style: defense}}, wizard]
        skills: [athletics, survival]
      problems: [multiclassing]

two_skills: {that: count(skills) == 2, message: A first class gives two skills., at: skills, left: 2 - count(skills)}
class_skills:
  for_each: skills
  that: first_class is none or this in first_class.skill_options
  message: "{{ this }} is not among the skills of a {{ first_class }}."
  at: skills

one_suit:
  that: count(armour where category != 'shield') <= 1 and count(armour where category == 'shield') <= 1
  message: Only one suit of armour and one shield count at a time.
  at: armour
armour_proficiency:
  for_each: armour
  that: this.category in proficient_armour
  severity: warning
  message: "{{ name }} is not proficient with {{ this }}, so cannot cast spells, and has disadvantage on Strength and Dexterity rolls."
  at: armour

cantrip_limit:
  that: count(cantrips) <= (cantrips_known otherwise 0)
  message: "{{ name }} can know {{ cantrips_known otherwise 0 }} cantrips as a wizard."
  at: cantrips
only_cantrips: {for_each: cantrips, that: this.level == 0, message: "{{ this }} is not a cantrip.", at: cantrips}
spell_levels:
  for_each: spellbook
  that: this.level >= 1 and this.level <= highest_spell_level
  message: "{{ this }} cannot go in the spellbook, which holds only spells of a level that {{ name }} has slots for."
  at: spellbook
prepared_limit:
  that: count(prepared) <= (spells_prepared otherwise 0)
  message: "{{ name }} can prepare {{ spells_prepared otherwise 0 }} spells."
  at: prepared
prepared_from_the_book: {for_each: prepared, that: this in spellbook, message: "{{ this }} is not in the spellbook.", at: prepared}
