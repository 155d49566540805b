attributes:
  type: dict
  keysrules: {type: entry, kind: attribute}
  valuesrules: {type: integer, min: 0, default: 1}
  description: Her attribute scores.
body: {type: entry, kind: body, default: hooved, description: "Her body plan, which says whether she has a horn or wings."}
weapons: {type: list, schema: {type: dict, like: weapon}, description: Her weapons.}
armour:
  type: list
  description: The armour that she is wearing.
  schema:
    type: dict
    schema:
      name: {type: string, required: true, description: The armour's name.}
      dt: {type: integer, min: 0, required: true, name: DT, description: Its damage threshold.}
      covers: {type: list, required: true, schema: {type: entry, kind: location}, description: The locations that it protects.}
      class: {type: id, description: Its class of barding. She can wear one of each.}
      weight: {type: number, min: 0, default: 0, description: Its weight.}
      note: {type: string, description: Its state and its other effects.}
gear: {type: list, schema: {type: dict, like: item, short: name}, description: The rest of what she carries.}
notes: {type: string, description: Anything else about her.}
state:
  type: dict
  description: What has happened to her in play.
  schema:
    wounds:
      type: dict
      keysrules: {type: entry, kind: location}
      valuesrules: {type: integer, min: 0, default: 0}
      description: Her wounds by location.
    knocked_out: {type: boolean, default: false, description: Whether the blow that felled her was nonlethal.}
    luck_cards: {type: integer, min: 0, starts: luck_cards otherwise 0, name: Luck cards, description: The luck cards in her hand.}
    sats: {type: integer, min: 0, starts: sats, name: SATS, description: The action points left in her SATS pool.}
    strain: {type: integer, min: 0, starts: strain otherwise 0, description: The strain that she has left.}
    temporary:
      type: dict
      keysrules: {type: entry, kind: attribute}
      valuesrules: {type: integer, default: 0}
      description: Passing changes to her attributes. They move her targets, but not her ranks.
    used:
      type: dict
      valuesrules: {type: integer, min: 0, default: 0}
      name: Uses ticked off
      description: How often she has used each ability on this game night.
    caps: {type: integer, min: 0, starts: starting_caps, description: Her bottle caps.}
    rads: {type: integer, min: 0, default: 0, description: The radiation that she has taken.}
    taint: {type: integer, min: 0, default: 0, description: The taint that she has taken.}
