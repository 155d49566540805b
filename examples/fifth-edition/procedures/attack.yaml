icon: crossed-swords
summary: Roll a d20 against the target's Armour Class, then roll damage.
roles:
  attacker: {record: creature}
  target: {record: creature, optional: true}
inputs:
  weapon: {one_of: attacker.weapons}
  armour_class: {name: Armour Class, default: target.armour_class otherwise 10}
  two_hands: {type: boolean, default: false, text: Whether a versatile weapon is held in both hands.}
  advantage: {type: boolean, default: false}
  disadvantage: {type: boolean, default: false}
dice:
  damage: >-
    roll(if result == 'critical_hit' then more_dice(damage_dice, dice_in(damage_dice)) else damage_dice)
    reroll great_weapon and it <= 2
steps:
  great_weapon: >-
    has(great_weapon_fighting, attacker) and not weapon.ranged
    and (two_handed in weapon.properties or (two_hands and versatile in weapon.properties))
  too_heavy: heavy in weapon.properties and attacker.size == 'small'
  to_hit: {use: d20_roll, with: {reroll_a_one: "has(lucky, attacker)", advantage: advantage, disadvantage: disadvantage or too_heavy}}
  damage_dice: if two_hands then (weapon.two_handed_damage otherwise weapon.damage) else weapon.damage
outputs:
  total: to_hit.natural + weapon.attack_bonus
  result:
    cases:
      critical_hit: to_hit.natural >= attacker.critical_on
      hit: to_hit.natural > 1 and total >= armour_class
    otherwise: miss
    tells: {critical_hit: A critical hit!, hit: A hit., miss: A miss.}
  damage: if result == 'miss' then 0 else max(dice.damage + weapon.damage_bonus, 0)
changes:
  wound: {target: target.state.hit_points, add: "-min(damage, target.state.hit_points)", if: target is not none and damage > 0}
how:
  roll:
    name: Roll to hit
    text: >-
      Roll the d20. Add Strength for a melee weapon or Dexterity for a ranged one, and your proficiency bonus if you are
      proficient with it.
    story: "{{ attacker.name }} rolls {{ dice.die }} and adds {{ weapon.attack_bonus }}, for {{ total }}."
  compare:
    name: Compare
    text: The target's Armour Class or more hits. A 1 on the die always misses, and a 20 is always a critical hit.
    story: That beats Armour Class {{ armour_class }}, and the die makes it a critical hit.
  damage:
    name: Roll damage
    text: Roll the weapon's dice and add the same ability modifier. A critical hit rolls twice as many dice.
    story: "The greatsword's two dice become four: {{ dice.damage }}. Strength adds {{ weapon.damage_bonus }}."
examples:
  critical:
    name: At the gate
    story: Dagny, a new fighter with Strength 16, swings her greatsword at a guard.
    ending: The guard takes {{ damage }} damage.
    tally: [total, damage]
    roles:
      attacker: {name: Dagny, classes: [fighter], scores: {strength: 16}, weapons: [greatsword]}
    inputs: {weapon: greatsword, armour_class: 16}
    dice: {die: [20], damage: [3, 4, 5, 6]}
    expect: {total: 25, result: critical_hit, damage: 21}
  archery:
    hidden: true
    roles:
      attacker: {classes: [{id: fighter, choices: {fighting_style: archery}}], scores: {dexterity: 16}, weapons: [longbow]}
      target: {record: monster, stated: {armour_class: 15, hit_points: 7}}
    inputs: {weapon: longbow}
    dice: {die: [8], damage: [2]}
    expect: {total: 15, result: hit, damage: 5, target.state.hit_points: 2}
  great_weapon:
    hidden: true
    text: The 1 and the 2 are rolled again, and the new 1 stands.
    roles:
      attacker: {classes: [{id: fighter, choices: {fighting_style: great_weapon_fighting}}], scores: {strength: 16}, weapons: [greatsword]}
    inputs: {weapon: greatsword}
    dice: {die: [15], damage: [1, 2, 6, 1]}
    expect: {damage: 10}
  a_one_misses:
    hidden: true
    roles:
      attacker: {classes: [fighter], scores: {strength: 16}, weapons: [longsword]}
    inputs: {weapon: longsword, armour_class: 5}
    dice: {die: [1]}
    expect: {total: 6, result: miss, damage: 0}
  champion_in_two_hands:
    hidden: true
    roles:
      attacker: {classes: [{id: fighter, level: 3}], scores: {strength: 16}, weapons: [longsword]}
    inputs: {weapon: longsword, two_hands: true, armour_class: 25}
    dice: {die: [19], damage: [10, 9]}
    expect: {result: critical_hit, damage: 22}
  wizard_with_a_sword:
    hidden: true
    roles:
      attacker: {race: halfling, classes: [wizard], weapons: [greatsword]}
    inputs: {weapon: greatsword, armour_class: 10}
    dice: {die: [20, 9]}
    expect: {total: 9, result: miss}
