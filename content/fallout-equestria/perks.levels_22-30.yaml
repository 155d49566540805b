# The perks that open at levels 22 to 30.

deep_sleep:
  name: Deep Sleep
  summary: She heals twice as fast when she sleeps in a bed.
  icon: bed-empty
  second_hand: true
  from_level: 22
  effects:
    abed: {target: rest_bonus, add: 1, when: in a bed, text: "Eight hours in a bed heal 2 wounds at each location, not 1"}

implant_enhancement:
  name: Implant Enhancement
  summary: Her implants can do more than they did.
  icon: chip
  second_hand: true
  from_level: 22
  needs: The Implanted trait, or its like from a quest.
  text: She and the GM agree on a new function for one or more of them. For some implants, the GM may let her take this again.

irradiated_beauty:
  name: Irradiated Beauty
  summary: She sheds 100 rads whenever she sleeps.
  icon: mirror-variant
  second_hand: true
  from_level: 22
  requires:
    endurance: {that: endurance >= 8, text: Endurance 8}

laser_commander:
  name: Laser Commander
  summary: She is a master of energy weapons.
  icon: laser-blast
  second_hand: true
  from_level: 22
  requires:
    energy_weapons: {that: energy_weapons >= 90, text: Energy Weapons 90}
  effects:
    focused:
      target: (usable_weapons where skill is energy_weapons or (skill is big_guns and ('laser' in labels or 'plasma' in labels))).extra_damage
      add: 5
      text: +5 damage with energy weapons
    searing: {target: critical_bonus, add: 10, rolls: accuracy, when: with an energy weapon, text: Her critical range is 10 wider with an energy weapon}

magic_penetration:
  name: Magic Penetration
  summary: Her spells go through armour.
  icon: supersonic-arrow
  second_hand: true
  from_level: 22
  requires:
    caster: {that: has(magic), text: the Magic skill}
  effects:
    keen: {target: (held spell where damage is not none).ignores_dt, add: 5, text: Her spells ignore 5 more DT}
    keener:
      target: (held spell where damage is not none).ignores_dt
      add: 10
      when: if the spell ignores none by itself
      text: A spell that ignores no DT by itself ignores another 10, for 15 in all

radical_chemist:
  name: Radical Chemist
  summary: "She can make Sparkle Cola: Rad."
  icon: bottle-soda-classic
  second_hand: true
  from_level: 22
  requires:
    science: {that: science >= 70, text: Science 70}
  text: Each bottle takes 5 of plain Sparkle Cola, and Science at MFD 1.

scent:
  summary: She tracks and identifies things by smell.
  icon: wolf-head
  second_hand: true
  from_level: 22
  requires:
    nose:
      that: (perception >= 7 and (endurance >= 7 or intelligence >= 7)) or has(hellhound) or has(sand_dog)
      text: Perception 7 and either Endurance 7 or Intelligence 7, or else to be a hellhound or a sand dog
  text: Upwind she gains nothing.
  effects:
    still_air: {target: [perception.modifier, explosives.modifier, survival.modifier, science.modifier], add: 5, when: to detect or analyse in still air}
    downwind: {target: [perception.modifier, explosives.modifier, survival.modifier, science.modifier], add: 10, when: to detect or analyse from downwind}

scribe:
  summary: She makes ruined books fit to write in.
  icon: quill-ink
  second_hand: true
  from_level: 22
  requires:
    intelligence: {that: intelligence >= 7, text: Intelligence 7}
  text: A day's work turns one into a blank book or magazine, to sell or to copy another into. What it said before is lost.

spray_n_pray:
  name: Spray n' Pray
  summary: An ally that she hits by accident takes a quarter of the damage, even from a blast.
  icon: bullets
  second_hand: true
  from_level: 22

karmic_channeling:
  name: Karmic Channeling
  summary: Her karma bends the magic around her.
  icon: doubled
  second_hand: true
  from_level: 24
  requires:
    marked: {that: abs(karma) > 100, text: karma above 100 or below −100}
  text: >-
    Her aura reaches 5 feet, and 5 more for each 100 of her karma, good or bad. It touches all who have strain, friend or foe. It
    lapses while her karma is less than 100 from 0.
  effects:
    serene:
      target: strain_refill_minutes
      add: -5 * floor(karma / 100)
      if: karma >= 100
      text: Out of combat, each 100 of good karma takes 5 minutes off the time to regain a point of strain
    shared:
      target: strain_refill_minutes
      add: -5 * floor(karma / 100)
      if: karma >= 100
      reach: allies
      when: within the aura
      text: Others in her aura regain strain as much faster
    oppressive:
      target: spell_strain_modifier
      add: floor(-karma / 100)
      if: karma <= -100
      reach: allies
      when: within the aura
      text: Each 100 of bad karma adds 1 to the strain of others' spells in her aura

karmic_balance:
  name: Karmic Balance
  summary: Her slate is wiped clean.
  icon: yin-yang
  second_hand: true
  from_level: 24
  effects:
    reset: {target: karma, set: 0, stage: training, text: Her karma becomes 0 when she takes it}

no_weaknesses:
  name: No Weaknesses
  summary: She has made up for her failings.
  icon: tower
  second_hand: true
  from_level: 24
  effects:
    rounded_out: {target: every attribute, at_least: 5, stage: training}
  examples:
    worked:
      hidden: true
      text: Strength 2 and Luck 1 rise to 5, for a Melee rank of 14. Agility 8 stays.
      character:
        attributes: {strength: 2, agility: 8, luck: 1}
        advancement: {level: 24, perks: [{id: no_weaknesses}]}
      expect: {strength: 5, agility: 8, melee: 14}

ray_of_sunshine:
  name: Ray of Sunshine
  summary: She turns very good overnight.
  icon: explosive-materials
  second_hand: true
  from_level: 24
  effects:
    reset: {target: karma, set: 500, stage: training, text: Her karma becomes 500 when she takes it}

road_to_nightmare:
  name: Road to Nightmare
  summary: She turns very evil overnight.
  icon: monster-skull
  second_hand: true
  from_level: 24
  effects:
    reset: {target: karma, set: -500, stage: training, text: Her karma becomes −500 when she takes it}

cooler_under_fire:
  name: Cooler Under Fire
  also_called: [Nerves of Steel]
  summary: Her SATS pool refills faster.
  icon: frostfire
  second_hand: true
  from_level: 26
  requires:
    agility: {that: agility >= 7, text: Agility 7}
  bonuses: {sats_refill: 10}

cyberpony_perk:
  name: Cyberpony
  summary: She has been rebuilt with machine parts.
  icon: robot-arm
  second_hand: true
  from_level: 26
  needs: A reason in her story.
  text: It opens the way to implants and further cybernetics. A few poisons get past the bonus.
  bonuses: {natural_dt: 3, fire_dt: 10, radiation_resistance: 10}
  effects:
    filters: {target: roll_modifier, add: 10, rolls: poison}

forged_in_the_hoof:
  name: Forged in the Hoof
  summary: Enervation deals her only three quarters of its damage.
  icon: forging
  second_hand: true
  from_level: 26
  needs: To have been badly hurt by enervation.
  text: Healing supplies that she carries take twice as long to spoil. If she is an alicorn, weak enervation no longer troubles her mind.

gladiator_pony:
  name: Gladiator Pony
  summary: Her blows come thick and fast.
  icon: trident
  second_hand: true
  from_level: 26
  requires:
    unarmed: {that: unarmed >= 70, text: Unarmed 70}
  effects:
    flurry: {target: (usable_weapons where skill is unarmed).ap, add: -5, text: −5 AP for an Unarmed attack}

monster_hunter:
  name: Monster Hunter
  summary: She goes after the biggest mutants.
  icon: skull-trophy
  second_hand: true
  from_level: 26
  needs: A reason in her story.
  effects:
    big_game: {target: damage_bonus, add: 10, when: against a mutant that is bigger than an alicorn}
    inured: {target: endurance.modifier, add: 10, rolls: poison}

rad_tolerance:
  name: Rad Tolerance
  summary: Radiation gives her no penalty until she has 400 rads.
  icon: radioactive
  second_hand: true
  from_level: 26
  requires:
    endurance: {that: endurance >= 7, text: Endurance 7}
  effects:
    tolerance: {target: tolerated_rads, set: "tables.radiation_sickness[1].lowest", text: minor radiation sickness takes nothing from her}

ricochet:
  summary: She bounces grenades, and other slow missiles, onto her target.
  icon: boomerang
  second_hand: true
  from_level: 26
  requires:
    big_guns_or_explosives: {that: big_guns >= 70 or explosives >= 70, text: Big Guns or Explosives 70}
  text: >-
    A shot can bounce off the scenery, or off one foe. She rolls to hit that, and then again for the target, which has to lie
    between 5 feet and half a range increment from it. A foe that a grenade bounces off takes half of a direct hit's damage,
    nonlethal if she likes. After a critical failure the grenade is a dud, and deals 1d4 + STR, with STR multiplied by her
    Explosives or Big Guns rank as in close combat. A missile that does not explode deals a Rock's damage to the target, and half
    of that at the bounce.

talon_of_fear:
  name: Talon of Fear
  summary: Her claws are venomous.
  icon: bird-claw
  second_hand: true
  from_level: 26
  requires:
    unarmed: {that: unarmed >= 70, text: Unarmed 70}
  needs: Claws, as a natural weapon.
  text: >-
    A foe that she claws rolls END at MFD 3/4. On a failure, its head and torso take 1 wound each round, until it is cured or
    passes out. Left out cold with no treatment, it is dead in 12 hours at most.

zebra_augmented_perk:
  name: Zebra Augmented
  summary: She has willingly drunk the zebras' hardening potion.
  icon: zebra-shield
  second_hand: true
  from_level: 26
  requires:
    all_flesh:
      that: not has([cyberpony, cyberpony_perk, implanted]) and count(held cybernetic) == 0
      text: no cybernetics, whether from Cyberpony, Implanted or surgery
  needs: A reason in her story.
  text: Her body forces out any implant or prosthesis, which may kill her. A few poisons get past the bonus.
  grants: [zebra_augmented]

cool_mares_dont_look_at_explosions:
  name: Cool Mares Don't Look at Explosions
  summary: She strolls out of a blast.
  icon: sunglasses
  second_hand: true
  from_level: 28
  requires:
    explosives: {that: explosives >= 80, text: Explosives 80}
  text: >-
    If she has an action left, she may spend it to move away from an explosion before it harms her. She takes the damage for the
    distance that she reaches, and none outside the radius. It is no help against a direct hit, or against spells and other area
    damage that is not from an explosive.

made_of_stubbornium:
  name: Made of Stubbornium
  summary: Crippling her only makes her tougher.
  icon: donkey
  second_hand: true
  from_level: 28
  requires:
    endurance: {that: endurance >= 8, text: Endurance 8}
  excludes: [crippled]
  text: Each crippled location heals 1 wound an hour, until it is crippled no more.
  effects:
    stubborn: {target: natural_dt, add: 6, if: count(every location where crippled) > 0, text: +6 DT while any of her locations is crippled}

party_hard:
  name: Party Hard!
  summary: Alcohol never addicts her.
  icon: beer
  second_hand: true
  from_level: 28
  effects:
    seasoned: {target: roll_modifier, add: 20, rolls: addiction, when: against Party Time Mint-als}

rad_absorption:
  name: Rad Absorption
  summary: She sheds 100 rads each half hour.
  icon: radioactive-circle
  second_hand: true
  from_level: 28
  requires:
    endurance: {that: endurance >= 7, text: Endurance 7}

silent_death:
  name: Silent Death
  summary: A soundless sneak attack of hers is twice as deadly.
  icon: cloak-and-dagger
  second_hand: true
  from_level: 28
  requires:
    sneak: {that: sneak >= 80, text: Sneak 80}
  text: The attack has to make no noise at all, or come from a silenced weapon. A suppressed one will not do.
  effects:
    doubled: {target: usable_weapons.critical, multiply: 2, when: on a silent sneak attack, labels: silent_attack, text: Its critical multiplier is doubled}
    lowest: {target: usable_weapons.critical, at_least: 4, when: on a silent sneak attack, labels: silent_attack, text: That comes to at least ×4}
    highest: {target: usable_weapons.critical, at_most: 15, when: on a silent sneak attack, labels: silent_attack, text: It never passes ×15}

tunnel_canter:
  name: Tunnel Canter
  summary: She sneaks at a brisk pace.
  icon: tunnel
  second_hand: true
  from_level: 28
  requires:
    agility: {that: agility >= 8, text: Agility 8}
  text: It adds to Silent Gallop, and lifts no penalty to her speed.
  effects:
    scurry:
      target: sneaking_speed
      add: 5
      if: count(worn_armour where class in ['medium', 'heavy']) == 0
      text: Unless she is in medium or heavy armour, she sneaks 5 feet further in an action

almost_perfect:
  name: Almost Perfect
  summary: She excels at everything.
  icon: diamond
  second_hand: true
  from_level: 30
  effects:
    peerless: {target: every attribute, at_least: 9, stage: training}

burden_to_bear:
  name: Burden to Bear
  summary: She shoulders still more.
  icon: mine-wagon
  second_hand: true
  from_level: 30
  requires:
    strength: {that: strength >= 6, text: Strength 6}
    endurance: {that: endurance >= 6, text: Endurance 6}
  bonuses: {carry_limit: 50}

in_broad_daylight:
  name: In Broad Daylight
  summary: Light, her own or any other, gives her no penalty to Sneak, even when she steals.
  icon: lantern-flame
  second_hand: true
  from_level: 30

certified_pipbuck_technician:
  name: Certified Pipbuck Technician
  summary: Stable-Tec's machines hold no secrets from her.
  icon: watch
  second_hand: true
  from_level: 30
  requires:
    intelligence: {that: intelligence >= 8, text: Intelligence 8}
  text: >-
    She has an administrator's access to its terminals, robots and other computers. She needs no working spell matrix to get into
    a PipBuck or the like and restore it. Wrecked or switched-off robots more often yield her something of use.

ka_pwing:
  name: Ka-Pwing!
  summary: She turns bullets aside.
  icon: divert
  second_hand: true
  from_level: 30
  requires:
    small_guns_or_big_guns: {that: small_guns >= 80 or big_guns >= 80, text: Small Guns or Big Guns 80}
  text: >-
    Her player has six seconds from the call of a hit to say "Ka-Pwing!" or the like, live and aloud, once for each bullet. Each
    one so answered does no harm, if she knew that the shot was coming. Arrows, bolts, slugs and other rounds that stay in one
    piece can be turned. Shot, flechettes, anti-personnel rounds, magic, energy weapons, close attacks and area damage cannot.

mana_void:
  name: Mana Void
  summary: Magic weakens around her, hers included.
  icon: slash-ring
  second_hand: true
  from_level: 30
  text: >-
    Ordinary energy weapons cannot disintegrate her, and a spell aimed at her gains nothing from overglow. Her own spells deal one
    die less. Potions and talismans work as usual, as do most artefacts that pass no power to or from her.
  effects:
    dampened:
      target: (usable_weapons where skill is energy_weapons or (skill is big_guns and ('laser' in labels or 'plasma' in labels))).extra_dice
      add: -1
      text: Her energy weapons deal one die less
    void: {target: natural_dt, add: 5, when: against magic and energy weapons}
    uncanny: {target: speechcraft.modifier, add: -5, when: with unicorns and alicorns}

magical_anomaly:
  name: Magical Anomaly
  summary: On the brink of death, she explodes.
  icon: implosion
  second_hand: true
  from_level: 30
  text: >-
    When damage leaves her head or torso one wound short of fatal, a balefire egg's blast goes off where she stands. It spares
    her, but not friends, foes or gear.

too_awesome_to_die:
  name: Too Awesome To Die
  summary: Nothing but old age can kill her.
  icon: ankh
  second_hand: true
  from_level: 30
  requires:
    endurance_or_luck: {that: endurance >= 10 or luck >= 10, text: Endurance or Luck 10}
    legend: {that: abs(karma) > 500, text: karma above 500 or below −500}
  needs: No more than half of the party to have it.
  text: What would kill her knocks her out. She can still be maimed, mutated or harmed in any other way.
