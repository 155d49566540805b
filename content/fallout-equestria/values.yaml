# Rolls

roll_modifier:
  of: creature
  name: Modifier on all rolls
  formula: 0
  as_bonus: >-
    {{ amount }} on
    {{ if rolls == 'sats' then 'SATS' else if rolls == 'close' then 'close-combat' else if rolls == 'ranged' then 'ranged attack' else (rolls otherwise 'all') }} rolls
  hidden: true
roll_steps:
  of: creature
  name: Steps on all rolls
  formula: 0
  as_bonus: >-
    {{ amount }} {{ if size == 1 then 'step' else 'steps' }} on
    {{ if rolls == 'sats' then 'SATS' else if rolls == 'close' then 'close-combat' else if rolls == 'ranged' then 'ranged attack' else (rolls otherwise 'all') }} rolls
  hidden: true
critical_bonus: {of: creature, name: Critical success range, formula: 0, hidden: true}
fumble_bonus: {of: creature, name: Critical failure range, formula: 0, hidden: true, as_bonus: "{{ amount }} to her range of critical failures"}
stated_skills: {of: creature, hidden: true}

# What sort of creature she is. An opponent's file sets these.

is_opponent: {of: creature, formula: false, working: true}
has_stat_block: {of: creature, formula: false, working: true}
creature_labels: {of: creature, formula: "[]", working: true}
is_machine: {of: creature, formula: "'robot' in creature_labels", working: true}
own_locations: {of: creature, working: true}

# Luck

luck_cards:
  of: creature
  if: options.live_by_luck
  formula: max(ceil(luck / 2) + 2, 3)
  finally: max(it, 0)
  as_bonus: "{{ amount }} luck {{ if size == 1 then 'card' else 'cards' }}"
  examples:
    rounded_up:
      text: Half of Luck 5, rounded up, and 2 more make five cards.
      character: {attributes: {luck: 5}}
      expect: {luck_cards: 5}
    not_in_play: {options: {live_by_luck: false}, expect: {luck_cards: none}}
draws_on_gm:
  of: creature
  name: Spends the GM's luck cards
  summary: An opponent does, once any cards of its own are gone.
  formula: is_opponent and party is not none and state.luck_cards == 0
  working: true
cards_in_hand: {of: creature, formula: if draws_on_gm then party.state.gm_luck_cards else state.luck_cards, working: true}
gm_cards_for_her: {name: The GM's luck cards for her, formula: 1, as_bonus: "{{ amount }} to the GM's luck cards", hidden: true}
gm_card_for_trouble: {name: The GM's luck card for her trouble, formula: 0, hidden: true}
gm_luck_cards:
  labels: unlisted
  of: party
  name: The GM's luck cards
  summary: One for each player, and more for some races, traits and hindrances.
  if: options.live_by_luck
  formula: sum(characters.gm_cards_for_her, characters.gm_card_for_trouble)
  examples:
    three_players:
      party: {characters: [{name: Ash}, {name: Bramble}, {name: Quill}]}
      expect: {gm_luck_cards: 3}

# Mind and senses

perception_range:
  of: creature
  formula: 5 * perception.current
  unit: feet
  examples:
    keen: {character: {attributes: {perception: 6}}, expect: {perception_range: 30, longest_perception_range: 150}}
longest_perception_range: {of: creature, formula: perception_increments * perception_range, unit: feet, hidden: true}
speech:
  labels: unlisted
  of: creature
  formula: >-
    if intelligence.current == 0 or charisma.current == 0 then 'none'
    else if intelligence.current <= 2 then 'like_an_animal'
    else if intelligence.current < 4 then 'broken'
    else 'fluent'
  examples:
    slow: {character: {attributes: {intelligence: 3}}, expect: {speech: broken}}
    slower: {character: {attributes: {intelligence: 2}}, expect: {speech: like_an_animal}}
    enough: {character: {attributes: {intelligence: 4}}, expect: {speech: fluent}}
# One that has two causes is here twice.
conditions_by_cause:
  of: creature
  working: true
  formula: >-
    [(every attribute where current == 0 and (score > 0 or not has_stat_block)).at_zero,
    if 'fatal' in (every location).condition or state.disintegrated then 'dead' else none,
    if 'knocked_out' in (every location).condition then 'knocked out' else none,
    if total_wounds > 0 and total_wounds >= passes_out_at then 'passing out' else none,
    if crawls then 'crawling' else none,
    if state.burning > 0 then 'on fire' else none,
    if radiation_stage > 0 then 'radiation sickness' else none,
    if count(held habit where in_withdrawal) > 0 then 'withdrawal' else none,
    state.conditions] where it is not none and it not in state.cleared
conditions:
  labels: unlisted
  of: creature
  summary: What wounds, drained attributes, fire, radiation and withdrawal have done to a creature, such as leaving it crawling or knocked out, and what the GM has set.
  formula: >-
    conditions_by_cause[at]
    for at in (range(1, count(conditions_by_cause)) where position(conditions_by_cause[it], conditions_by_cause) == it)
  examples:
    drained:
      hidden: true
      text: A poison takes her last point of Perception. Her Luck, though, stays at 1.
      character: {attributes: {perception: 1, luck: 1}, state: {temporary: {perception: -1, luck: -3}}}
      expect: {conditions: [blind and deaf], luck.current: 1}
    battered:
      hidden: true
      text: With Endurance 3, twelve wounds in all put her on the edge of passing out.
      character:
        attributes: {endurance: 3}
        state: {wounds: {head: 2, torso: 2, left_foreleg: 2, right_foreleg: 2, left_hind_leg: 2, right_hind_leg: 2}}
      expect: {conditions: [passing out, crawling], ground_speed: 5}
is_dead: {of: creature, formula: "'dead' in conditions", working: true}
out_of_action:
  of: creature
  summary: The condition that keeps her from acting, if there is one.
  formula: first(['dead', 'fled', 'comatose', 'knocked out', 'unconscious', 'catatonic and speechless'] where it in conditions)
  working: true

# Combat

sats:
  also_called: [AP, Action Points]
  of: creature
  name: SATS pool
  formula: 40 + 5 * agility
  examples:
    quick: {character: {attributes: {agility: 8}}, expect: {sats: 80}}
initiative_modifier: {of: creature, name: Initiative (lower is better), formula: 0, labels: unlisted, as_bonus: "{{ amount }} on initiative (lower is better)"}
initiative_shift: {of: creature, name: Initiative shift, formula: floor(agility.target / 4), second_hand: true, labels: unlisted}
damage_bonus: {of: creature, name: Damage, formula: 0, hidden: true, as_bonus: "{{ amount }} damage"}
melee_damage_bonus:
  labels: unlisted
  of: creature
  formula: strength * (last(tables.close_damage where melee >= lowest).times otherwise 1)
  second_hand: true
  examples:
    trained:
      text: At rank 25 her Strength counts twice.
      character: {attributes: {strength: 4, luck: 1}, tags: [melee]}
      expect: {melee: 25, melee_damage_bonus: 8}
unarmed_damage_bonus:
  labels: unlisted
  of: creature
  formula: strength * (last(tables.close_damage where unarmed >= lowest).times otherwise 1)
  second_hand: true
small_guns_damage_bonus: {of: creature, name: Small Guns damage bonus, formula: floor(small_guns / 10), labels: unlisted}
energy_weapons_damage_bonus: {of: creature, name: Energy Weapons damage bonus, formula: floor(energy_weapons / 10), labels: unlisted}
big_guns_damage_bonus: {of: creature, name: Big Guns damage bonus, formula: floor(big_guns / 10), labels: unlisted}
natural_weapons: {of: creature, hidden: true}
usable_weapons:
  of: creature
  name: Weapons
  summary: Those that she carries, those that she was born with, and her bare hooves.
  formula: >-
    [weapons, natural_weapons, if has_stat_block and count(weapons) > 0 then [] else [hooves,
    if 'horn' in (every location).id then horns else none, if 'wings' in (every location).id then wing_buffet else none]] where it is not none
  working: true
battle_saddle: {of: creature, formula: first(gear where mounts is not none and count > 0), working: true}
worn_armour: {of: creature, formula: armour where not stowed and count > 0, working: true}
layers_worn: {of: creature, formula: count(worn_armour where layer), second_hand: true, hidden: true}
weapon_weight_limit: {of: creature, formula: 2 * strength, second_hand: true}
telekinetic_weight_limit: {of: creature, formula: 2 * intelligence, if: magic in every skill, second_hand: true, hidden: true}
throwing_weight_limit: {of: creature, name: Throws anything lighter than, formula: strength / 2}

# Wounds

damage_per_wound:
  of: creature
  formula: min(10 + floor(level / 3), 20)
  finally: max(it, 1)
  second_hand: true
  examples:
    ninth_level: {character: {advancement: {level: 9}}, expect: {damage_per_wound: 13}}
crippled_at:
  of: creature
  name: Wounds that cripple
  summary: "Half her Endurance, rounded {{ options.crippling }}."
  formula: max(if options.crippling == 'up' then ceil(endurance / 2) else floor(endurance / 2), min(endurance, 1))
  second_hand: true
  examples:
    rounded_down: {options: {crippling: down}, character: {attributes: {endurance: 5}}, expect: {crippled_at: 2}}
    rounded_up: {options: {crippling: up}, character: {attributes: {endurance: 5}}, expect: {crippled_at: 3}}
lost_at: {of: creature, name: Wounds that maim or kill, formula: endurance.score, second_hand: true, as_bonus: "{{ amount }} to the wounds that maim or kill her"}
passes_out_at: {of: creature, name: Wounds in all before passing out, formula: 4 * endurance, second_hand: true}
total_wounds: {of: creature, formula: sum(every location), hidden: true}
good_legs: {of: creature, formula: count(every location where bears_weight and not crippled), hidden: true}
crawls:
  of: creature
  formula: >-
    'crawling' in state.conditions
    or (good_legs <= 1 and good_legs < count(every location where bears_weight) and 'crawling' not in state.cleared)
  working: true
# Her legs would have her crawl, but for what the GM has cleared. She is then never slower than a crawl.
lamed:
  of: creature
  formula: >-
    count(every location where bears_weight and not crippled and it not in state.uncrippled)
    < min(count(every location where bears_weight), 2)
  working: true
main_part:
  of: creature
  name: Where an attack lands
  formula: (first(every location where vital and part != 'head') otherwise first(every location)).id
  working: true
healing_bonus: {of: creature, name: Wounds that a potion heals her, formula: 0, hidden: true}
rest_slowness: {of: creature, name: Time that a rest takes, formula: 1, hidden: true}
rest_bonus: {of: creature, name: Wounds healed by a rest, formula: 0, hidden: true}
natural_dt: {of: creature, name: Natural DT, formula: 0, labels: unlisted}
tolerated_rads: {of: creature, name: Radiation sickness that does her no harm, formula: 0, hidden: true}
# The rads at which her stage of sickness begins, or 0. One that the GM sets is the first stage.
radiation_stage:
  of: creature
  formula: >-
    if 'radiation sickness' in state.cleared then 0
    else last(tables.radiation_sickness where state.rads >= lowest and lowest > tolerated_rads).lowest
    otherwise (if 'radiation sickness' in state.conditions then tables.radiation_sickness[1].lowest else 0)
  working: true
fire_dt: {of: creature, name: DT against fire, formula: 0, hidden: true}
radiation_resistance: {of: creature, formula: 0, unit: "%", as_bonus: "{{ amount }}% radiation resistance", hidden: true}

# Load and movement

kit: {of: creature, formula: "[weapons, armour, gear, chems]", working: true}
kit_price: {of: creature, name: Price of her kit, formula: sum((each.price otherwise 0) * each.count for each in kit), unit: caps, hidden: true}
caps_to_spend:
  of: creature
  summary: Her starting caps, less the price of her kit. They are her caps until her file says otherwise.
  formula: floor(starting_caps - kit_price)
  hidden: true
  examples:
    a_hunter:
      hidden: true
      text: A hunting rifle at 150 and two healing potions at 25 leave 100 of her 300. They weigh 6 and 1.
      character: {weapons: [hunting_rifle], gear: [{id: healing_potion, count: 2}]}
      expect: {state.caps: 100, load: 7}

carry_limit:
  also_called: [Carry Weight, Carrying Capacity]
  of: creature
  formula: 100 + 10 * strength
  examples:
    overloaded:
      text: She carries 11 over her limit of 140, which begins a second ten, and so costs her 10 feet.
      character: {attributes: {strength: 4, agility: 8}, load: 151}
      expect: {carry_limit: 140, drag_limit: 700, ground_speed: 10}
drag_limit: {formula: 5 * carry_limit}
overload_penalty: {name: Speed lost to load, formula: "-5 * ceil(max(load - carry_limit, 0) / 10)", unit: feet, hidden: true}
sneak_load_penalty:
  labels: unlisted
  formula: >-
    if options.sneak_load == 'light' then -floor(max(load - quiet_load, 0) / 10)
    else -5 * ceil(max(load - quiet_load, 0) / 10)
  examples:
    light: {options: {sneak_load: light}, character: {load: 72}, expect: {sneak_load_penalty: -2, sneak.modifier: -2}}
    heavy: {options: {sneak_load: heavy}, character: {load: 72}, expect: {sneak_load_penalty: -15}}
    from_gear:
      hidden: true
      text: With no load written down, it is the weight of all that she carries.
      options: {sneak_load: light}
      character: {gear: [{name: Scrap, weight: 5, count: 10}], weapons: [{name: Rifle, skill: small_guns, damage: 3d10, weight: 10}]}
      expect: {load: 60, sneak_load_penalty: -1}
flight_load_penalty: {formula: "-floor(max(load - 100, 0))", second_hand: true, hidden: true}
ground_speed:
  also_called: [Speed, Movement]
  labels: unlisted
  of: creature
  summary: Two and a half feet for each point of Agility, rounded down to a multiple of 5.
  formula: 5 * floor(agility / 2)
  as_bonus: "{{ amount }} feet of ground speed"
  finally: if agility.current == 0 then 0 else max(if crawls then min(floor(it), 5) else floor(it), if lamed then 5 else 0)
  unit: feet an action
  second_hand: true
  examples:
    rounded_down: {character: {attributes: {agility: 7}}, expect: {ground_speed: 15, running_speed: 45}}
running_speed: {of: creature, formula: 3 * ground_speed, unit: feet a round, second_hand: true, labels: unlisted}
sneaking_speed: {of: creature, formula: floor(ground_speed / 2), finally: "if lamed then max(it, floor(min(ground_speed, 5) / 2)) else it", unit: feet an action, second_hand: true, hidden: true, as_bonus: "{{ amount }} feet of sneaking speed"}
flight_speed: {of: creature, formula: 5 * agility, finally: if agility.current == 0 then 0 else floor(it), if: flight in every skill, unit: feet an action, labels: unlisted}
dig_speed: {of: creature, formula: 5 * agility, finally: if agility.current == 0 then 0 else floor(it), if: dig in every skill, unit: feet an action, labels: unlisted}
swim_speed: {of: creature, unit: feet an action}

# Magic. A race gives those that have no formula here.

strain: {of: creature}
strain_refill_minutes: {of: creature, name: Minutes to regain a point of strain, formula: 60, finally: "max(it, 1)", if: strain is not none, second_hand: true, hidden: true}
spell_strain_modifier: {of: creature, name: Strain for each spell, formula: 0, hidden: true, as_bonus: "{{ amount }} strain for each spell"}
spell_strain_multiplier: {of: creature, name: Strain of her spells, formula: 1, hidden: true}
overglow_layers: {of: creature, formula: 3, second_hand: true, hidden: true}
burns_ingredients: {of: creature, name: Can pay strain with ingredients, formula: false, hidden: true}
hornless: {of: creature, formula: false, hidden: true}
starting_spells: {as_bonus: "{{ amount }} starting {{ if size == 1 then 'spell' else 'spells' }}"}
starting_recipes: {as_bonus: "{{ amount }} starting {{ if size == 1 then 'recipe' else 'recipes' }}"}
highest_spell_level: {}
highest_recipe_level: {}
known_spells: {of: creature, working: true}
known_recipes: {of: creature, working: true}
spell_damage_bonus: {of: creature, name: Spell damage, formula: 0, hidden: true, as_bonus: "{{ amount }} damage with spells"}
level_2_spells: {name: Most spells of level 2, formula: intelligence.score, if: "'alicorn' not in race.labels", second_hand: true, hidden: true}
level_3_spells: {name: Most spells of level 3, formula: floor(intelligence / 3), if: "'alicorn' not in race.labels", second_hand: true, hidden: true}
level_4_spells: {name: Most spells of level 4, formula: 1, second_hand: true, hidden: true}

# Flight

flight_rank: {formula: "first(every skill where id == 'flight').rank", working: true}
learnt_manoeuvres: {of: creature, working: true}
manoeuvres_allowed: {name: Manoeuvres, summary: One for each 10 ranks of Flight., formula: floor(flight_rank / 10), finally: floor(it), if: flight_rank is not none, second_hand: true}
level_2_manoeuvres: {name: Most manoeuvres of level 2, formula: agility.score, finally: floor(it), second_hand: true, hidden: true}
level_3_manoeuvres: {name: Most manoeuvres of level 3, formula: floor(agility / 3), finally: floor(it), second_hand: true, hidden: true}
level_4_manoeuvres: {name: Most manoeuvres of level 4, formula: 1, second_hand: true, hidden: true}
