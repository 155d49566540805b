race: {type: holding, kind: race, required: true, random: true, description: "Dwarf, elf, halfling or human."}
classes:
  type: list
  schema: {type: holding, kind: class}
  minlength: 1
  random: 1
  description: Each class with its level, in the order in which they were first taken.
experience: {type: integer, min: 0, default: 0, unit: XP}
skills:
  type: list
  unique: true
  schema: {type: entry, kind: skill}
  random: 2
  random_from: first_class.skill_options except race.skills
  description: The two skills chosen from the first class's list.
armour:
  type: list
  schema: {type: holding, kind: armour}
  random: 1
  random_from: first_class.starting_armour
  description: The armour worn, and a shield if one is in hand.
cantrips:
  type: list
  unique: true
  schema: {type: holding, kind: spell}
  random: cantrips_known otherwise 0
  random_from: every spell where level == 0 except held spell
  description: The cantrips known as a wizard.
spellbook:
  type: list
  unique: true
  schema: {type: holding, kind: spell}
  random: if wizard_level > 0 then 6 else 0
  random_from: every spell where level == 1
  description: The spells in the spellbook.
prepared:
  group: Spellcasting
  type: list
  unique: true
  schema: {type: entry, kind: spell}
  random: min(spells_prepared otherwise 0, count(spellbook))
  random_from: spellbook
  description: The spells from the spellbook that are ready to cast today.
state:
  name: Health
  type: dict
  like: vitals
  schema:
    hit_dice: {type: integer, name: Hit Dice, min: 0, starts: total_level}
    slots:
      type: dict
      name: Spell slots
      group: Spellcasting
      schema:
        first: {type: integer, name: 1st level, min: 0, starts: first_level_slots}
        second: {type: integer, name: 2nd level, min: 0, starts: second_level_slots}
        third: {type: integer, name: 3rd level, min: 0, starts: third_level_slots}
notes: {type: text}
