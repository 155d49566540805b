# An opponent that starts from a creature has these fields, but for those that its own file gives.
family: {type: id, description: "What sort of creature it is, such as animal or robot."}
challenge: {type: string, name: Fit for levels, description: The levels of the characters that it is a match for.}
attributes:
  type: dict
  also_called: [special, S.P.E.C.I.A.L., stats]
  required: true
  keysrules: {type: entry, kind: attribute}
  valuesrules: {type: integer, min: 0, default: 1}
  description: Its attribute scores.
skills:
  type: dict
  keysrules: {type: entry, kind: skill}
  valuesrules: {type: integer, min: 0}
  description: Its ranks as they stand.
stated: {type: dict, like: stated, description: Numbers to use in place of those that its attributes would give.}
locations:
  type: dict
  keysrules: {type: entry, kind: location}
  valuesrules: {type: dict, like: own_location}
  description: Its own hit locations.
weapons: {type: list, schema: {type: holding, kind: weapon, overrides: true}, description: Its attacks.}
spells: {type: list, schema: {type: holding, kind: spell, overrides: true}, description: Its spells and powers.}
manoeuvres: {type: list, also_called: [maneuvers], schema: {type: holding, kind: manoeuvre}, description: Its manoeuvres.}
kit: {type: string, description: "What it wears, which its DT includes already."}
loot: {type: string, description: What can be taken from it.}
