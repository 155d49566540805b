attributes:
  type: dict
  also_called: [special, S.P.E.C.I.A.L., stats]
  keysrules: {type: entry, kind: attribute}
  valuesrules: {type: integer, min: 0, default: 1}
  description: Her attribute scores.
body: {type: entry, kind: body, default: hooved, description: "Her body plan, which says whether she has a horn or wings."}
weapons:
  type: list
  description: Her weapons.
  schema:
    type: holding
    kind: weapon
    overrides: true
    schema:
      count: {type: integer, also_called: [qty, quantity, amount], min: 0, default: 1, description: How many she has.}
      loaded: {type: integer, min: 0, starts: magazine, name: Rounds loaded, description: The rounds that are in it.}
      telekinesis: {type: boolean, description: Whether she usually holds it by magic.}
      mounted: {type: boolean, description: Whether it is on her battle saddle.}
      extra_shots: {type: integer, default: 0, hidden: true, description: Added to the rounds that a burst spends.}
  random: if has_stat_block then 0 else 1
  # Of those that she can lift and pay for, with caps to spare, one that she has the best target for.
  random_from: >-
    (every weapon where (price otherwise 1000000) * 3 <= caps_to_spend * 2 and weight <= weapon_weight_limit and not area
    and skill.target == best) for best in [max((every weapon where (price otherwise 1000000) * 3 <= caps_to_spend * 2
    and weight <= weapon_weight_limit and not area).skill.target)]
armour:
  type: list
  also_called: [armor, barding, apparel]
  description: Her armour and clothes.
  schema:
    type: holding
    kind: armour
    overrides: true
    schema:
      count: {type: integer, also_called: [qty, quantity, amount], min: 0, default: 1, description: How many she has.}
      stowed: {type: boolean, description: Whether she only carries it.}
  random: if has_stat_block then 0 else 1
  random_from: every armour where layer and dt > 0 and (price otherwise 1000000) <= caps_to_spend * 3/4
gear:
  type: list
  also_called: [inventory, equipment, items, ammo]
  description: The rest of what she carries.
  schema:
    type: holding
    kind: item
    overrides: true
    own_words_before: 2
    schema:
      count:
        type: integer
        also_called: [qty, quantity, amount]
        min: 0
        default: 1
        random: if category == 'ammunition' then clamp(floor((caps_to_spend + price) / price), 1, 24) else 1
        description: How many she has.
  random: if has_stat_block then 0 else 2
  random_from: >-
    (if count(gear) == 0 and count(weapons where ammo is not none) > 0 then (weapons where ammo is not none).ammo
    else every item where potency is not none) where (price otherwise 1000000) <= caps_to_spend
chems:
  type: list
  also_called: [drugs]
  description: The chems that she carries. Those that she has taken are in her state.
  schema:
    type: holding
    kind: chem
    origin: carried
    overrides: true
    schema:
      count: {type: integer, also_called: [qty, quantity, amount], min: 0, default: 1, name: Doses, description: How many doses she has.}
cybernetics:
  type: list
  also_called: [implants]
  description: Her prostheses and implants, but for those that a trait gives.
  schema: {type: holding, kind: cybernetic, overrides: true}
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
    disintegrated: {type: boolean, default: false, description: Whether she has been turned to ash.}
    conditions:
      type: list
      unique: true
      schema:
        type: string
        allowed: [dead, unconscious, knocked out, knocked down, stunned, paralysed, poisoned, fled, crawling, passing out,
                  radiation sickness, withdrawal, blind and deaf, catatonic and speechless, comatose, unable to move]
      description: The conditions that the GM has set.
    cleared: {type: list, unique: true, schema: {type: string}, name: Cleared conditions, description: "Conditions that the rules give her, and the GM has cleared."}
    crippled: {type: list, unique: true, schema: {type: entry, kind: location}, name: Crippled parts, description: "The parts that the GM has crippled, whatever their wounds."}
    uncrippled: {type: list, unique: true, schema: {type: entry, kind: location}, name: Parts that still work, description: "The parts that the GM lets work, whatever their wounds."}
    burning: {type: integer, min: 0, default: 0, name: Rounds of burning, description: The rounds for which she is still on fire.}
    luck_cards: {type: integer, min: 0, starts: luck_cards otherwise 0, name: Luck cards, description: The luck cards in her hand.}
    sats: {type: integer, also_called: [ap, action points], min: 0, starts: sats, name: SATS, description: The action points left in her SATS pool.}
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
    caps: {type: integer, also_called: [bottle caps, bottlecaps, money], min: 0, starts: "if is_opponent then 0 else max(caps_to_spend, 0)", description: Her bottle caps.}
    rads: {type: integer, also_called: [radiation], min: 0, default: 0, description: The radiation that she has taken.}
    taint: {type: integer, min: 0, default: 0, description: The taint that she has taken.}
    chems:
      type: list
      name: Active chems
      description: The chems that are at work in her.
      schema:
        type: holding
        kind: chem
        origin: active
        overrides: true
        schema:
          seconds_left: {type: integer, min: 0, starts: duration, description: How long the dose still lasts.}
    addictions: {type: list, schema: {type: holding, kind: habit, origin: gained}, description: What she is addicted to.}
    casts:
      type: dict
      keysrules: {type: entry, kind: spell}
      valuesrules: {type: integer, min: 0, default: 0}
      name: Castings
      description: How often she has cast each spell that leads to another.
