# The perks that open at levels 8 to 12.

acrophobia:
  summary: She is weaker aloft, and tougher with earth under her hooves.
  icon: mountains
  second_hand: true
  from_level: 8
  needs: A reason in her story, such as a Phobia of heights.
  text: It takes the place of any Phobia of heights, and of the fear penalties from it.
  effects:
    grounded_endurance: {target: endurance.current, add: 1, when: on the ground or below it, labels: on_the_ground}
    grounded_dt: {target: natural_dt, add: 5, when: on the ground or below it, labels: on_the_ground}
    aloft_endurance: {target: endurance.current, add: -1, when: more than 20 feet up, labels: aloft}
    aloft_dt: {target: natural_dt, add: -5, when: more than 20 feet up, labels: aloft}

cannibal_perk:
  name: Cannibal
  summary: She will eat her own kind, though she has no craving to.
  icon: bone-bite
  second_hand: true
  from_level: 8
  requires:
    survival_or_endurance: {that: survival >= 45 or endurance >= 6, text: Survival 45 or Endurance 6}
  text: >-
    A dead foe of her own species heals 3 wounds, wherever she likes. Other species heal nothing. Each such meal costs 1 karma,
    and anyone but a cannibal who learns of it attacks her when they meet.

commando:
  summary: She is a fine shot with long guns and heavy ones.
  icon: mp5
  second_hand: true
  from_level: 8
  text: She needs no battle saddle for it. A gun never gains from both this and Gunslinger.
  effects:
    aim:
      target: >-
        (usable_weapons where skill in [small_guns, energy_weapons, big_guns] and (not mouth or (not has(gunslinger) and ('rifle'
        in labels or 'shotgun' in labels)))).sats_accuracy
      add: 10
      text: +10 to hit in SATS with a rifle, a shotgun or any gun that is not mouth-wieldable

cowpony:
  summary: She favours the weapons of the frontier.
  icon: fedora
  second_hand: true
  from_level: 8
  requires:
    small_guns: {that: small_guns >= 45, text: Small Guns 45}
    melee: {that: melee >= 45, text: Melee 45}
  effects:
    frontier:
      target: >-
        (usable_weapons where 'revolver' in labels or it.id in ['knife', 'combat_knife', 'pony_knife', 'starmetal_knife',
        'switchblade', 'hatchet', 'dynamite', 'long_fuse_dynamite', 'lever_action_rifle', 'lever_action_shotgun']).extra_damage
      add: 5
      text: +5 damage with a revolver, a knife, a hatchet, dynamite, the Lever Action Rifle or the Lever Action Shotgun
    other_frontier: {target: damage_bonus, add: 5, when: "with any other knife, or other lever-action gun that is mouth-wieldable"}

grunt:
  summary: She is drilled in the Equestrian army's weapons.
  icon: chevron-triple-up
  second_hand: true
  from_level: 8
  requires:
    small_guns: {that: small_guns >= 45, text: Small Guns 45}
    explosives: {that: explosives >= 45, text: Explosives 45}
  effects:
    drill:
      target: >-
        (usable_weapons where it.id in ['combat_knife', 'grenade_rifle', 'grenade_launcher', 'machine_grenade_launcher',
        'service_rifle', 'marksman_carbine', 'assault_carbine', 'ironshod_automatic_rifle', 'light_machine_gun',
        'canterlot_typewriter', 'smg_9mm', 'pistol_9mm']).extra_damage
      add: 5
      text: >-
        +5 damage with the Combat Knife, any rifle or launcher for grenades, the Service Rifle, the Marksman Carbine, the Assault
        Carbine, the PAW, the IAR, the Canterlot Typewriter, the 9mm SMG or the 9mm Pistol
    other_issue: {target: damage_bonus, add: 5, when: with any other standard army weapon}

impartial_mediation:
  name: Impartial Mediation
  summary: She is trusted because she takes no side.
  icon: scale-balance
  second_hand: true
  from_level: 8
  requires:
    charisma: {that: charisma >= 5, text: Charisma 5}
  effects:
    neutral:
      target: speechcraft.modifier
      add: 15
      if: abs(karma) <= 25
      text: +15 on Speechcraft rolls while her karma is within 25 of 0, which for her counts as neutral

large_scale:
  name: Large Scale
  summary: Her size makes light work of big guns.
  icon: elephant
  second_hand: true
  from_level: 8
  requires:
    large: {that: has(large), text: Large}
  effects:
    firing: {target: (usable_weapons where skill is big_guns).ap, add: -10, text: Firing a big gun costs 10 AP less}
    reloading:
      target: (usable_weapons where skill is big_guns and reload is not none).reload_ap
      add: -5
      if: not has(dash_speed_reload)
      text: reloading one costs 5 AP less, unless another perk cuts that cost already

light_trot:
  name: Light Trot
  summary: She never springs a floor trap by accident.
  icon: feather
  second_hand: true
  from_level: 8
  requires:
    perception: {that: perception >= 6, text: Perception 6}
    agility: {that: agility >= 6, text: Agility 6}

living_anatomy:
  name: Living Anatomy
  summary: She reads a body at a glance.
  icon: lungs
  second_hand: true
  from_level: 8
  requires:
    medicine: {that: medicine >= 70, text: Medicine 70}
  text: A Medicine roll at MFD 1 tells her a foe's DT, and just how hurt the foe is.
  effects:
    vitals: {target: damage_bonus, add: 3, when: "against equines, and ghouls that are not feral"}

organizer:
  also_called: [Pack Pony]
  summary: She packs so well that anything of weight 2 or under counts for half.
  icon: bag-personal
  second_hand: true
  from_level: 8
  requires:
    intelligence: {that: intelligence >= 5, text: Intelligence 5}
    mercantile: {that: mercantile >= 70, text: Mercantile 70}

quick_draw:
  name: Quick Draw
  summary: It takes her no action to draw a weapon or to put one away.
  icon: duel
  second_hand: true
  from_level: 8
  requires:
    agility: {that: agility >= 5, text: Agility 5}

rad_resistance:
  name: Rad Resistance
  summary: Less of the glow gets into her.
  icon: radioactive-off
  second_hand: true
  from_level: 8
  requires:
    endurance: {that: endurance >= 5, text: Endurance 5}
  bonuses: {radiation_resistance: 20}

scrounger:
  summary: Scavenging turns up far more ammunition for her, though not always of a sort that she can use.
  icon: ammo-bag
  second_hand: true
  from_level: 8
  requires:
    luck: {that: luck >= 5, text: Luck 5}

size_matters:
  name: Size Matters
  summary: She does best with the heaviest weapons.
  icon: cannon-shot
  second_hand: true
  from_level: 8
  requires:
    endurance: {that: endurance >= 5, text: Endurance 5}
  effects:
    heft: {target: (usable_weapons where weight >= 15).extra_damage, add: 5, text: +5 damage with a weapon whose listed weight is at least 15}

sneering_imperialist:
  name: Sneering Imperialist
  summary: She has only scorn for tribals and raiders.
  icon: crown
  second_hand: true
  from_level: 8
  excludes: [tribal]
  effects:
    scorn: {target: damage_bonus, add: 5, when: against tribals and raiders}
    scornful_aim: {target: roll_modifier, add: 5, rolls: sats, when: to hit tribals and raiders}

the_stare:
  name: The Stare
  also_called: [Terrifying Presence]
  summary: One look from her sends others running.
  icon: burning-eye
  second_hand: true
  from_level: 8
  levels: 3
  requires:
    charisma_or_speechcraft: {that: charisma >= 6 or speechcraft >= 70, text: Charisma 6 or Speechcraft 70}
    again: {that: level == 1 or holder.level >= from_level + 4 * (level - 1), text: "level 12 to take it a second time, and level 16 for a third"}
  text: >-
    She meets the eyes of someone who is not hostile, and they make opposed Speechcraft rolls. The side with the most fearsome
    weapon has +10, Mirrored Sunglasses or Authority Glasses give +5, and karma may count. When the gaze ends, a cowed target
    flees unless it passes a fear roll at MFD 3/4. She can hold up to CHA/2 targets at once, but nobody who has taken this perk as
    often as she has.
  effects:
    glare: {target: speechcraft.modifier, add: 5 * level, when: to stare someone down, text: "{{ amount }} on her Speechcraft roll to stare someone down"}
  abilities:
    stare_at_foes: {name: Taken twice, text: It works on the hostile too., if: level >= 2}
    freezing_stare: {name: Taken three times, text: A cowed target is paralysed until the gaze ends., if: level >= 3}

stonewall:
  summary: Nothing knocks her down in a fight, unless she is paralysed.
  icon: wall
  second_hand: true
  from_level: 8
  requires:
    strength: {that: strength >= 6, text: Strength 6}
    endurance: {that: endurance >= 6, text: Endurance 6}
    unarmed_or_melee: {that: unarmed >= 65 or melee >= 65, text: Unarmed or Melee 65}
  effects:
    braced: {target: natural_dt, add: 5, when: against Melee and Unarmed attacks}

strong_back:
  name: Strong Back
  summary: She hauls more before it slows her.
  icon: weight
  second_hand: true
  from_level: 8
  requires:
    sturdy: {that: (strength >= 5 and endurance >= 5) or has(large), text: "Strength 5 and Endurance 5, or else Large"}
  bonuses: {carry_limit: 50}
  examples:
    worked:
      hidden: true
      text: Strength 5 gives a limit of 150, and the perk makes it 200.
      character:
        attributes: {strength: 5, endurance: 5}
        advancement: {level: 8, perks: [{id: strong_back}]}
      expect: {carry_limit: 200}

super_slam:
  name: Super Slam
  summary: Her blows knock foes off their hooves.
  icon: hammer-drop
  second_hand: true
  from_level: 8
  requires:
    strength: {that: strength >= 6, text: Strength 6}
    melee_or_unarmed: {that: melee >= 45 or unarmed >= 45, text: Melee or Unarmed 45}
  text: A Melee or Unarmed hit knocks down 15% of the time. That is 30% with a weapon that weighs more than 3, or with hooves in power armour.

tribal_wisdom:
  name: Tribal Wisdom
  summary: Her tribe taught her to live among mutant beasts.
  icon: desert-skull
  second_hand: true
  from_level: 8
  requires:
    tribal: {that: has(tribal), text: Tribal}
  text: Damage that a mutated animal deals to her limbs is halved before wounds are counted. Eating mutated insects never poisons or infects her.
  effects:
    inured: {target: endurance.modifier, add: 10, rolls: poison}

whining_presence:
  name: Whining Presence
  summary: She complains until her foes give up.
  icon: emoticon-cry
  second_hand: true
  from_level: 8
  requires:
    charisma_or_speechcraft: {that: charisma >= 6 or speechcraft >= 70, text: Charisma 6 or Speechcraft 70}
  excludes: [prideful]
  text: She can get out of a fight with any foe that thinks. Each time, her standing falls with the factions linked to that foe.

and_stay_back:
  name: And Stay Back!
  summary: Her shotgun hurls foes away.
  icon: splash
  second_hand: true
  from_level: 10
  requires:
    small_guns: {that: small_guns >= 70, text: Small Guns 70}
  text: >-
    A shotgun hit in the first range increment drives its target back 10 feet. If a wall stops that short, each 5 feet left over
    adds 5 damage. At a drop, the target falls unless it passes AGI at MFD 1.

animal_friend:
  name: Animal Friend
  summary: Animals leave her alone, unless she provokes them.
  icon: pawprint
  second_hand: true
  from_level: 10
  levels: 2
  requires:
    charisma: {that: charisma >= 6, text: Charisma 6}
  grants: [{id: animal_companion, if: level >= 2}]
  abilities:
    befriend:
      name: Taken twice
      if: level >= 2
      text: >-
        The GM brings in her companion within two game nights, and she can befriend another if it dies. Animals also
        spare the party members near her, unless they are the companion's natural predators.

dealers_call:
  name: Dealer's Call
  summary: The Dealer sometimes comes to kill a foe that she has wounded in SATS.
  icon: spades-card
  second_hand: true
  from_level: 10
  requires:
    luck: {that: luck >= 6, text: Luck 6}
  text: The GM sets the chance by her Luck, and rolls for it.

dressed_for_success:
  name: Dressed for Success
  summary: She is always well turned out.
  icon: bow-tie
  second_hand: true
  from_level: 10
  requires:
    charisma: {that: charisma >= 6, text: Charisma 6}
  effects:
    smart: {target: charisma.current, add: 1, when: "in peaceful dealings, if all she wears is clothing or tailored light barding"}

eternitys_loophole:
  name: Eternity's Loophole
  summary: She hardly ages, but she stops growing at level 20.
  icon: infinity
  second_hand: true
  from_level: 10
  needs: To be under level 20 when she takes it.
  text: She gains no new addictions, and chems last double their time in her. Levels after 20 give her no perk.
  effects:
    arrested: {target: free_ranks, add: "-max(holder.level - 20, 0) * skill_points_per_level", text: Levels after 20 give her no skill points}
  examples:
    worked:
      hidden: true
      text: Intelligence 4 gives 12 points a level. At level 23 she has them for only 19 levels.
      character:
        attributes: {intelligence: 4}
        advancement: {level: 23, perks: [{id: eternitys_loophole}]}
      expect: {skill_points_left: 228}

fight_the_power:
  name: Fight the Power!
  summary: She is at her best against soldiers.
  icon: cracked-helm
  second_hand: true
  from_level: 10
  text: A soldier is any foe in power armour, Equestrian Combat Armor or Zebra Legionnaire armour.
  effects:
    defiance: {target: natural_dt, add: 2, when: against a soldier}
    weak_spots: {target: critical_bonus, add: 5, rolls: accuracy, when: against a soldier, text: Her critical range is 5 wider when she attacks a soldier}

mare_do_well:
  name: Mare Do Well
  summary: Mare Do Well sometimes comes to knock out a foe that she attacks in SATS.
  icon: domino-mask
  second_hand: true
  from_level: 10
  requires:
    luck: {that: luck >= 6, text: Luck 6}
  text: The GM sets the chance by her Luck, and rolls for it.

math_wrath:
  name: Math Wrath
  summary: Anything that would cost her at least 20 AP costs 5 less.
  icon: abacus
  second_hand: true
  from_level: 10
  requires:
    science: {that: science >= 70, text: Science 70}
  effects:
    optimised: {target: [usable_weapons.ap, (held spell).ap], add: -5, when: if it would cost at least 20 AP, text: "−5 AP for such an attack or spell"}

missus_sandmare:
  name: Missus Sandmare
  summary: She kills sleepers with one blow.
  icon: dripping-knife
  second_hand: true
  from_level: 10
  requires:
    sneak: {that: sneak >= 60, text: Sneak 60}
  text: One of the GM's characters dies outright if she makes a Melee or Unarmed roll before it wakes. Power armour prevents this.

moa_agent:
  name: MoA Agent
  summary: She is trained for long shots.
  icon: telescope
  second_hand: true
  from_level: 10
  requires:
    sneak: {that: sneak >= 60, text: Sneak 60}
    small_guns: {that: small_guns >= 60, text: Small Guns 60}
  effects:
    long_shot:
      target: roll_modifier
      add: 10
      rolls: ranged
      when: with a weapon whose increment is more than 50 feet, on a battle saddle or in both hands

nerd_rage:
  name: Nerd Rage!
  summary: Hurt badly enough, she goes berserk.
  icon: emoticon-angry
  second_hand: true
  from_level: 10
  requires:
    intelligence: {that: intelligence >= 6, text: Intelligence 6}
    science: {that: science >= 60, text: Science 60}
  text: The rage begins with her next action, and ends as soon as she is healed.
  effects:
    numb:
      target: natural_dt
      add: 10
      if: count(every location where crippled) > 4
      text: While five or more of her locations are crippled, she has +10 DT
    fury:
      target: strength.current
      at_least: 10
      stage: training
      if: count(every location where crippled) > 4
      text: her Strength rises to 10 for as long

plasma_spaz:
  name: Plasma Spaz
  summary: With no recoil to fight, she fires faster.
  icon: blaster
  second_hand: true
  from_level: 10
  requires:
    energy_weapons: {that: energy_weapons >= 70, text: Energy Weapons 70}
  effects:
    rapid:
      target: (usable_weapons where skill is energy_weapons or (skill is big_guns and ('laser' in labels or 'plasma' in labels))).ap
      add: -5
      text: Firing an energy weapon costs 5 AP less, even if it is a big gun

stable_shot:
  name: Stable Shot
  also_called: [Finesse]
  summary: She hits the weak spot more often.
  icon: on-target
  second_hand: true
  from_level: 10
  requires:
    luck: {that: luck >= 6, text: Luck 6}
  effects:
    precise: {target: critical_bonus, add: 5, rolls: accuracy, text: Her attacks' critical range is 5 wider}

toss_targeter:
  name: Toss Targeter
  summary: She has an eye for where a throw will land.
  icon: archery-target
  second_hand: true
  from_level: 10
  requires:
    good_arm: {that: explosives >= 60 or has(earth_pony), text: "Explosives 60, or to be an earth pony"}
  effects:
    arc: {target: roll_modifier, add: 5, rolls: throwing}

touched_by_luna:
  name: Touched by Luna
  summary: Her mind and senses sharpen after dark.
  icon: weather-night
  second_hand: true
  from_level: 10
  effects:
    moonlit: {target: [intelligence.current, perception.current], add: 2, when: "at night, in any light"}

awareness:
  summary: When she keeps still, little escapes her.
  icon: eyeball
  second_hand: true
  from_level: 12
  requires:
    perception: {that: perception >= 6, text: Perception 6}
  effects:
    stillness: {target: perception.current, add: 2, when: while she is safe and does not move}

fast_metabolism:
  name: Fast Metabolism
  summary: Healing potions do her more good.
  icon: heart-bottle
  second_hand: true
  from_level: 12
  effects:
    absorb: {target: healing_bonus, add: 1, text: Each potion that she takes heals 1 more wound}

ferrier:
  summary: She shoots the legs out from under her foes.
  icon: broken-bone
  second_hand: true
  from_level: 12
  requires:
    perception: {that: perception >= 7, text: Perception 7}
  effects:
    low_aim: {target: roll_modifier, add: 25, rolls: sats, when: to hit a leg}

ghastly_scavenger:
  name: Ghastly Scavenger
  summary: She will eat even what magic has warped.
  icon: maggot
  second_hand: true
  from_level: 12
  requires:
    cannibal: {that: has(cannibal_perk) or has(cannibal), text: "Cannibal, as a perk or a hindrance"}
  text: >-
    Ghouls, alicorns, hellhounds and their like heal her as her own species does. Each such meal still costs 1 karma, and those
    who learn of it still attack her.

heavyweight:
  summary: A weapon heavier than 10 counts as half its weight for her.
  icon: kettlebell
  second_hand: true
  from_level: 12
  requires:
    strength: {that: strength >= 7, text: Strength 7}

hit_the_deck:
  name: Hit The Deck!
  summary: She knows when to duck.
  icon: fall-down
  second_hand: true
  from_level: 12
  requires:
    explosives: {that: explosives >= 70, text: Explosives 70}
  text: She has to notice the explosive with a PER roll, and reach cover with an AGI roll, which needs an action left. The GM sets both MFDs.
  effects:
    ducked: {target: natural_dt, add: 25, when: against an explosive that she ducks}

life_giver:
  name: Life Giver
  summary: She is harder to maim or kill, though no harder to cripple.
  icon: health-increase
  second_hand: true
  from_level: 12
  requires:
    endurance: {that: endurance >= 6, text: Endurance 6}
  bonuses: {lost_at: 2}
  examples:
    worked:
      hidden: true
      text: With Endurance 6 it takes eight wounds to maim or kill her. Three still cripple.
      character:
        attributes: {endurance: 6}
        advancement: {level: 12, perks: [{id: life_giver}]}
      expect: {lost_at: 8, crippled_at: 3}

long_haul:
  name: Long Haul
  summary: She is used to walking overloaded.
  icon: trail
  second_hand: true
  from_level: 12
  requires:
    endurance: {that: endurance >= 6, text: Endurance 6}
    mercantile: {that: mercantile >= 70, text: Mercantile 70}
  effects:
    trudge:
      target: ground_speed
      amend: [overloaded]
      to: -5 * floor(-amount / 10)
      text: Load costs her half as much ground speed, rounded down to a multiple of 5 feet
    on_foot_only:
      target: [flight_speed, dig_speed]
      amend: [held_to_the_ground]
      to: max(amount + overload_penalty + 5 * floor(-overload_penalty / 10), 0)
      text: it hampers her flying and digging as much as ever
  examples:
    overloaded:
      hidden: true
      text: She carries 25 over her limit of 140. That would cost 15 of her 20 feet, but costs only 5.
      character: {attributes: {strength: 4, endurance: 6, agility: 8}, load: 165, advancement: {level: 12, perks: [{id: long_haul}]}}
      expect: {ground_speed: 15}

piercing_hoof_strike:
  name: Piercing Hoof Strike
  summary: She strikes between the plates.
  icon: broken-shield
  second_hand: true
  from_level: 12
  requires:
    unarmed: {that: unarmed >= 70, text: Unarmed 70}
  effects:
    pierce: {target: (usable_weapons where skill.close).ignores_dt, add: 15, text: She ignores 15 more DT in close combat}

pyromaniac:
  summary: Her fires burn hotter.
  icon: arson
  second_hand: true
  from_level: 12
  requires:
    explosives_or_big_guns: {that: explosives >= 60 or big_guns >= 60, text: Explosives or Big Guns 60}
  text: Anyone that she sets alight takes one more die of damage each round.
  effects:
    blaze:
      target: (usable_weapons where entry('quality', 'fire') in qualities).extra_damage
      add: 5
      text: +5 damage with a weapon that has the Fire quality

robotics_expert:
  name: Robotics Expert
  summary: She knows where machines are weak.
  icon: robot-dead
  second_hand: true
  from_level: 12
  requires:
    science_or_repair: {that: science >= 50 or repair >= 50, text: Science or Repair 50}
  text: >-
    Having crept up on a robot, she can switch it off with Science or Repair at MFD 1. On a cyborg this stops only the cybernetic
    limbs, and one cybernetic part has to be crippled first.
  effects:
    circuits: {target: damage_bonus, add: 5, when: against a robot or a cyborg}

silent_gallop:
  name: Silent Gallop
  summary: She moves fast without a sound.
  icon: volume-off
  second_hand: true
  from_level: 12
  requires:
    agility: {that: agility >= 6, text: Agility 6}
    sneak: {that: sneak >= 50, text: Sneak 50}
  effects:
    full_speed: {target: sneaking_speed, set: ground_speed, text: "when she sneaks, she keeps her full speed"}
    muffled:
      target: sneak_load_penalty
      set: >-
        if options.sneak_load == 'light' then -floor(max(load - sum(armour.weight) - quiet_load, 0) / 10)
        else -5 * ceil(max(load - sum(armour.weight) - quiet_load, 0) / 10)
      text: the weight of her armour does not count against Sneak

sniper_pony:
  name: Sniper Pony
  summary: She takes her time, and aims for the head.
  icon: crosshairs-gps
  second_hand: true
  from_level: 12
  requires:
    perception: {that: perception >= 6, text: Perception 6}
    agility: {that: agility >= 6, text: Agility 6}
  effects:
    head_shot: {target: roll_modifier, add: 10, rolls: sats, when: to hit the head}
    steady_aim: {target: roll_steps, add: 1, rolls: accuracy, when: for her next attack after an action spent aiming}

specialized_loyalty:
  name: Specialized Loyalty
  summary: Her friends talk her through what they do best.
  icon: speech-bubbles
  second_hand: true
  from_level: 12
  requires:
    charisma: {that: charisma >= 6, text: Charisma 6}
  needs: Two or more companions who outrank her in one of its six skills.
  text: >-
    For Survival, Science, Repair, Medicine, Lockpicking or Explosives, she may roll on the score of an ally who is there and can
    guide her. She says so first, and that ally cannot also assist.

splash_damage:
  name: Splash Damage
  summary: Her blasts carry further.
  icon: bomb-explosion
  second_hand: true
  from_level: 12
  requires:
    explosives: {that: explosives >= 70, text: Explosives 70}
  text: Her explosives and area weapons lose one die fewer for each 5 feet, but always at least one. Their radius grows to match.

stubborn_flyer:
  name: Stubborn Flyer
  summary: She keeps at a manoeuvre until she has it.
  icon: feather-wing
  second_hand: true
  from_level: 12
  requires:
    flight: {that: has(flight) and flight >= 50, text: Flight 50}
  text: >-
    She has two tries for each of her levels to learn a manoeuvre. She can go back to one that she had run out of tries for,
    though her old failures still count.

unstoppable_force:
  name: Unstoppable Force
  summary: Blocking her only makes it worse.
  icon: train
  second_hand: true
  from_level: 12
  requires:
    strength: {that: strength >= 7, text: Strength 7}
    unarmed_or_melee: {that: unarmed >= 90 or melee >= 90, text: Unarmed or Melee 90}
  text: When her Melee or Unarmed attack hits despite a block, the block takes nothing off, and the damage is multiplied by 4 before DT.

violent_vigilante:
  name: Violent Vigilante
  summary: She comes down hard on outlaws.
  icon: sheriff
  second_hand: true
  incomplete: How much karma counts as good is not known.
  from_level: 12
  requires:
    good: {that: karma > 0, text: good karma}
  effects:
    justice: {target: damage_bonus, add: 10, when: against criminals and gangs}
    just_aim: {target: roll_modifier, add: 5, rolls: sats, when: to hit criminals and gangs}
