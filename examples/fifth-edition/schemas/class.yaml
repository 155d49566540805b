hit_die: {type: integer, name: Hit Die, required: true, description: How many sides its Hit Die has.}
saving_throws: {type: list, schema: {type: entry, kind: ability}, description: Only a first class gives these.}
skill_options: {type: list, name: Two skills from, hidden_once_held: true, schema: {type: entry, kind: skill}}
weapon_categories: {type: list, name: Weapons, schema: {type: id, allowed: [simple, martial]}}
weapon_proficiencies: {type: list, name: Weapons, schema: {type: entry, kind: weapon}}
armour_proficiencies: {type: list, name: Armour, schema: {type: id, allowed: [light, medium, heavy, shield]}}
multiclass_armour:
  type: list
  hidden: true
  description: The armour that it gives proficiency with when it is not the first class.
  schema: {type: id, allowed: [light, medium, heavy, shield]}
prerequisite:
  type: formula
  gives: truth
  required: true
  hidden: true
  description: What it takes to hold this class together with another.
# A random character gets one of each.
starting_weapons: {type: list, hidden: true, schema: {type: entry, kind: weapon}}
starting_armour: {type: list, hidden: true, schema: {type: entry, kind: armour}}
