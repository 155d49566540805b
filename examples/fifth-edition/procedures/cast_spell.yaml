name: Cast a spell
icon: crystal-wand
summary: Spend a slot of the spell's level or higher. A cantrip needs none.
roles:
  caster: character
  target: {record: creature, optional: true}
inputs:
  spell: {one_of: caster.ready_spells}
  slot: {name: Slot level, min: 0, max: 3, default: spell.level}
  armour_class: {name: Armour Class, default: target.armour_class otherwise 10, text: For a spell attack.}
  advantage: {type: boolean, default: false, text: On the spell's attack roll.}
  disadvantage: {type: boolean, default: false, text: On the spell's attack roll.}
requires:
  high_enough: {that: slot >= spell.level, text: a slot of the spell's level or higher}
  slot_left: {that: spell.level == 0 or slots_left > 0, text: an unspent slot of that level}
dice:
  damage: roll(if result == 'critical_hit' then more_dice(damage_dice, dice_in(damage_dice)) else damage_dice)
steps:
  slots_left: if slot == 1 then caster.state.slots.first else if slot == 2 then caster.state.slots.second else caster.state.slots.third
  extra_dice: if spell.level > 0 then slot - spell.level else if caster.total_level >= 5 then 1 else 0
  damage_dice: more_dice(spell.damage, extra_dice)
  to_hit: {if: spell.attack, use: d20_roll, with: {reroll_a_one: "has(lucky, caster)", advantage: advantage, disadvantage: disadvantage}}
  save:
    if: spell.save is not none and target is not none
    use: saving_throw
    with: {roller: target, ability: spell.save, dc: caster.spell_save_dc}
    dice: {die: save}
outputs:
  attack_total: {if: spell.attack, formula: to_hit.natural + caster.spell_attack}
  result:
    cases:
      critical_hit: spell.attack and to_hit.natural == 20
      miss: spell.attack and (to_hit.natural == 1 or attack_total < armour_class)
      hit: spell.attack
      saved: save.result == 'success'
    otherwise: cast
    tells: {critical_hit: A critical hit!, miss: A miss., hit: A hit., saved: "The target saves, for half damage.", cast: The spell takes effect.}
  damage:
    if: spell.damage is not none
    formula: if result == 'miss' then 0 else if result == 'saved' then floor(dice.damage / 2) else sum(dice.damage)
changes:
  spend:
    target: if slot == 1 then caster.state.slots.first else if slot == 2 then caster.state.slots.second else caster.state.slots.third
    add: -1
    if: spell.level > 0
  wound: {target: target.state.hit_points, add: "-min(damage, target.state.hit_points)", if: target is not none and damage is not none}
how:
  choose:
    name: Spend a slot
    text: Choose a cantrip or a prepared spell. A spell spends a slot of its level or higher, and a cantrip spends none.
    story: "{{ caster.name }} spends a slot of level {{ slot }}, and has {{ after.caster.state.slots.second }} left."
  resolve:
    name: Attack or save
    text: If the spell says so, roll your spell attack against Armour Class, or have the target save against your spell save DC.
    story: The bandit rolls {{ dice.save }} for a total of {{ save.total }}, against DC {{ caster.spell_save_dc }}, and saves.
  damage:
    name: Roll damage
    text: A critical hit rolls twice as many dice. Round half damage down.
    story: "The higher slot makes it four dice: {{ dice.damage }}."
examples:
  higher_slot:
    name: A fan of flame
    story: Corin, a wizard of level 3 with Intelligence 16, casts Burning Hands at a bandit.
    ending: The bandit takes half, which is {{ damage }}.
    roles:
      caster: {name: Corin, classes: [{id: wizard, level: 3}], scores: {intelligence: 16}, spellbook: [burning_hands], prepared: [burning_hands]}
      target: {record: monster, scores: {dexterity: 12}, stated: {armour_class: 12, hit_points: 11}}
    inputs: {spell: burning_hands, slot: 2}
    dice: {save: [12], damage: [2, 3, 4, 6]}
    expect: {result: saved, damage: 7, caster.state.slots.first: 4, caster.state.slots.second: 1, target.state.hit_points: 4}
  cantrip_by_total_level:
    hidden: true
    roles:
      caster: {classes: [{id: fighter, level: 4}, wizard], scores: {intelligence: 14}, cantrips: [fire_bolt]}
      target: {record: monster, stated: {armour_class: 15, hit_points: 20}}
    inputs: {spell: fire_bolt}
    dice: {die: [10], damage: [4, 9]}
    expect: {attack_total: 15, result: hit, damage: 13, caster.state.slots.first: 2}
