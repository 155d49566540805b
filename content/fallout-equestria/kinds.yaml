attribute:
  name: Attribute
  icon: horseshoe
  colour: "#1f6391"
  of: creature
  values:
    score: {formula: "attributes[this]", text: "As bought, with every lasting bonus."}
    current:
      name: For now
      formula: max(score + state.temporary[this], 0)
      finally: max(it, 0)
      text: The score with passing changes, as from clothes, chems and radiation.
      as_bonus: "{{ amount }} {{ target }}"
      hidden: true
    target: {name: MFD 1, formula: 10 * current, finally: "max(it, 0)", text: &usual_target "The target of its rolls at the usual difficulty, which is MFD 1."}
    modifier: &modifier
      name: Roll
      formula: 0
      text: Added to the target after the MFD multiplies it.
      as_bonus: "{{ amount }} on {{ target }} rolls"
    steps: &steps
      formula: 0
      text: Rungs of the ladder by which its rolls are easier or harder.
      as_bonus: "{{ amount }} {{ if size == 1 then 'step' else 'steps' }} on {{ target }} rolls"
    fumbles: {name: Critical failure range, formula: 0, text: Added to its range of critical failures., hidden: true}

skill:
  name: Skill
  icon: gear-hammer
  colour: "#0f6468"
  card:
    subtitle: [attribute]
    badge: [rank]
    strip: [easy, usual, hard, harder, hardest]
    columns: [attribute, who]
    figures:
      who: {name: Who has it, text: "{{ if racial then 'Some races' else 'Everyone' }}", in_place_of: [racial]}
      easy: {name: MFD 1½, use: skill_roll, with: {character: holder, skill: this, mfd: 3/2}, text: &target "{{ roll.target }}"}
      usual: {name: MFD 1, use: skill_roll, with: {character: holder, skill: this}, text: *target}
      hard: {name: MFD ¾, use: skill_roll, with: {character: holder, skill: this, mfd: 3/4}, text: *target}
      harder: {name: MFD ½, use: skill_roll, with: {character: holder, skill: this, mfd: 1/2}, text: *target}
      hardest: {name: MFD ¼, use: skill_roll, with: {character: holder, skill: this, mfd: 1/4}, text: *target}
  of: creature
  present: not racial or has(this) or this in stated_skills
  values:
    rank: max(2 * attribute + floor(luck / 2) + 2, minimum_rank)
    target: {name: MFD 1, formula: rank + 5 * attribute.current, finally: "max(it, 0)", text: *usual_target}
    modifier: *modifier
    steps: *steps
    fumbles: {name: Critical failure range, formula: 0, text: Added to its range of critical failures., hidden: true}
  examples:
    unarmed:
      text: Endurance 6 and Luck 5 give an Unarmed rank of 16.
      source: The original's own example
      character: {attributes: {endurance: 6, luck: 5}}
      expect: {unarmed: 16}
    lowest:
      text: Scores of 1 would give 4, but no rank is under 5.
      source: The original's own example
      character: {attributes: {strength: 1, luck: 1}}
      expect: {melee: 5}

    target:
      text: A rank of 30 on an attribute of 6 gives a target of 60 at MFD 1.
      source: The original, the character sheet
      character: {attributes: {agility: 6, luck: 2}, tags: [sneak]}
      expect: {sneak: 30, sneak.target: 60}
    temporary:
      text: Losing a point of Agility for a while leaves her rank alone, and takes 5 off her target.
      character: {attributes: {agility: 6, luck: 2}, state: {temporary: {agility: -1}}}
      expect: {sneak: 15, sneak.target: 40, agility.target: 50}

race:
  name: Race
  icon: horseshoe
  colour: "#1b4570"
  card: {subtitle: [], badge: [], strip: [bonuses]}

hindrance:
  name: Hindrance
  icon: crown-of-thorns
  colour: "#a12b25"
  card:
    badge: [points]
    strip: [bonuses]
    figures: {points: {name: Pays}}

trait:
  name: Trait
  icon: star-four-points
  colour: "#8c2a5a"
  card: {badge: [cost], strip: [bonuses], columns: [cost]}

location:
  name: Hit location
  icon: targeted
  colour: "#7a3b2e"
  plural: Locations
  of: creature
  present: if own_locations is none then part in body.parts else this in own_locations
  values:
    wounds: {formula: "state.wounds[this]", text: The wounds that this part has taken.}
    dt:
      name: DT
      text: The best armour worn there, and her own hide.
      formula: (max(piece.dt for piece in worn_armour where this in covers) otherwise 0) + natural_dt
    condition:
      text: Sound, hurt, crippled, or at the last lost. To lose the head or the torso is fatal.
      formula: >-
        if wounds == 0 and not crippled then 'sound'
        else if wounds > 0 and wounds >= lost_at + extra_wounds then (if not vital then 'lost' else if state.knocked_out then 'knocked_out' else 'fatal')
        else if crippled then 'crippled'
        else 'hurt'
    extra_wounds:
      name: Extra wounds borne
      formula: 0
      text: Added to the wounds that cripple it and to those that destroy it.
      as_bonus: "{{ amount }} to the wounds that cripple or destroy her {{ target }}"
      hidden: true
    bears_weight: {formula: part == 'leg' and not (arm and body.upright), hidden: true}
    crippled:
      formula: this in state.crippled or (wounds > 0 and wounds >= crippled_at + extra_wounds and this not in state.uncrippled)
      hidden: true
    aim_steps: {name: Steps to hit it, formula: none, text: "How much easier it is to hit, if a stat block says.", hidden: true}
  examples:
    armour:
      hidden: true
      text: Only the best armour on a part counts.
      character: {armour: [{name: Barding, dt: 8, covers: [torso]}, {name: Coat, dt: 2, covers: [torso, head]}]}
      expect: {torso.dt: 8, head.dt: 2, left_foreleg.dt: 0}
    wounds:
      hidden: true
      text: With Endurance 5, two wounds cripple a part, and five take a leg or end a life.
      character: {attributes: {endurance: 5}, state: {wounds: {head: 1, torso: 5, left_foreleg: 2, right_foreleg: 5}}}
      expect: {head.condition: hurt, torso.condition: fatal, left_foreleg.condition: crippled, right_foreleg.condition: lost}
    arms:
      hidden: true
      text: A biped's crippled arms do not slow her.
      character: {body: biped, attributes: {agility: 8}, state: {wounds: {left_foreleg: 1, right_foreleg: 1}}}
      expect: {ground_speed: 20, sneak.steps: 0}

body: {name: Body plan, plural: Bodies, of: game, icon: horse-variant, colour: "#7a3b2e"}
called_shot:
  name: Called shot
  plural: Called shots
  of: game
  icon: on-target
  colour: "#7a3b2e"
  card:
    columns: [steps, deals]
    figures:
      deals: {name: Damage, if: count(strikes) > 0, text: "×{{ multiplier otherwise 1 }}", in_place_of: [multiplier]}
rule: {name: Rule, of: game, icon: book-open-variant, colour: "#2a6b30"}

weapon:
  name: Weapon
  of: creature
  icon: crossed-pistols
  colour: "#434b54"
  card:
    subtitle: [skill]
    badge: [to_hit, by_skill, price]
    strip: [damage, share, critical, increment, ap, shots]
    boxes: [magazine, count]
    columns: [deals, critical, ap, increment, delivery, splash, falloff, radius, ammo, holds, wt, price, reload, in_mouth]
    in_full: [qualities]
    also: natural_weapons
    figures:
      to_hit:
        name: To hit
        <<: &her_attack {use: attack, with: {attacker: holder, weapon: this}}
        text: "{{ roll.to_hit }}"
        because: to_hit
        in_place_of: [accuracy, accuracy_steps, price]
      # Where a fork has an attack of its own, or none.
      by_skill: {name: Skill, if: is_held and skill in every skill, text: "{{ skill.target }}"}
      damage:
        <<: *her_attack
        text: "{{ plus(roll.damage_dice, roll.flat_bonus) }}"
        in_place_of: [times_strength, extra_dice, extra_damage]
      share:
        name: Share dealt
        <<: *her_attack
        if: area and not as_stated
        text: "{{ roll.share.band.percent }}%{{ if roll.share.band.extra == 0 then '' else signed(roll.share.band.extra) }}"
      critical: {name: Crit., text: "×{{ critical }}", if: not area}
      ap: {<<: *her_attack, if: ap is not none, text: "{{ roll.ap }}"}
      shots: {<<: *her_attack, if: shots + extra_shots > 1, text: "{{ roll.burst }}"}
      # A bow's range in few letters, unless a fork has changed it.
      increment:
        name: Range
        if: >-
          not is_held and ((id == 'composite_bow' and increment == 5 * holder.strength.current)
          or (id == 'recurve_bow' and increment == 5 * floor(holder.strength.current / 2)))
        text: "5×{{ if id == 'composite_bow' then 'STR' else '½STR' }} feet"
      # The rulebook says what these two words mean, at the head of its weapons.
      delivery:
        name: Use
        if: >-
          area and used_up
          and (if increment is none then longest_range == 5 else increment == 5 * floor(holder.strength.current / 2))
        text: "{{ if longest_range == 5 then 'placed' else 'thrown' }}"
        in_place_of: [increment, longest_range, used_up]
      radius: {if: radius is not none, text: "{{ radius }} feet", in_place_of: [area]}
      deals:
        name: Damage
        text: "{{ damage }}{{ if times_strength is none then '' else ' + ' }}{{ times_strength otherwise '' }}{{ if times_strength is none then '' else '×STR' }}"
        in_place_of: [damage, times_strength]
      holds: {name: Shots/ mag., if: magazine is not none, text: "{{ shots }}/{{ magazine }}", in_place_of: [shots, magazine]}
      in_mouth: {name: Mouth, if: mouth, text: "{{ mouth }}", in_place_of: [mouth]}
      wt: {name: Wt, if: weight > 0, text: "{{ weight }}", in_place_of: [weight]}
      price: {name: Caps, text: "{{ price }}", if: price is not none}
      magazine: {name: Rounds, if: is_held and magazine is not none, text: "{{ magazine }}", ticked: magazine - loaded, in_place_of: [loaded]}

quality: {name: Weapon quality, plural: Qualities, of: game, icon: bullets, colour: "#434b54"}

armour:
  name: Armour
  plural: Armour
  of: creature
  active: not stowed and count > 0
  icon: vest
  colour: "#4f5b2a"
  card:
    subtitle: [class]
    badge: [dt]
    strip: [weight, price, bonuses]
    columns: [dt, covers, weight, caps]
    figures:
      covers:
        if: count(covers where part == 'leg') in [2, 4] and count(covers where arm) != 1
        text: >-
          {{ [covers where part not in ['leg', 'wings'], if 'wings' in covers.part then ['wings'] else [],
          if count(covers where part == 'leg') == 4 then 'legs' else if any(covers.arm) then 'forelegs' else 'hind legs'] }}
      caps: {if: price is not none, text: "{{ price }}", in_place_of: [price]}

item:
  name: Item
  plural: Gear
  of: creature
  icon: bag-personal
  colour: "#664632"
  card:
    if: note is not none or category not in [none, 'junk', if is_held then 'ammunition' else none]
    subtitle: [category]
    badge: [price]
    strip: [dose, potency, heals, healing, draws_rads, meals, rads, mounts, weight]
    boxes: [charges, carried]
    columns: [teaches, heals, meals, diet, rads, mounts, weight, price]
    figures:
      price: {name: Caps, text: "{{ price }}", if: price is not none}
      dose:
        name: Wounds healed
        in_place_of: [potency]
        if: potency is not none
        use: use_item
        with: {character: holder, item: this}
        text: "{{ potency }} × (d{{ roll.band.sides }} + {{ roll.band.plus }}){{ if holder.healing_bonus == 0 then '' else signed(holder.healing_bonus) }}"
      carried: {name: Used, if: is_held, text: "{{ count }}", in_place_of: [count]}

chem:
  name: Chem
  of: creature
  active: origin != 'carried'
  icon: pills
  colour: "#1d6f5c"
  card:
    if: not is_held or origin == 'carried' or this not in holder.chems.id
    subtitle: []
    badge: [price]
    strip: [duration, chance, weight, bonuses]
    columns: [duration, addicts_to, chance, weight, price]
    boxes: [count]
    figures:
      price: {name: Caps, text: "{{ price }}", if: price is not none}
      count: {if: is_held and origin == 'carried', text: "{{ count }}", name: Doses}

habit:
  name: Addiction
  plural: Addictions
  of: creature
  active: in_withdrawal
  icon: syringe
  colour: "#a12b25"
  card:
    subtitle: [when]
    strip: [bonuses]
    columns: []
    figures: {when: in withdrawal}

cybernetic: {name: Cybernetic, of: creature, icon: robot-arm, colour: "#1f6391"}

stat_block:
  name: Creature
  plural: Creatures
  of: opponent
  icon: pawprint
  colour: "#a34d0a"
  card:
    subtitle: [family]
    badge: [challenge]
    strip: []
    figures: {challenge: {name: Level}}

perk:
  name: Perk
  icon: medal
  colour: "#6f6212"
  card: {badge: [from_level], strip: [bonuses]}
  requires:
    level: {that: holder.level >= from_level, text: "level {{ from_level }}"}

# A spell or a recipe of level 0 or 1 can be had at creation, whatever its level is otherwise.
# A position among those of its level is its place in her list, or the next place if she does not have it yet.

spell:
  name: Spell
  icon: crystal-wand
  colour: "#5c3a8c"
  card:
    subtitle: [level]
    badge: [strain]
    strip: [to_cast, damage, ap, ignores_dt]
    in_full: [qualities]
    figures:
      to_cast: {name: Target, use: cast_spell, with: {character: holder, spell: this}, text: "{{ roll.target }}"}
      strain: {use: cast_spell, with: {character: holder, spell: this}, if: strain is not none and holder.strain is not none, text: "{{ roll.strain_cost }}"}
      damage:
        use: aim_spell
        with: {character: holder, spell: this}
        if: damage is not none
        text: "{{ plus(damage, roll.flat_bonus) }}"
        in_place_of: [damage_bonus]
  requires:
    horn: {that: "'unicorn_magic' in race.labels or starting_spells is not none", text: a race that casts spells}
    level: {that: "holder.level >= from_level or (origin == 'starting' and level <= 1)", text: "level {{ from_level }}"}
    within_reach: {that: level <= (highest_spell_level otherwise level), text: "a caster who can learn spells of level {{ level }}"}
    room:
      that: >-
        position(this, [known_spells where level == this.level and origin != 'granted', this])
        <= ([none, none, level_2_spells, level_3_spells, level_4_spells][level + 1] otherwise 1000)
      text: room for one more spell of level {{ level }}

recipe:
  name: Recipe
  icon: bubbling-potion
  colour: "#2d6a4f"
  card: {subtitle: [schools], badge: [level], strip: [usage, rarity]}
  requires:
    lore: {that: "starting_recipes is not none or 'zebra_magic' in (held trait).id", text: zebra magic}
    level: {that: "holder.level >= from_level or (origin == 'starting' and level <= 1)", text: "level {{ from_level }}"}
    within_reach: {that: level <= (highest_recipe_level otherwise level), text: "a maker who can learn recipes of level {{ level }}"}

manoeuvre:
  name: Manoeuvre
  icon: feathered-wing
  colour: "#1f6391"
  card:
    subtitle: [use]
    badge: [level]
    strip: [to_fly, mfd, actions]
    figures:
      to_fly: {name: Target, if: mfd is not none, use: fly_manoeuvre, with: {character: holder, manoeuvre: this}, text: "{{ roll.target }}"}
  requires:
    rank: {that: flight_rank is not none and flight_rank >= ranks_per_manoeuvre_level * level, text: "Flight {{ ranks_per_manoeuvre_level * level }}"}
    known:
      that: level == 0 or flight_rank is none or position(this, [manoeuvres where level > 0, this]) <= manoeuvres_allowed
      text: more ranks in Flight, for one more manoeuvre
    room:
      that: >-
        position(this, [manoeuvres where level == this.level, this])
        <= ([none, none, level_2_manoeuvres, level_3_manoeuvres, level_4_manoeuvres][level + 1] otherwise 1000)
      text: room for one more manoeuvre of level {{ level }}
