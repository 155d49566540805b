name: Attack
summary: The roll to hit, the location, the damage, the armour and the wounds, all in one.
second_hand: true

roles:
  attacker: creature
  target: creature

inputs:
  weapon: {one_of: weapons, default: first(weapons), text: "One of those under 'weapons' in the attacker's file, or a natural one."}
  mfd: {name: MFD, one_of: ladder, default: 1, text: How hard the shot is.}
  steps: {default: 0, text: "Rungs by which it is easier, or harder if negative."}
  modifier: {default: 0, text: "Added to the target number, as for cover."}
  aim: {one_of: every called_shot, optional: true, text: A called shot.}
  side: {one_of: aim.strikes, optional: true, default: first(aim.strikes), text: "For a called shot at a leg, which one."}
  facing: {words: [front, side, behind, above], optional: true, text: "Where it comes from, to roll for the location."}
  shift: {default: 0, text: "How far she moves the location roll, up to 10 for each MFD step to spare."}
  telekinesis: {type: boolean, default: false, text: Whether she holds the weapon by magic.}
  nonlethal: {type: boolean, default: false, text: Whether it knocks out where it would kill.}
  boost: {min: 0, default: 0, text: Luck cards spent before the roll.}
  rerolls: {min: 0, default: 0, text: Rerolls made so far.}
  negations: {min: 0, default: 0, text: Luck cards spent so far on negating a critical failure.}

requires:
  two: {that: attacker is not target, text: a target other than the attacker}
  one_way: {that: aim is none or facing is none, text: "either a called shot or a rolled location, not both"}
  part: {that: side is none or side in every location of target, text: a target that has the part aimed at}
  magic: {that: not telekinesis or attacker.telekinetic_weight_limit is not none, text: the Magic skill for telekinesis}

dice:
  damage: roll(weapon.damage)

steps:
  weapons: join(attacker.weapons, attacker.natural_weapons)
  close: weapon.skill.close
  overweight: max(weapon.weight - (if telekinesis then attacker.telekinetic_weight_limit else attacker.weapon_weight_limit), 0)
  shot:
    use: skill_roll
    labels: "['accuracy', if close then 'close' else 'ranged', if weapon.area then 'area' else 'single_target']"
    dice: {roll: hit}
    with:
      character: attacker
      skill: weapon.skill
      mfd: mfd
      steps: sum(steps, aim.steps, -ceil(overweight / 2))
      modifier: modifier
      boost: boost
      rerolls: rerolls
      negations: negations
  hits: shot.result in ['success', 'critical_success']
  shifted: if shift == 0 then 0 else clamp(shift, -10 * shot.margin, 10 * shot.margin)
  rolled_location:
    if: hits and facing is not none
    repeat: 10
    start: {part: none}
    while: part is none
    use: hit_location
    with: {character: target, facing: facing, melee: close, shift: shifted}
    next: {part: if turn.lost then none else turn.location}
  skill_bonus: if close and overweight > 0 then 0 else weapon.skill.damage_bonus
  multiplier: (aim.multiplier otherwise 1) * (if shot.result == 'critical_success' then weapon.critical else 1)
  before_share: max(floor((dice.damage + skill_bonus + attacker.damage_bonus) * multiplier), 0)
  blast:
    if: hits and weapon.area
    use: explosive_damage
    with: {rank: weapon.skill, rolled: before_share}
    follow_ups: false
  harm:
    if: location is not none
    use: take_damage
    with:
      <<: &the_blow {character: target, damage: damage, ignores_dt: weapon.ignores_dt, fire: weapon.fire, nonlethal: nonlethal}
      location: location

outputs:
  to_hit: {name: Target to hit, formula: shot.target}
  result:
    formula: shot.result
    tells:
      critical_success: A critical hit with {{ weapon }}!
      success: "{{ weapon }} hits."
      failure: "{{ weapon }} misses."
      critical_failure: A critical failure!
  location:
    if: hits
    formula: if aim is not none then side.id else rolled_location.part otherwise 'torso'
    says: It strikes the {{ location }}.
  damage:
    formula: if hits then blast.damage otherwise before_share else 0
    tells: {0: ""}
    says: "{{ damage }} damage, before armour."
  wounds:
    formula: harm.wounds otherwise 0
    tells: {0: "{{ if hits then 'It does no real harm.' else '' }}", 1: It deals one wound.}
    says: It deals {{ wounds }} wounds.
  condition:
    formula: harm.condition otherwise 'unchanged'
    tells:
      knocked_out: "{{ target.name }} is knocked out."
      dead: "{{ target.name }} is dead."
      lost: The {{ location }} is lost.
      crippled: The {{ location }} is crippled.

follow_ups:
  reroll: {from: shot, name: The attacker spends a luck card to roll again}
  negate: {from: shot, name: The attacker spends a luck card to negate the critical failure}
  shift:
    name: Move the location roll up by {{ 10 * shot.margin }}, or as far either way with shift=N
    if: hits and facing is not none and shift == 0 and shot.margin > 0
    same_dice: true
    with: {shift: 10 * shot.margin}
  negate_hit:
    name: The target spends a luck card to make it miss
    if: hits and target.state.luck_cards > 0
    use: negate_hit
    with: {character: target, wounds: wounds, location: location}
  negate_wounds: {from: harm, name: The target spends a luck card to negate wounds}
  spread:
    name: Deal the blast to another exposed part, with location=PART
    if: hits and weapon.area
    use: take_damage
    with: *the_blow

examples:
  rifle:
    text: Rank 40 adds 4 to the 30 that she rolls. Barding stops 8, and 26 is two wounds.
    roles:
      attacker: &raider
        record: opponent
        attributes: {strength: 5, agility: 4}
        skills: {small_guns: 40}
        weapons: [{name: Rifle, skill: small_guns, damage: 4d10, critical: 3, weight: 6}]
      target: &mark
        attributes: {endurance: 5}
        armour: [{name: Barding, dt: 8, covers: torso}]
    dice: {hit: 60, damage: [10, 9, 6, 5]}
    expect: {to_hit: 60, result: success, location: torso, damage: 34, wounds: 2, target.torso: 2}
  critical_head_shot:
    text: A head shot is two steps harder. With a weapon that triples its criticals, the damage is times 4.5.
    source: The book's own example
    roles: {attacker: *raider, target: *mark}
    inputs: {aim: head}
    dice: {hit: 3, damage: [2, 2, 1, 1]}
    expect: {to_hit: 30, damage: 45, wounds: 4, condition: crippled}
  rolled_location:
    text: The location roll of 12 is a foreleg, and even is right. It has no armour.
    roles: {attacker: *raider, target: *mark}
    inputs: {facing: front}
    dice: {hit: 50, location: 12, damage: [4, 4, 4, 4]}
    expect: {location: right_foreleg, damage: 20, wounds: 2}
  too_heavy:
    text: A sledge of weight 9 is 3 over her limit of 6. That is two steps harder, and her Strength adds nothing.
    roles:
      attacker: {attributes: {strength: 3, luck: 4}, weapons: [{name: Sledge, skill: melee, damage: 2d10, weight: 9}]}
      target: *mark
    dice: {hit: 12, damage: [9, 9]}
    expect: {to_hit: 12, damage: 18, wounds: 1}
  miss:
    roles: {attacker: *raider, target: *mark}
    dice: {hit: 61}
    expect: {result: failure, location: none, damage: 0, wounds: 0}
