creature:
  abstract: true
  summary: Anything with ability scores and hit points.
  play:
    turn_order: {use: initiative, by: total}
    out: state.hit_points == 0 or unconscious in state.conditions
    conditions:
      condition: {set_in: state.conditions, one_of: every condition}
    glance:
      hit_points: {name: HP, text: "{{ state.hit_points }}/{{ hit_point_maximum }}"}
      armour_class: {name: AC, text: "{{ armour_class }}"}
    tracks:
      hit_points: {field: state.hit_points, max: hit_point_maximum}
    moves:
      attack:
        name: Attacks
        for_each: weapons
        use: attack
        with: {weapon: this}
        note: "{{ signed(this.attack_bonus) }}, {{ this.damage_roll }}"
        at_hand: true
        against: target
        chance: {result: [hit, critical_hit]}
        harm: damage
      skill: {name: Skills, for_each: every skill, use: skill_check, with: {skill: this}, note: "{{ signed(this.bonus) }}"}
      check: {name: Ability checks, for_each: every ability, use: ability_check, with: {ability: this}, note: "{{ signed(this.modifier) }}"}
      save: {name: Saving throws, for_each: every ability, use: saving_throw, with: {ability: this}, note: "{{ signed(this.save) }}"}

character:
  like: creature
  icon: knight-helmet
  colour: "#8a1f1f"
  names: [Alder, Brenna, Corin, Dagny, Edric, Fenna, Garrick, Hesper, Ilse, Joren, Maud, Osric]
  effects:
    level: {name: Level, target: proficiency_bonus, set: "tables.advancement[max(total_level, 1)].proficiency"}
    hit_points: {name: Class levels, target: hit_point_maximum, set: hit_points_from_classes + total_level * constitution.modifier}
    speed: {name: Race, target: speed, set: race.base_speed}
    size: {name: Race, target: size, set: race.size}
    saves: {name: First class, target: proficient_saves, set: first_class.saving_throws}
    skills: {name: Proficiencies, target: proficient_skills, set: "[skills, race.skills]"}
    weapons: {name: Proficiencies, target: proficient_weapons, set: "[classes.weapon_proficiencies, race.weapon_proficiencies]"}
    weapon_categories: {name: Proficiencies, target: proficient_categories, set: classes.weapon_categories}
    armour: {name: Armour, target: armour_class, set: suit.protection + dexterity_in_armour, if: suit is not none}
    shield: {name: Shield, target: armour_class, add: "sum((armour where category == 'shield').protection)"}
    heavy_armour: {name: Heavy armour, target: speed, add: -10, if: strength < (suit.strength_needed otherwise 0)}
    noisy_armour: {name: Armour, target: noisy, set: true, if: suit.noisy otherwise false}
    score_cap: {name: Highest score, target: every ability, at_most: 20}
  play:
    glance:
      slots:
        if: wizard_level > 0
        text: "{{ state.slots.first }} / {{ state.slots.second }} / {{ state.slots.third }}"
    tracks:
      hit_dice: {field: state.hit_dice, max: total_level}
      first_slots: {field: state.slots.first, max: first_level_slots}
      second_slots: {field: state.slots.second, max: second_level_slots}
      third_slots: {field: state.slots.third, max: third_level_slots}
    moves:
      cast: {name: Spells, for_each: ready_spells, use: cast_spell, with: {spell: this}, against: target}
      long_rest: {use: long_rest}
      level_up: {use: level_up}

monster:
  like: creature
  icon: monster-skull
  colour: "#a34d0a"
  summary: One of the GM's creatures. Its numbers are copied from its stat block.
  exempt: true
  effects:
    monster: {target: is_monster, set: true}
    armour_class: {name: Stat block, target: armour_class, set: stated.armour_class}
    hit_points: {name: Stat block, target: hit_point_maximum, set: stated.hit_points}
    speed: {name: Stat block, target: speed, set: stated.speed}
    size: {name: Stat block, target: size, set: stated.size}
    proficiency: {name: Challenge, target: proficiency_bonus, set: "1 + ceil(max(challenge, 1) / 4)"}
    skills: {name: Stat block, target: every skill, set: "stated.skills[target]"}
  examples:
    goblin:
      text: A goblin has Dexterity 14 and a challenge of 1/4, so its scimitar is +4 to hit and adds 2 to damage.
      character:
        record: monster
        challenge: 1/4
        scores: {strength: 8, dexterity: 14, wisdom: 8}
        stated: {armour_class: 15, hit_points: 7, skills: {stealth: 6}}
        weapons: [scimitar]
      expect: {scimitar.attack_bonus: 4, scimitar.damage_bonus: 2, stealth: 6, passive_perception: 9, armour_class: 15}

party:
  play:
    moves:
      long_rest: {use: long_rest}
