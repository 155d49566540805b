ability:
  plural: Abilities
  of: creature
  colour: "#1b4570"
  card: {if: false}
  sheet:
    ticks: {proficient_save: {if: this in proficient_saves, beside: save}}
  values:
    score: "scores[this]"
    modifier: {formula: floor((score - 10) / 2), signed: true, key_number: true}
    save: {formula: modifier + (if this in proficient_saves then proficiency_bonus else 0), signed: true}

skill:
  of: creature
  icon: targeted
  colour: "#1b4570"
  card: {if: false}
  sheet:
    ticks: {skills: {name: Proficient, if: this in proficient_skills}}
  values:
    bonus: {formula: ability.modifier + (if this in proficient_skills then proficiency_bonus else 0), signed: true}

race:
  icon: account-group
  colour: "#2a6b30"
  card: {subtitle: [size], badge: [], strip: [base_speed, bonuses]}

class:
  plural: Classes
  icon: crossed-swords
  colour: "#8a1f1f"
  brief: true
  card:
    subtitle: []
    badge: [hit_die]
    strip: []
    figures: {hit_die: {name: Hit Die, text: "d{{ hit_die }}"}}

feature:
  icon: medal
  colour: "#6f6212"
  sheet: {lines: 9}

weapon:
  of: creature
  icon: sword
  colour: "#434b54"
  present: has(this)
  sheet: {lines: 5}
  values:
    attack_bonus: {name: To hit, formula: modifier + (if proficient then proficiency_bonus else 0), signed: true}
    damage_roll: {name: Damage, formula: "plus(damage, damage_bonus)"}
    damage_bonus: {formula: modifier, signed: true, hidden: true}
    modifier:
      formula: >-
        if finesse in properties then max(strength.modifier, dexterity.modifier)
        else if ranged then dexterity.modifier else strength.modifier
      hidden: true
    proficient: {formula: is_monster or category in proficient_categories or this in proficient_weapons, hidden: true}
  card:
    subtitle: [category]
    badge: [attack_bonus]
    strip: [damage, damage_type, range]
    figures: {damage: {name: Damage, if: is_held, text: "{{ damage_roll }}"}}
    in_full: [properties]
    columns: [category, cost, damage, two_handed_damage, damage_type, range, weight, properties]

property:
  name: Weapon property
  plural: Properties
  of: creature
  colour: "#434b54"
  card: {if: false}

armour:
  plural: Armour
  icon: vest
  colour: "#664632"
  sheet: {lines: 3}
  card:
    subtitle: [category]
    badge: [protection]
    strip: [cost, weight]
    columns: [category, cost, protection, strength_needed, noisy, weight]

spell:
  icon: crystal-wand
  colour: "#5c3a8c"
  brief: true
  sheet:
    if: has(wizard)
    lines: 20
    ticks: {prepared: this in ready_spells}
  card:
    subtitle: [school]
    badge: [level]
    strip: [casting_time, range, components, duration]

condition:
  of: creature
  icon: alert-circle
  colour: "#0f6468"
