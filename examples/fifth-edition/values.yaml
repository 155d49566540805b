# What every creature has. A value with no formula is set by an effect in records.yaml.
armour_class:
  name: Armour Class
  of: creature
  formula: 10 + dexterity.modifier
  summary: What an attack roll has to reach. Armour takes the place of this formula, and a shield adds 2.
  key_number: true
  frame: shield
  examples:
    scale_and_shield:
      text: Scale mail counts only 2 of a Dexterity modifier of +3. With a shield, that is 14 + 2 + 2 = 18.
      character: {scores: {dexterity: 16}, armour: [scale_mail, shield]}
      expect: {armour_class: 18}
    too_weak_for_plate:
      hidden: true
      character: {race: human, scores: {dexterity: 7}, armour: [plate], classes: [{id: fighter, choices: {fighting_style: defense}}]}
      expect: {armour_class: 19, speed: 20}
hit_point_maximum:
  name: Hit points
  of: creature
  formula: 0
  summary: >-
    Your first level gives the highest roll of its Hit Die. Each later one gives 6 as a fighter or 4 as a wizard.
    Add your Constitution modifier for every level.
  examples:
    two_classes:
      text: A fighter 2 / wizard 3 with Constitution 14 has 10 + 6 + 3 × 4 + 5 × 2 = 38.
      character: {scores: {constitution: 14}, classes: [{id: fighter, level: 2}, {id: wizard, level: 3}]}
      expect: {hit_point_maximum: 38, proficiency_bonus: 3, constitution.save: 5, intelligence.save: 0, second_level_slots: 2}
initiative_bonus: {name: Initiative, of: creature, formula: dexterity.modifier, signed: true, key_number: true, frame: hexagon}
speed: {of: creature, formula: 30, summary: How far you can move on your turn., unit: ft, key_number: true, frame: arrow}
proficiency_bonus:
  name: Proficiency
  of: creature
  formula: 2
  summary: Added once to any roll in which you are proficient. It grows with your total level.
  signed: true
  key_number: true
  frame: box
passive_perception: {name: Passive Perception, of: creature, formula: 10 + perception, group: Adventuring}
size: {of: creature, formula: "'medium'", summary: Your race gives it., group: Adventuring}
attacks: {name: Attacks per action, formula: 1, group: Adventuring}
critical_on: {name: Critical hit from, of: creature, formula: 20, hidden: true}
proficient_saves: {of: creature, formula: "[]", working: true}
proficient_skills: {of: creature, formula: "[]", working: true}
proficient_weapons: {of: creature, formula: "[]", working: true}
proficient_categories: {of: creature, formula: "[]", working: true}
noisy: {of: creature, formula: false, working: true}
is_monster: {of: creature, formula: false, working: true}

# Classes and levels
total_level: {name: Level, formula: sum(classes.level), text: The total of your levels in all classes., key_number: true, frame: circle}
first_class: {formula: first(classes), working: true}
hit_points_from_classes:
  formula: >-
    (first_class.hit_die otherwise 0)
    + sum((each.level - (if each is first_class then 1 else 0)) * (each.hit_die / 2 + 1) for each in classes)
  working: true

# Armour
suit: {formula: first(armour where category != 'shield'), working: true}
dexterity_in_armour:
  formula: if suit.category == 'heavy' then 0 else if suit.category == 'medium' then min(dexterity.modifier, 2) else dexterity.modifier
  working: true
proficient_armour: {formula: "[first_class.armour_proficiencies, classes.multiclass_armour]", working: true}

# Spellcasting
wizard_level: {formula: if has(wizard) then wizard.level else 0, working: true}
spell_attack:
  formula: if count(held spell) > 0 or has(wizard) then proficiency_bonus + intelligence.modifier else none
  summary: Your proficiency bonus + your Intelligence modifier.
  signed: true
  group: Spellcasting
spell_save_dc:
  name: Spell save DC
  formula: if spell_attack is none then none else 8 + proficiency_bonus + intelligence.modifier
  summary: 8 + your proficiency bonus + your Intelligence modifier.
  group: Spellcasting
spells_prepared:
  formula: if has(wizard) then max(wizard_level + intelligence.modifier, 1) else none
  summary: Your wizard level + your Intelligence modifier, and at least 1.
  group: Spellcasting
cantrips_known: {formula: "tables.wizard_levels[wizard_level].cantrips otherwise none", hidden: true}
first_level_slots: {formula: "tables.wizard_levels[wizard_level].first otherwise 0", hidden: true}
second_level_slots: {formula: "tables.wizard_levels[wizard_level].second otherwise 0", hidden: true}
third_level_slots: {formula: "tables.wizard_levels[wizard_level].third otherwise 0", hidden: true}
highest_spell_level: {formula: ceil(wizard_level / 2), working: true}
ready_spells: {formula: "[held spell where level == 0, prepared]", working: true}
