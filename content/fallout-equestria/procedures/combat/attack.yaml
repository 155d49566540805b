name: Attack
summary: The roll to hit, the location, the damage, the armour and the wounds, all in one.
icon: crossed-pistols
second_hand: true

roles:
  attacker: creature
  target: {record: creature, others: also_caught}

inputs:
  weapon: {one_of: weapons, default: "if volley > 0 then guns[volley] else first(weapons)", text: "One that the attacker carries or was born with, or her bare hooves."}
  mfd: {name: MFD, one_of: ladder, default: if weapon.area then 3/4 else 1, text: "How hard the shot is. A blast starts at 3/4, and a dodge can make it harder."}
  distance: {min: 0, optional: true, text: "How far off the target is, in feet."}
  cover: {min: 0, max: 100, default: 0, text: "The share of the target that is hidden, out of 100."}
  steps: {default: 0, text: "Rungs by which it is easier, or harder if negative."}
  modifier: {default: 0, text: Added to the target number.}
  part: {one_of: every location of target, optional: true, text: "A location to aim at, such as a creature's own."}
  aim: {one_of: every called_shot, optional: true, default: first(every called_shot where part in strikes), text: A called shot.}
  side: {one_of: "[aim.strikes, part] where it is not none", optional: true, default: part otherwise first(aim.strikes), text: "For a called shot at a leg, which one."}
  facing: {words: [front, side, behind, above], optional: true, text: "Where it comes from, to roll for the location."}
  shift: {default: 0, text: "How far she moves the location roll, up to 10 for each MFD step to spare."}
  sats: {name: In SATS, type: boolean, default: false, text: "Whether she makes it in SATS, and pays its AP."}
  unaware: {type: boolean, default: false, text: "Whether the target has no idea that it is coming, so that any hit is a critical."}
  prone: {type: boolean, default: false, text: "Whether the target is lying flat, which helps against a blast."}
  hasty: {type: boolean, default: false, text: Whether she has reloaded in this same action.}
  volley: {min: 0, default: 0, text: "When she fires all her mounted guns in one action: 1 for the first of them, 2 for the next, and so on."}
  telekinesis: {type: boolean, default: weapon.telekinesis otherwise false, text: Whether she holds the weapon by magic.}
  nonlethal: {type: boolean, default: nonlethal_only in traits or shock in traits, text: Whether it knocks out where it would kill.}
  boost: {min: 0, default: 0, text: Luck cards spent before the roll.}
  rerolls: {min: 0, default: 0, text: Rerolls made so far.}
  negations: {min: 0, default: 0, text: Luck cards spent so far on negating a critical failure.}
  lucky_escape: {type: boolean, default: false, text: Whether the target spends a luck card to escape a blast.}

requires:
  able: {that: not aimed or attacker.out_of_action is none, text: "someone who can act, and {{ attacker.name }} is {{ attacker.out_of_action }}"}
  two: {that: attacker is not target or not aimed, text: a target other than the attacker}
  one_way: {that: (aim is none and part is none) or facing is none, text: "either a called shot or a rolled location, not both"}
  part: {that: side is none or side in every location of target, text: a target that has the part aimed at}
  magic: {that: not telekinesis or attacker.telekinetic_weight_limit is not none, text: the Magic skill for telekinesis}
  in_hoof: {that: not aimed or weapon.count > 0, text: "a {{ weapon }}, and she has none left"}
  loaded: {that: not aimed or fired > 0 or weapon.damage_unloaded is not none, text: "a loaded weapon. Reload {{ weapon }} first"}
  not_too_far: {that: distance is none or not aimed or distance <= (weapon.longest_range otherwise distance), text: "a target within {{ weapon.longest_range }} feet"}
  not_too_near: {that: distance is none or not aimed or distance >= (weapon.shortest_range otherwise 0), text: "a target at least {{ weapon.shortest_range }} feet off"}
  ap_known: {that: not sats or weapon.ap is not none, text: "a weapon with an 'ap' to be used in SATS"}
  ap: {that: not sats or attacker.state.sats >= ap, text: "{{ ap }} AP, and she has {{ attacker.state.sats }}"}
  unhurried: {that: not (sats and hasty), text: "a reload of its own in SATS"}
  saddle: {that: volley == 0 or (weapon.mounted and count(guns) > 1), text: "two or more weapons with 'mounted: true' for a volley"}

dice:
  scatter: pool(max(-shot.margin, 1), if thrown then 4 else 8)
  damage: roll(rolled_dice)
  surge: 6d12
  shock: d10
  burning: d4

steps:
  weapons: attacker.usable_weapons
  traits: weapon.qualities
  close: weapon.skill.close
  thrown: weapon.skill.id == 'explosives'
  aimed: true

  # The roll to hit
  weight_limit: >-
    if weapon.as_stated then weapon.weight
    else if weapon.mounted then attacker.battle_saddle.mount_limit otherwise attacker.weapon_weight_limit
    else if telekinesis then attacker.telekinetic_weight_limit else attacker.weapon_weight_limit
  overweight: max(weapon.weight - weight_limit, 0)
  increments: if distance is none or weapon.increment is none then 0 else max(ceil(distance / max(weapon.increment, 5)) - 1, 0)
  # A stat block's own MFD for a part holds, but for a finer shot such as at the eye.
  own_steps: >-
    if facing is not none or weapon.area or aim is not first(every called_shot where side in strikes) then none
    else first(every location of target where it is (side otherwise target.main_part)).aim_steps
  aim_steps: own_steps otherwise aim.steps otherwise 0
  guns: attacker.weapons where mounted
  volley_steps: if volley > 0 then attacker.battle_saddle.volley_steps else 0
  hidden_by: if sats then 0 else cover
  in_sats: if sats then weapon.sats_accuracy else 0
  shot:
    if: aimed
    use: skill_roll
    labels: >-
      ['accuracy', if close then 'close' else 'ranged', if weapon.area then 'area' else 'single_target',
      if thrown then 'throwing' else none, if sats then 'sats' else none, if weapon.mounted then 'battle_saddle' else none]
    dice: {roll: hit}
    with:
      character: attacker
      skill: weapon.skill
      mfd: mfd
      steps: sum(steps, aim_steps, -ceil(overweight / 2), -increments, weapon.accuracy_steps, volley_steps, if hasty then -1 else 0)
      modifier: sum(modifier, -hidden_by, weapon.accuracy, in_sats)
      boost: boost
      rerolls: rerolls
      negations: negations
  hits: shot.result in ['success', 'critical_success']
  is_critical: hits and not weapon.area and (shot.result == 'critical_success' or unaware)

  # What it spends
  burst: max(weapon.shots + weapon.extra_shots, 1)
  fired: if weapon.magazine is none or not aimed then burst else min(burst, weapon.loaded)
  ap: >-
    if weapon.ap is none then none else if volley > 1 then 0
    else if volley == 1 then max(guns.ap) + attacker.battle_saddle.volley_ap else max(weapon.ap, 0)

  # Where it lands
  in_the_blast: >-
    weapon.area and off_by is not none and (off_by == 0 or (dice_in(splash_dice) > 0
    and off_by <= (weapon.radius otherwise (if weapon.falloff is none then blast_ring else off_by))))
  escape:
    if: lucky_escape and in_the_blast
    use: negate_hit
    with: {character: target}
    dice: {roll: escape}
    follow_ups: false
  strikes: if weapon.area then in_the_blast and (escape is none or escape.result == 'hit') else hits
  everywhere: weapon.area and aim is none and part is none and facing is none
  shifted: if shift == 0 or not hits then 0 else clamp(shift, -10 * shot.margin, 10 * shot.margin)
  rolled_location:
    if: strikes and facing is not none
    repeat: 10
    start: {part: none}
    while: part is none
    use: hit_location
    with: {character: target, facing: facing, melee: close, shift: shifted}
    next: {part: if turn.lost or turn.location not in every location of target then none else turn.location}

  # The damage. The paper prints damage_dice, flat_bonus and share.
  damage_dice: >-
    if fired == 0 and weapon.damage_unloaded is not none then more_dice(weapon.damage_unloaded, weapon.extra_dice)
    else more_dice(weapon.damage, weapon.extra_dice - (if fired > 0 then burst - fired else 0) - increments * sum(traits.dice_lost))
  splash_dice: more_dice(weapon.splash otherwise weapon.damage, weapon.extra_dice - (ceil(off_by / blast_ring) - 1) * dice_in(weapon.falloff))
  rolled_dice: if weapon.area and off_by > 0 then splash_dice else damage_dice
  skill_bonus: >-
    if weapon.as_stated then 0
    else if not close then weapon.skill.damage_bonus + (weapon.times_strength otherwise 0) * attacker.strength
    else if overweight > 0 then 0
    else (weapon.times_strength otherwise 1) * (if telekinesis then attacker.intelligence else weapon.skill.damage_bonus)
  flat_bonus: skill_bonus + attacker.damage_bonus + weapon.extra_damage
  critical_times: (if unaware and weapon.critical <= 1 then 2 else weapon.critical) * (if sats and close then 2 else 1)
  multipliers: "[aim.multiplier otherwise 1, if is_critical then critical_times else 1]"
  multiplier: >-
    if options.damage_multipliers == 'add' and min(multipliers) > 1 then min(sum(multipliers), highest_multiplier)
    else if options.damage_multipliers == 'add' then min(multipliers[1] * multipliers[2], highest_multiplier)
    else multipliers[1] * multipliers[2]
  surge: if target.is_machine and (electricity in traits or pulse in traits) then dice.surge else 0
  before_share: max(floor((dice.damage + flat_bonus + surge) * multiplier), 0)
  share: {if: weapon.area and not weapon.as_stated, use: explosive_damage, with: {rank: weapon.skill, rolled: 0}, follow_ups: false}
  blast:
    if: strikes and weapon.area and not weapon.as_stated
    use: explosive_damage
    with: {rank: weapon.skill, rolled: before_share}
    follow_ups: false

  # The harm
  sets_alight: entry('quality', 'fire') in traits or (is_critical and critical_fire in traits)
  more_dt: if prone and weapon.area then prone_dt else 0
  harm:
    if: location is not none
    use: take_damage
    with:
      <<: &the_blow
        character: target
        damage: damage
        ignores_dt: weapon.ignores_dt
        fire: weapon.fire or sets_alight
        nonlethal: nonlethal
        disintegrates: disintegration in traits
      location: location
      dt: if more_dt > 0 then target[location].dt + more_dt else none
      more_wounds: if is_critical and shock in traits then dice.shock else 0
  all_over:
    if: strikes and everywhere
    use: wound_everywhere
    with: {<<: *the_blow, spared: location, more_dt: more_dt}
    follow_ups: false
  dose:
    if: strikes and radioactive in traits and harm.past_dt >= 10
    use: take_rads
    with: {character: target, rads: 25 * floor(harm.past_dt / 10)}
    follow_ups: false
  by_part: >-
    if all_over is none then none
    else ((if each is location then harm.wounds else all_over.by_part[position(each, every location of target)]) for each in every location of target)
  ends: "[harm.condition, all_over.condition]"
  part_told: if everywhere then first(every location of target where id == location) else location
  floors: knocked_down is not none and 'knocked down' not in target.state.conditions

outputs:
  to_hit:
    name: Target to hit
    formula: shot.target
    because:
      mfd: {amount: "position(1, ladder) - position(mfd, ladder)", name: "MFD {{ mfd }} is", unit: step}
      too_heavy: {amount: -ceil(overweight / 2), unit: step}
      range: {amount: -increments, unit: step}
      aim: {amount: aim_steps, name: "aimed at the {{ side otherwise aim otherwise target.main_part }}", unit: step}
      volley: {amount: volley_steps, unit: step}
      reloading: {amount: if hasty then -1 else 0, unit: step}
      weapon_steps: {amount: weapon.accuracy_steps, name: "{{ weapon }}", unit: step}
      steps: {amount: steps, name: as given, unit: step}
      cover: -hidden_by
      accuracy: {amount: weapon.accuracy, name: "{{ weapon }}"}
      in_sats: {amount: in_sats, name: SATS}
      modifier: {amount: modifier, name: as given}
      her_own: shot.target
  result:
    formula: shot.result
    tells:
      critical_success: "{{ if weapon.area then 'A perfect hit' else 'A critical hit' }} with {{ weapon }}!"
      success: "{{ weapon }} hits{{ if is_critical then ', and the surprise makes it a critical' else '' }}."
      failure: "{{ weapon }} misses."
      critical_failure: A critical failure!
  off_by:
    if: weapon.area and shot.result != 'critical_failure'
    formula: >-
      if hits then 0 else if thrown and options.scatter == 'by_ring' then blast_ring * max(-shot.margin, 1)
      else blast_ring * dice.scatter
    tells: {0: ""}
    says: It goes off {{ off_by }} feet from the target{{ if in_the_blast then '' else ', too far to do harm' }}.
  out_of_reach:
    if: close and weapon.increment is none and distance is not none and distance > 0
    formula: distance
    says: "This weapon is for close combat: the GM judges whether it reaches {{ distance }} feet."
  escaped:
    formula: escape.result
    tells: {turned: "She escapes it, and in a way that works in her favour!", missed: "By some stroke of luck, she escapes it.", hit: Her luck does not save her.}
  location:
    if: strikes
    formula: if aim is not none or part is not none then side.id else rolled_location.part otherwise target.main_part
    says: "{{ if everywhere then 'It strikes every part' else 'It strikes the ' }}{{ if everywhere then '' else location }}."
  damage:
    formula: if strikes then blast.damage otherwise before_share else 0
    tells: {0: ""}
    says: "{{ damage }} damage, before armour."
    because:
      share: {amount: if blast is none then 0 else blast.damage - before_share, name: "{{ before_share }} rolled, and for her rank in {{ weapon.skill }}"}
  wounds:
    formula: sum(harm.wounds, all_over.wounds)
    tells: {0: "{{ if strikes then 'It does no real harm.' else '' }}", 1: It deals one wound.}
    says: It deals {{ wounds }} wounds{{ if everywhere then ' in all' else '' }}.
  condition:
    cases:
      dead: "'dead' in ends or target.is_dead"
      knocked_out: "'knocked_out' in ends"
      lost: "'lost' in ends"
      crippled: "'crippled' in ends"
      hurt: "'hurt' in ends"
    otherwise: unchanged
    tells:
      knocked_out: "{{ target.name }} is knocked out."
      dead: "{{ target.name }} is {{ if target.is_dead then 'dead already' else if disintegration in traits then 'turned to ash' else 'dead' }}."
      lost: "{{ if everywhere then 'Lost: ' else 'The ' }}{{ [if harm.condition == 'lost' then part_told else [], all_over.lost otherwise []] }}{{ if everywhere then '' else ' is lost' }}."
      crippled: "{{ if everywhere then 'Crippled: ' else 'The ' }}{{ [if harm.condition == 'crippled' then part_told else [], all_over.crippled otherwise []] }}{{ if everywhere then '' else ' is crippled' }}."
  rads: {formula: dose.rads_taken, tells: {0: ""}, says: "It gives {{ rads }} rads."}
  burning:
    if: location is not none and sets_alight and 'immune_to_fire' not in target.creature_labels
    formula: dice.burning + 0
    says: "{{ target.name }} is on fire. Rounds that it burns: {{ burning }}."
  knocked_down:
    if: location is not none and (knockdown in traits or (weapon.area and off_by == 0))
    formula: true
    says: "{{ target.name }} is knocked down."

changes:
  rounds: {target: weapon.loaded, add: -fired, if: aimed and weapon.magazine is not none and weapon in attacker.weapons}
  caps: {target: attacker.state.caps, keep: true, if: aimed and weapon.used_up and weapon.price is not none and not attacker.is_opponent}
  used_up: {target: weapon.count, add: -1, if: aimed and weapon.used_up and weapon in attacker.weapons}
  ap: {target: attacker.state.sats, add: -ap, if: sats}
  fire: {target: target.state.burning, set: "max(burning, target.state.burning)", if: burning is not none}
  down: {target: target.state.conditions, add: "'knocked down'", if: floors}

follow_ups:
  reroll: {from: shot, name: The attacker spends a luck card to roll again}
  negate: {from: shot, name: The attacker spends a luck card to negate the critical failure}
  shift:
    name: Move the location roll by up to {{ 10 * shot.margin }} either way
    asks: {shift: true}
    if: hits and facing is not none and shift == 0 and shot.margin > 0
    same_dice: true
    with: {shift: 10 * shot.margin}
  negate_hit:
    name: The target spends a luck card to make it miss
    if: strikes and not everywhere and target.cards_in_hand > 0
    use: negate_hit
    with:
      character: target
      wounds: wounds
      location: location
      rads: rads otherwise 0
      was_burning: if burning is none then none else target.state.burning
      was_knocked_out: target.state.knocked_out
      was_floored: floors
  escape_blast:
    name: The target spends a luck card to escape the blast
    if: options.live_by_luck and strikes and everywhere and not lucky_escape and target.cards_in_hand > 0
    same_dice: true
    with: {lucky_escape: true}
  negate_wounds:
    from: harm
    name: The target spends a luck card to negate wounds
    if: wounds > 0 and target.cards_in_hand > 0
    with: {wounds: wounds, by_part: by_part, location: if everywhere then none else location}
    asks: {location: everywhere and count(by_part where it > 0) > 1}
  spread:
    name: Deal the blast to another exposed part
    asks: {location: true}
    if: strikes and weapon.area and not everywhere
    use: wound_a_part
    with: *the_blow
  also_caught:
    name: Someone else is in the blast
    if: weapon.area and off_by is not none
    use: caught_in_blast
    with: {weapon: weapon, distance: "max(off_by, blast_ring)"}
    asks: {target: true, distance: true}
    typed_as: {apart: distance}
    keeps: [damage]
  electrocute:
    name: At the round's end, the electricity strikes every part
    if: location is not none and electricity in traits
    use: electrocute
    with: {character: target}
  poison:
    name: The target rolls against the poison
    if: (poison in traits or paralysis in traits) and (harm.past_dt otherwise 0) > 0 and condition != 'dead'
    use: resist_poison
    with: {character: target, venom: if paralysis in traits then 'paralysing' else 'wounding'}
  next_gun:
    name: Fire {{ guns[volley + 1] }} in the same volley
    if: volley > 0 and volley < count(guns)
    use: attack
    with: {volley: volley + 1, distance: distance, cover: cover, sats: sats, aim: aim, part: part}

how:
  hit:
    name: Roll to hit
    text: Roll the weapon's skill. Range, a called shot and too heavy a weapon make it steps harder, and cover is a flat penalty.
    story: >-
      At {{ distance }} feet he is one step harder to hit, so her {{ shot.base }} becomes {{ to_hit }}. She rolls
      {{ dice.hit }}: a hit.
  part:
    name: Find the part
    text: It lands on the torso, unless she called her shot or the table rolls for location.
    story: She called no shot, so it finds his torso.
  damage:
    name: Roll damage
    text: Add her skill's bonus to the weapon's dice. A critical hit multiplies the total by the weapon's own figure, and some called shots multiply it too.
    story: She rolls {{ dice.damage }} and adds {{ flat_bonus }}, for {{ damage }}.
  armour:
    name: Take off armour
    text: Subtract the DT of that part, less any DT that the weapon ignores.
    story: His road-sign barding stops {{ harm.dt }}, which leaves {{ harm.past_dt }}.
  wounds:
    name: Count wounds
    text: Divide what is left by the victim's damage per wound, and round down.
    story: Each full {{ harm.damage_per_wound }} is a wound, so he takes **{{ wounds }}**.

examples:
  the_toll_bridge:
    name: Trouble at the toll bridge
    story: >-
      {{ target.name }} leans out of a boxcar and asks for ten caps a leg. {{ attacker.name }} has four legs and no wish
      to pay, so she raises her varmint rifle.
    ending: >-
      With Endurance {{ target.endurance.score }}, that cripples his torso. “On reflection,” he wheezes, “the bridge is
      free on Tuesdays.”
    roles:
      attacker:
        name: Ash Kettle
        attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
        tags: [small_guns, sneak, survival]
        weapons: [varmint_rifle]
      target: {record: opponent, name: Rust Bucket, attributes: {endurance: 4}, armour: [{name: Road signs, dt: 4, covers: torso}]}
    inputs: {distance: 60}
    dice: {hit: 41, damage: [6, 5, 6, 4]}
    tally: [to_hit, damage, wounds]
    expect: {to_hit: 51, result: success, location: torso, damage: 24, wounds: 2, condition: crippled}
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
    source: The original's own example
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
  from_the_list:
    text: >-
      At 160 feet, a hunting rifle is in its third increment of 75, which is two steps harder. Cover takes off 10 more, so 60
      becomes 20. The shot leaves four rounds in the magazine.
    roles: {attacker: &hunter {record: opponent, attributes: {strength: 5, agility: 4}, skills: {small_guns: 40}, weapons: [hunting_rifle]}, target: *mark}
    inputs: {distance: 160, cover: 10}
    dice: {hit: 20, damage: [8, 8, 4, 4]}
    expect: {to_hit: 20, damage: 28, wounds: 2, attacker.weapons.loaded: [4]}
  in_sats:
    text: In SATS the cover counts for nothing, and the shot costs 25 of her 60 AP.
    roles: {attacker: {<<: *hunter, state: {sats: 60}}, target: *mark}
    inputs: {cover: 50, sats: true}
    dice: {hit: 61}
    expect: {to_hit: 60, attacker.state.sats: 35}
  short_burst:
    text: A minigun's burst is 10 rounds for 6d12. With 6 rounds left it deals 2d12.
    roles:
      attacker: {record: opponent, attributes: {strength: 9, endurance: 4}, skills: {big_guns: 30}, weapons: [{id: minigun, loaded: 6}]}
      target: *mark
    dice: {hit: 50, damage: [12, 12]}
    expect: {damage: 27, attacker.weapons.loaded: [0]}
  bare_hooves:
    text: With no weapon she kicks. At Unarmed 25 that deals twice her Strength of 9.
    roles: {attacker: {record: opponent, attributes: {strength: 9, endurance: 4}, skills: {unarmed: 25}}, target: *mark}
    dice: {hit: 45}
    expect: {to_hit: 45, damage: 18, wounds: 1}
  ambush:
    text: The target is unaware, so the hit is a critical. The rifle has no multiplier of its own, and so doubles its 14.
    roles: {attacker: *hunter, target: *mark}
    inputs: {unaware: true}
    dice: {hit: 60, damage: [4, 3, 2, 1]}
    expect: {damage: 28}
  multipliers_added:
    text: Where multipliers add, a tripled critical to the heart is times 5, and not times 6.
    options: {damage_multipliers: add}
    roles: {attacker: *raider, target: *mark}
    inputs: {aim: heart}
    dice: {hit: 3, damage: [2, 2, 1, 1]}
    expect: {damage: 50}
  near_miss:
    text: >-
      A grenade needs 3/4 of 100. An 80 is one step short, so it goes off 5 feet away, for its splash of 6d12. At rank 80 all 18
      gets through: a wound to her torso, past DT 8, and one to each of her five other parts.
    options: {scatter: by_ring}
    roles: {attacker: &bomber {record: opponent, attributes: {strength: 5, perception: 4}, skills: {explosives: 80}, weapons: [{id: frag_grenade, count: 2}]}, target: *mark}
    dice: {hit: 80, damage: [3, 3, 3, 3, 3, 3]}
    expect: {to_hit: 75, result: failure, off_by: 5, damage: 18, wounds: 6, target.head: 1, attacker.weapons.count: [1]}
  at_a_creature:
    text: An ant's antennae are hit at MFD 1/4, and have no DT.
    roles: {attacker: *hunter, target: {record: opponent, creature: giant_ant_soldier}}
    inputs: {part: antennae}
    dice: {hit: 15, damage: [4, 4, 4, 4]}
    expect: {to_hit: 15, location: antennae, wounds: 2, condition: crippled}
