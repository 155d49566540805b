creature:
  abstract: true
  summary: Anything with attributes, skills and wounds.

character:
  like: creature
  names: [Ash Kettle, Bramble, Bottle Cap, Cinder, Copper Coil, Dust Devil, Flint, Gravel Road, Lamp Wick, Nettle,
          Patch Job, Quill, Rust Bucket, Salt Lick, Scrap Iron, Sparkplug, Tin Whistle, Tumbleweed]
  effects:
    level: {name: Levels gained, target: level, set: advancement.level}
    natural_weapons: {name: Race, target: natural_weapons, set: race.born_with, if: count(race.born_with) > 0}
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

opponent:
  like: creature
  summary: One of the GM's foes. Its numbers are stated, and no rule of creation binds it.
  effects:
    skills: {name: Stated, target: stated_skills, set: each for each in skills}
    ranks: {name: Stated, target: every skill, set: "skills[target]"}
    level: {name: Stated, target: level, set: stated.level}
    damage_per_wound: {name: Stated, target: damage_per_wound, set: stated.damage_per_wound}
    natural_dt: {name: Stated, target: natural_dt, set: stated.natural_dt}
    ground_speed: {name: Stated, target: ground_speed, set: stated.ground_speed}
    sats: {name: Stated, target: sats, set: stated.sats}
    strain: {name: Stated, target: strain, set: stated.strain}
    luck_cards: {name: Stated, target: luck_cards, set: stated.luck_cards}
  examples:
    raider:
      text: A stated rank stands as it is. Any other skill has its base rank.
      character: {record: opponent, attributes: {agility: 5, luck: 2}, skills: {small_guns: 40, flight: 20}, stated: {damage_per_wound: 8}}
      expect: {small_guns: 40, small_guns.target: 65, flight: 20, sneak: 13, magic: none, damage_per_wound: 8, luck_cards: 0}

party: {}
