fighter:
  icon: crossed-swords
  summary: A master of weapons and armour. Levels 1 to 5, as a Champion.
  text: |
    As your first class, it gives 10 hit points. Each later level gives 6. Add your Constitution modifier each time.

    To hold it with another class, you need Strength 13 or Dexterity 13.
  levels: 5
  hit_die: 10
  saving_throws: [strength, constitution]
  skill_options: [acrobatics, animal_handling, athletics, history, insight, intimidation, perception, survival]
  weapon_categories: [simple, martial]
  armour_proficiencies: [light, medium, heavy, shield]
  multiclass_armour: [light, medium, shield]
  prerequisite: strength >= 13 or dexterity >= 13
  starting_weapons: [battleaxe, greatsword, longsword, scimitar]
  starting_armour: [chain_mail, leather]
  grants:
    - second_wind
    - {id: action_surge, if: level >= 2}
    - {id: improved_critical, if: level >= 3}
    - {id: extra_attack, if: level >= 5}
  choices:
    fighting_style:
      name: Fighting Style
      from: [archery, defense, dueling, great_weapon_fighting, protection, two_weapon_fighting]
      grant: true
    fighter_improvement:
      name: Ability Score Improvement
      text: At level 4, add 2 to one ability score or 1 to each of two, up to 20.
      if: level >= 4
      pick: 2
      repeat: true
      from: every ability
      bonus: 1
  examples:
    champion:
      text: A human fighter of level 5 with Constitution 14 has 10 + 4 × 6 + 5 × 2 = 44 hit points.
      character:
        race: human
        scores: {strength: 15, constitution: 13}
        classes: [{id: fighter, level: 5, choices: {fighter_improvement: [strength, strength]}}]
      expect: {hit_point_maximum: 44, strength: 18, strength.save: 7, critical_on: 19, attacks: 2}

wizard:
  icon: wizard-hat
  colour: "#5c3a8c"
  summary: A scholar who casts spells from a book. Levels 1 to 5, in the School of Evocation.
  text: |
    As your first class, it gives 6 hit points. Each later level gives 4. Add your Constitution modifier each time.

    To hold it with another class, you need Intelligence 13.
  levels: 5
  hit_die: 6
  saving_throws: [intelligence, wisdom]
  skill_options: [arcana, history, insight, investigation, medicine, religion]
  weapon_proficiencies: [dagger, quarterstaff, light_crossbow]
  prerequisite: intelligence >= 13
  starting_weapons: [dagger, quarterstaff]
  grants:
    - spellcasting
    - arcane_recovery
    - {id: evocation_savant, if: level >= 2}
    - {id: sculpt_spells, if: level >= 2}
  choices:
    wizard_improvement:
      name: Ability Score Improvement
      text: At level 4, add 2 to one ability score or 1 to each of two, up to 20.
      if: level >= 4
      pick: 2
      repeat: true
      from: every ability
      bonus: 1
  examples:
    third_level:
      text: A wizard of level 3 with Intelligence 16 prepares six spells, and their save DC is 8 + 2 + 3 = 13.
      character: {race: human, scores: {intelligence: 15}, classes: [{id: wizard, level: 3}]}
      expect: {spells_prepared: 6, spell_save_dc: 13, spell_attack: 5, first_level_slots: 4, second_level_slots: 2, third_level_slots: 0}
