summary: {type: string, description: "What it is, in a line."}
count: {type: integer, min: 1, max: 50, default: 1, description: How many of them there are in an encounter.}
skills:
  type: dict
  keysrules: {type: entry, kind: skill}
  valuesrules: {type: integer, min: 0}
  description: Its ranks as they stand. A skill that is left out has its base rank.
stated:
  type: dict
  description: Numbers to use in place of those that its attributes would give.
  schema:
    level: {type: integer, min: 1, description: Its level.}
    damage_per_wound: {type: integer, min: 1, description: The damage that makes one wound.}
    natural_dt: {type: integer, min: 0, name: Natural DT, description: The DT of its own hide.}
    ground_speed: {type: integer, min: 0, description: The feet that it moves in an action.}
    sats: {type: integer, min: 0, name: SATS, description: Its SATS pool.}
    strain: {type: integer, min: 0, description: Its strain.}
    luck_cards: {type: integer, min: 0, default: 0, description: "Luck cards of its own, for an important foe."}
