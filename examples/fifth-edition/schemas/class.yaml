hit_die: {type: integer, name: Hit Die, required: true, description: How many sides its Hit Die has.}
saving_throws: {type: list, schema: {type: entry, kind: ability}, description: Only a first class gives these.}
skill_options: {type: list, name: Two skills from, hidden_once_held: true, schema: {type: entry, kind: skill}}
weapon_proficiencies: {type: selector, name: Weapons}
armour_proficiencies: {type: list, name: Armour, schema: {type: id, allowed: [light, medium, heavy, shield]}}
multiclass_armour:
  type: list
  name: Armour as a later class
  schema: {type: id, allowed: [light, medium, heavy, shield]}
prerequisite:
  type: formula
  gives: truth
  name: To multiclass
  required: true
  hidden_once_held: true
  description: What it takes to hold this class together with another.
