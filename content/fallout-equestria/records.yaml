creature:
  abstract: true
  summary: Anything with attributes, skills and wounds.
  effects:
    layers: {name: Layers of barding, target: agility.current, add: "-max(layers_worn - 1, 0)"}
    heavy_layers: {name: Layers of barding, target: strength.current, add: "-max(layers_worn - 2, 0)"}
    untrained:
      name: No training in power armour
      target: [(every attribute).current, (every skill).modifier]
      cancel: [powered, bonus]
      if: "'power_armor_training' not in (held trait).id"
    radiation:
      name: Radiation sickness
      target: [endurance.current, agility.current, strength.current]
      add: last(tables.radiation_sickness where lowest <= radiation_stage)[target] otherwise 0
  play:
    turn_order: {use: initiative, by: initiative, lowest_first: true, ties: agility.score}
    out: out_of_action is not none
    conditions:
      whole:
        now: conditions except ['on fire', 'crawling', 'radiation sickness', 'withdrawal']
        set_in: state.conditions
        cleared_in: state.cleared
        ends_with_encounter: "['knocked down']"
        severity: >-
          if this == 'passing out' then total_wounds
          else if this in ['dead', 'knocked out'] then sum(every location where condition in ['fatal', 'knocked_out']) else 0
      fire: {name: on fire, counted_in: state.burning}
      crawling:
        now: conditions where it == 'crawling'
        set_in: state.conditions
        cleared_in: state.cleared
        severity: sum(every location where bears_weight and crippled) - good_legs
      radiation:
        now: conditions where it == 'radiation sickness'
        set_in: state.conditions
        cleared_in: state.cleared
        severity: radiation_stage
      withdrawal:
        now: conditions where it == 'withdrawal'
        set_in: state.conditions
        cleared_in: state.cleared
        severity: sum((held habit where in_withdrawal).level)
      parts:
        now: if is_dead then [] else (every location where crippled)
        name: "{{ this }} {{ if this.condition == 'lost' then 'lost' else 'crippled' }}"
        one_of: every location
        set_in: state.crippled
        cleared_in: state.uncrippled
        severity: this.wounds
    tracks:
      wounds: {for_each: every location, field: "state.wounds[this]", max: "max(lost_at + this.extra_wounds, 1)"}
      sats: {field: state.sats, max: sats}
      strain: {field: state.strain, max: strain otherwise 0}
    glance:
      wounds: {for_each: every location where wounds > 0, text: "{{ this }} {{ this.wounds }}/{{ lost_at + this.extra_wounds }}"}
      loaded: {for_each: weapons where magazine is not none and count > 0, text: "{{ this }} {{ this.loaded }}/{{ this.magazine }}"}
      sats: {name: SATS, if: state.sats < sats, text: "{{ state.sats }}/{{ sats }}"}
      strain: {if: strain is not none, text: "{{ state.strain }}/{{ strain }}"}
      luck: {if: (luck_cards otherwise 0) > 0 or state.luck_cards > 0, text: "{{ state.luck_cards }}"}
      rads: {if: state.rads > 0, text: "{{ state.rads }}"}
      chems: {for_each: state.chems, text: "{{ this }}"}
      caps: {if: state.caps > 0 or not is_opponent, text: "{{ state.caps }}"}
    moves:
      attack:
        name: Weapons
        for_each: usable_weapons where count > 0
        use: attack
        with: {weapon: this}
        note: "{{ if dice_in(this.damage) > 0 then this.damage else '' }}"
        at_hand: true
        against: target
        chance: {result: [success, critical_success]}
        harm: wounds
        little_harm: Only enough damage past the DT makes a wound, and a low rank in its skill cuts a blast's damage.
      skill: {name: Skills, for_each: every skill, use: skill_roll, with: {skill: this}, note: "{{ this.target }}"}
      attribute: {name: Attributes, for_each: every attribute, use: attribute_roll, with: {attribute: this}, note: "{{ this.target }}"}
      reload:
        for_each: weapons where magazine is not none and loaded < magazine and count > 0
        use: reload
        with: {weapon: this}
        note: reload
        at_hand: this.loaded < this.shots
      spell: {name: Spells, for_each: known_spells, use: cast_spell, with: {spell: this}, against: victim}
      remedy:
        name: Remedies
        for_each: gear where count > 0 and (potency is not none or healing is not none or 'bandage' in labels)
        use: use_item
        with: {item: this}
        note: "×{{ this.count }}"
        as: giver
        against: character
        helps: true
      chem:
        name: Chems
        for_each: chems where count > 0
        use: take_chem
        with: {chem: this}
        note: "×{{ this.count }}"
        as: giver
        against: character
        helps: true
      dodge: {use: dodge}
      put_out_fire: {name: Put out the fire, if: state.burning > 0, use: put_out_fire, at_hand: true}
      give: {use: give, against: taker}
      take: {use: take, against: owner}
    each_round:
      burn: {if: state.burning > 0 and not is_dead, use: burn}
      recover:
        if: not is_dead and (state.sats < sats or count(state.chems) > 0 or count(weapons where recharging in qualities and loaded < magazine) > 0)
        use: recover
        with: {rounds: 1}

character:
  like: creature
  icon: horse-variant
  colour: "#1b4570"
  names: [Ash Kettle, Bramble, Bottle Cap, Cinder, Copper Coil, Dust Devil, Flint, Gravel Road, Lamp Wick, Nettle,
          Patch Job, Quill, Rust Bucket, Salt Lick, Scrap Iron, Sparkplug, Tin Whistle, Tumbleweed]
  effects:
    level: {name: Levels gained, target: level, set: advancement.level}
    natural_weapons: {name: Race, target: natural_weapons, set: race.born_with, if: count(race.born_with) > 0}
    known_spells: {target: known_spells, set: "[held spell where origin == 'granted', spells, advancement.spells]"}
    known_recipes: {target: known_recipes, set: "[held recipe where origin == 'granted', recipes, advancement.recipes]"}
    manoeuvres: {target: learnt_manoeuvres, set: manoeuvres}
    minimum_rank: {target: every skill, at_least: minimum_rank, stage: minimum}
    minimum_score: {target: every attribute, at_least: 0, stage: minimum}
    minimum_luck: {name: Luck never runs out, target: [luck, luck.current], at_least: 1, stage: minimum}
    tagged: {target: tags, add: tag_bonus, stage: training}
    bought_ranks: {target: every skill, add: "advancement.ranks[target]", stage: training}
    books: {target: every skill, add: "advancement.books[target]", stage: training}
    rank_cap: {target: every skill, at_most: highest_rank, stage: cap}
    attribute_cap: {target: [every attribute, (every attribute).current], at_most: highest_score, stage: cap}
    noisy_load: {name: Load, target: sneak.modifier, add: sneak_load_penalty}
    flying_load: {name: Load, target: flight.modifier, add: flight_load_penalty}
    overloaded: {target: ground_speed, add: overload_penalty, stage: exception}
    held_to_the_ground: {name: Overloaded, target: [flight_speed, dig_speed], at_most: ground_speed, if: overload_penalty < 0, stage: cap}
  play:
    glance:
      experience: {name: XP, if: advancement.experience > 0, text: "{{ advancement.experience }}"}
    moves:
      buy: {use: buy}

opponent:
  like: creature
  icon: skull
  colour: "#a34d0a"
  summary: One of the GM's foes. Its numbers are stated, and no rule of creation binds it.
  exempt: true
  effects:
    opponent: {target: is_opponent, set: true}
    stat_block: {target: has_stat_block, set: creature is not none}
    creature_labels: {target: creature_labels, set: creature.labels}
    immune: {name: Immune, target: radiation_resistance, at_least: 100, if: "'immune_to_rads' in creature.labels"}
    natural_weapons: {name: Race, target: natural_weapons, set: race.born_with, if: count(race.born_with) > 0}
    known_spells: {target: known_spells, set: "[held spell where origin == 'granted', spells]"}
    known_recipes: {target: known_recipes, set: recipes}
    manoeuvres: {target: learnt_manoeuvres, set: manoeuvres}
    locations: {name: Stated, target: own_locations, set: each for each in locations, if: count(locations) > 0}
    location_dt: {name: Stated, target: (each for each in locations).dt, at_least: "locations[target].dt + natural_dt"}
    location_mfd:
      name: Stated
      target: (each for each in locations).aim_steps
      set: count(ladder where it > 1) - count(ladder where it > locations[target].mfd)
    skills: {name: Stated, target: stated_skills, set: each for each in skills}
    ranks: {name: Stated, target: every skill, set: "skills[target]"}
    level: {name: Stated, target: level, set: stated.level}
    damage_per_wound: {name: Stated, target: damage_per_wound, set: stated.damage_per_wound}
    natural_dt: {name: Stated, target: natural_dt, set: stated.natural_dt}
    ground_speed: {name: Stated, target: ground_speed, set: stated.ground_speed}
    flight_speed: {name: Stated, target: flight_speed, set: stated.flight_speed}
    dig_speed: {name: Stated, target: dig_speed, set: stated.dig_speed}
    swim_speed: {name: Stated, target: swim_speed, set: stated.swim_speed}
    crippled_at: {name: Stated, target: crippled_at, set: stated.crippled_at}
    lost_at: {name: Stated, target: lost_at, set: stated.lost_at}
    sats: {name: Stated, target: sats, set: stated.sats}
    strain: {name: Stated, target: strain, set: stated.strain}
    luck_cards: {name: Stated, target: luck_cards, set: stated.luck_cards}
  examples:
    raider:
      text: A stated rank stands as it is. Any other skill has its base rank.
      character: {record: opponent, attributes: {agility: 5, luck: 2}, skills: {small_guns: 40, flight: 20}, stated: {damage_per_wound: 8}}
      expect: {small_guns: 40, small_guns.target: 65, flight: 20, sneak: 13, magic: none, damage_per_wound: 8, luck_cards: 0}
    from_a_creature:
      text: A giant ant has its own parts, and no legs to crawl on. This one is stronger than most, and has Tough Hide.
      character: {record: opponent, creature: giant_ant_soldier, attributes: {strength: 8}, traits: tough_hide}
      expect: {strength: 8, perception: 4, unarmed: 50, thorax.dt: 8, antennae.aim_steps: -3, torso: none, ground_speed: 10, conditions: []}

party:
  play:
    glance:
      gm_luck_cards: {name: The GM's luck cards, if: options.live_by_luck, text: "{{ state.gm_luck_cards }}"}
    moves:
      perception: {use: attribute_roll, with: {attribute: "'perception'"}}
      rest: {use: rest}
      heal: {use: share_healing}
      experience: {use: gain_experience}
      game_night: {name: New game night, use: game_night}
