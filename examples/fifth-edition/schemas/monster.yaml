summary: {type: string, description: "Its type and alignment, or what it is in a line."}
count: {type: integer, min: 1, default: 1, hidden: true, description: How many of them there are in an encounter.}
challenge: {type: number, min: 0, max: 30, default: 0, description: "Its challenge rating, such as 1/4."}
stated:
  type: dict
  hidden: true
  description: The numbers in its stat block.
  schema:
    size: {type: id, allowed: [tiny, small, medium, large, huge, gargantuan], default: medium}
    armour_class: {type: integer, min: 0, default: 10}
    hit_points: {type: integer, min: 1, default: 1}
    speed: {type: integer, min: 0, default: 30}
    skills: {type: dict, keysrules: {type: entry, kind: skill}, valuesrules: {type: integer}}
traits: {type: list, schema: {type: holding, kind: feature}, description: Its senses and special traits.}
