name: Take damage
summary: Take off the part's DT, and count the wounds in what is left.
icon: broken-bone
second_hand: true

roles:
  character: {record: creature, optional: true}

inputs:
  damage: {min: 0, text: The damage before armour.}
  location: {one_of: every location of character, optional: true, default: first(every location of character where it is character.main_part), text: The part that is struck.}
  inside_armour: {type: boolean, default: false, text: "Whether it goes off inside her best armour, as a planted explosive does."}
  fire: {type: boolean, default: false, text: "Whether it burns, so that her DT against fire counts too."}
  ignores_dt: {name: DT ignored, min: 0, default: 0}
  dt: {name: DT, min: 0, default: "if inside_armour then inner_dt else location.dt otherwise 0", text: The DT of that part.}
  damage_per_wound: {min: 1, default: character.damage_per_wound otherwise 10}
  nonlethal: {type: boolean, default: false, text: Whether it knocks out where it would kill.}
  more_wounds: {min: 0, default: 0, text: "Wounds dealt beside those from the damage, as by a critical shock."}
  disintegrates: {type: boolean, default: false, text: "Whether it leaves only ash if it kills, or alone would cripple."}

steps:
  worn: character.worn_armour where location in covers
  under: max((worn except first(worn where it.dt == max(worn.dt))).dt) otherwise 0
  inner_dt: max((location.dt otherwise 0) - (max(worn.dt) otherwise 0) + under, 0)
  to_ash: >-
    disintegrates and not nonlethal and wounds > 0 and location is not none
    and (wounds >= character.crippled_at + location.extra_wounds or (total >= character.lost_at and location.vital))
  against_fire: if fire then character.fire_dt otherwise 0 else 0
  total: sum(location.wounds, wounds) - sum(location.extra_wounds)

outputs:
  past_dt: {name: Damage past DT, formula: "max(damage - max(dt + against_fire - ignores_dt, 0), 0)", says: ""}
  wounds:
    formula: floor(past_dt / damage_per_wound) + more_wounds
    tells: {0: It does no real harm., 1: It deals one wound.}
    says: It deals {{ wounds }} wounds.
  condition:
    cases:
      unchanged: wounds == 0 or location is none
      knocked_out: total >= character.lost_at and location.vital and nonlethal
      dead: (total >= character.lost_at and location.vital) or to_ash
      lost: total >= character.lost_at
      crippled: total >= character.crippled_at
    otherwise: hurt
    tells:
      knocked_out: "{{ character.name }} is knocked out."
      dead: "{{ character.name }} is {{ if to_ash then 'turned to ash' else 'dead' }}."
      lost: "{{ location }}: lost."
      crippled: "{{ location }}: crippled."
  may_negate:
    formula: options.live_by_luck and wounds > 0 and (character is none or character.cards_in_hand > 0)
    says: ""

changes:
  felled: {target: character.state.knocked_out, set: condition == 'knocked_out', if: "condition in ['knocked_out', 'dead']"}
  # A fresh blow overrules what the GM has cleared.
  dead_again: {target: character.state.cleared, remove: "'dead'", if: character is not none and condition == 'dead' and 'dead' in character.state.cleared}
  out_again: {target: character.state.cleared, remove: "'knocked out'", if: character is not none and condition == 'knocked_out' and 'knocked out' in character.state.cleared}
  crippled_again: {target: character.state.uncrippled, remove: location, if: character is not none and wounds > 0 and location in character.state.uncrippled}
  ash: {target: character.state.disintegrated, set: true, if: to_ash}
  wounds: {target: "character.state.wounds[location]", add: wounds}

follow_ups:
  negate_wounds:
    name: Spend a luck card to negate wounds
    if: may_negate
    use: negate_wounds
    with: {wounds: wounds, location: location}

how:
  armour:
    name: Take off DT
    text: Use the best armour on the part that is struck, and add her natural DT.
    story: Her trenchcoat stops {{ dt }}, which leaves {{ past_dt }}.
  wounds:
    name: Count wounds
    text: Each full damage per wound is one wound on that part. What is left over does nothing.
    story: At {{ damage_per_wound }} damage a wound, that is {{ wounds }} wounds.
  crippled:
    name: Is it crippled?
    text: It is once its wounds reach half her Endurance, rounded {{ options.crippling }}.
    story: Her Endurance is {{ character.endurance.score }}, so {{ character.crippled_at }} are just enough to cripple the leg.
  lost:
    name: Is it lost?
    text: At her whole Endurance in wounds, a leg, a wing or a horn is lost. On the head or the torso, she dies.
    story: It would take {{ character.lost_at }} to lose it.

examples:
  the_bear_trap:
    name: Mind the step
    story: "{{ character.name }} finds a steel trap the usual way. It deals {{ damage }} damage to her left foreleg."
    ending: She limps on, slower and louder, and says several things that her mother would not like.
    character:
      name: Ash Kettle
      attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
      tags: [small_guns, sneak, survival]
      armour: [trenchcoat]
    inputs: {damage: 38, location: left_foreleg}
    tally: [damage, dt, past_dt, wounds]
    expect: {past_dt: 33, wounds: 3, condition: crippled}
  two_wounds:
    text: At level 9 her damage per wound is 13, so 26 after armour is two wounds.
    source: The original's own example
    character: {attributes: {endurance: 6}, advancement: {level: 9}}
    inputs: {damage: 26}
    expect: {wounds: 2, condition: hurt, character.torso: 2}
  through_barding:
    text: DT 8 leaves 31 of 39, which is three wounds, and cripples a leg at Endurance 5.
    character: {attributes: {endurance: 5}, armour: [{name: Barding, dt: 8, covers: [torso, left_foreleg]}]}
    inputs: {damage: 39, location: left_foreleg}
    expect: {wounds: 3, condition: crippled, character.sneak.steps: -1}
  planted:
    text: From inside her DT 12 barding, only the DT 2 vest underneath counts.
    character: {attributes: {endurance: 4}, armour: [{name: Barding, dt: 12, covers: torso}, {name: Vest, dt: 2, covers: torso}]}
    inputs: {damage: 42, inside_armour: true}
    expect: {wounds: 4, condition: dead}
  pulled_punch:
    character: {attributes: {endurance: 2}}
    inputs: {damage: 20, location: head, nonlethal: true}
    expect: {condition: knocked_out, character.conditions: [knocked out]}
  flamer:
    text: She has DT 3 of her own, and 10 more against fire. That leaves 17 of 30.
    character: {traits: zebra_augmented}
    inputs: {damage: 30, fire: true}
    expect: {wounds: 1}
