# The creatures whose numbers the book gives. A weapon's damage has every bonus in it already.

giant_ant_soldier:
  name: Giant Ant Soldier
  summary: A big armoured ant that guards its nest.
  icon: insect-jaws
  source: The original, page 490
  second_hand: true
  family: animal
  challenge: "4-15"
  attributes: {strength: 6, perception: 4, endurance: 5, charisma: 0, intelligence: 2, agility: 4, luck: 2}
  skills: {dig: 15, unarmed: 50, speechcraft: 5}
  stated: {damage_per_wound: 10, crippled_at: 2, lost_at: 5, ground_speed: 10, dig_speed: 10}
  locations: {antennae: {mfd: 1/4}, head: {dt: 5, mfd: 1/2}, thorax: {dt: 5}, legs: {dt: 5, mfd: 3/4}}
  weapons:
    - {name: Bite, skill: unarmed, damage: 3d8 + 18, as_stated: true, critical: 1.5, ignores_dt: 5}
  abilities:
    frenzy:
      name: Frenzy
      text: >-
        Crippling its antennae maddens it for 2d4 rounds. It then has one more attack each round, and always goes for the closest creature, even an
        ally.
  loot: Ant pheromones (25%)

giant_ant_worker:
  name: Giant Ant Worker
  summary: A foal-sized forager that seldom starts a fight.
  icon: beetle
  source: The original, page 490
  second_hand: true
  family: animal
  challenge: "2-8"
  attributes: {strength: 5, perception: 4, endurance: 5, charisma: 0, intelligence: 2, agility: 4, luck: 2}
  skills: {dig: 25, unarmed: 25, speechcraft: 5}
  stated: {damage_per_wound: 8, crippled_at: 2, lost_at: 5, ground_speed: 10, dig_speed: 10}
  locations: {antennae: {mfd: 1/4}, head: {dt: 1, mfd: 1/2}, thorax: {dt: 1}, legs: {dt: 1, mfd: 3/4}}
  weapons:
    - {name: Bite, skill: unarmed, damage: 2d8 + 10, as_stated: true, critical: 1.5}
  abilities:
    frenzy:
      name: Frenzy
      text: >-
        Crippling its antennae maddens it for 2d4 rounds. It then has one more attack each round, and always goes for the closest creature, even an
        ally.
  loot: Ant pheromones (25%), a giant ant egg (5%)

fire_ant_soldier:
  name: Fire Ant Soldier
  summary: A nest guard that breathes flame.
  icon: insect-jaws
  source: The original, page 491
  second_hand: true
  family: animal
  challenge: "6-18"
  attributes: {strength: 6, perception: 4, endurance: 5, charisma: 0, intelligence: 2, agility: 4, luck: 2}
  skills: {dig: 15, unarmed: 50, big_guns: 50, speechcraft: 5}
  stated: {damage_per_wound: 10, crippled_at: 2, lost_at: 5, ground_speed: 10, dig_speed: 10}
  locations: {antennae: {mfd: 1/4}, head: {dt: 5, mfd: 1/2}, thorax: {dt: 5}, legs: {dt: 5, mfd: 3/4}}
  weapons:
    - {name: Bite, skill: unarmed, damage: 3d8 + 18, as_stated: true, critical: 1.5, qualities: [fire],
       note: The fire catches only if the bite gets past DT.}
    - {name: Fire Breath, skill: big_guns, damage: 4d8 + 5, as_stated: true, critical: 2, increment: 10, qualities: [fire]}
  abilities:
    frenzy:
      name: Frenzy
      text: >-
        Crippling its antennae maddens it for 2d4 rounds. It then has one more attack each round, and always goes for the closest creature, even an
        ally.
  loot: Ant pheromones (25%)

fire_ant_worker:
  name: Fire Ant Worker
  summary: A thin-shelled forager that breathes flame.
  icon: beetle
  source: The original, page 491
  second_hand: true
  family: animal
  challenge: "2-10"
  attributes: {strength: 5, perception: 4, endurance: 4, charisma: 0, intelligence: 2, agility: 4, luck: 2}
  skills: {dig: 25, unarmed: 25, big_guns: 50, speechcraft: 5}
  stated: {damage_per_wound: 8, crippled_at: 2, lost_at: 4, ground_speed: 10, dig_speed: 10}
  locations: {antennae: {mfd: 1/4}, head: {dt: 1, mfd: 1/2}, thorax: {dt: 1}, legs: {dt: 1, mfd: 3/4}}
  weapons:
    - {name: Bite, skill: unarmed, damage: 2d8 + 10, as_stated: true, critical: 1.5, qualities: [fire],
       note: The fire catches only if the bite gets past DT.}
    - {name: Fire Breath, skill: big_guns, damage: 4d8 + 5, as_stated: true, critical: 2, increment: 10, qualities: [fire]}
  abilities:
    fire: {name: Fire, text: "A victim who is alight takes 3d12 after each round. This fire is easier to put out than most: an action does it with no roll, and so does AGI at MFD 1/2 with no action."}
    frenzy:
      name: Frenzy
      text: >-
        Crippling its antennae maddens it for 2d4 rounds. It then has one more attack each round, and always goes for the closest creature, even an
        ally.
  loot: Ant pheromones (25%), a giant ant egg (5%)

radscorpion:
  summary: A desert scorpion that has outgrown a foal.
  icon: crab-claw
  source: The original, page 492
  second_hand: true
  family: animal
  challenge: "3-6"
  attributes: {strength: 4, perception: 5, endurance: 5, charisma: 0, intelligence: 1, agility: 5, luck: 0}
  skills: {dig: 30, survival: 30, unarmed: 50, speechcraft: 5, sneak: 15}
  stated: {damage_per_wound: 13, crippled_at: 2, lost_at: 5, ground_speed: 10, dig_speed: 5}
  locations: {torso: {dt: 5}, tail: {dt: 5, mfd: 3/4}, left_claw: {dt: 5, mfd: 1/2}, right_claw: {dt: 5, mfd: 1/2}, left_legs: {dt: 5, mfd: 3/4},
    right_legs: {dt: 5, mfd: 3/4}}
  weapons:
    - {name: Claw, skill: unarmed, damage: 2d12 + 8, as_stated: true, critical: 1.5}
    - {name: Stinger, skill: unarmed, damage: 3d20 + 8, as_stated: true, critical: 1.5, ignores_dt: 10, qualities: [poison]}
  abilities:
    radscorpion_poison:
      name: Radscorpion Poison
      text: >-
        A sting that gets past DT calls for END at MFD 3/4. If she fails, each round adds a wound to the less hurt of her head and torso. Where that
        would maim, she passes out. If she is still untreated after an hour, she rolls END at MFD 3/4 or dies.
    claw_grasp: {name: Claw Grasp, text: "After a claw hits, it opposes its STR to the victim's AGI. On a win it stings for free, and squeezes too."}
    squeeze:
      name: Squeeze
      text: >-
        Until the round ends the victim cannot move, and attacks on her are two steps easier. She gets loose sooner if she beats its STR with her
        STR or AGI. Whatever helps her to dodge helps here.
  loot: 1d4 radscorpion poison glands, chitin fragments (20%)

giant_radscorpion:
  name: Giant Radscorpion
  summary: A pony-sized scorpion that holds on to what it catches.
  icon: crab-claw
  source: The original, page 493
  second_hand: true
  family: animal
  challenge: "6-10"
  attributes: {strength: 7, perception: 5, endurance: 8, charisma: 0, intelligence: 2, agility: 6, luck: 0}
  skills: {dig: 40, survival: 40, unarmed: 75, speechcraft: 5, sneak: 30}
  stated: {damage_per_wound: 18, crippled_at: 4, lost_at: 8, ground_speed: 15, dig_speed: 5}
  locations: {torso: {dt: 10}, tail: {dt: 10, mfd: 3/4}, left_claw: {dt: 10, mfd: 1/2}, right_claw: {dt: 10, mfd: 1/2}, left_legs: {dt: 10, mfd: 3/4},
    right_legs: {dt: 10, mfd: 3/4}}
  weapons:
    - {name: Claw, skill: unarmed, damage: 2d12 + 21, as_stated: true, critical: 1.5}
    - {name: Stinger, skill: unarmed, damage: 3d20 + 21, as_stated: true, critical: 1.5, ignores_dt: 10, qualities: [poison]}
  abilities:
    radscorpion_poison:
      name: Radscorpion Poison
      text: >-
        A sting that gets past DT calls for END at MFD 3/4. If she fails, each round adds a wound to the less hurt of her head and torso. Where that
        would maim, she passes out. If she is still untreated after an hour, she rolls END at MFD 3/4 or dies.
    claw_grasp: {name: Claw Grasp, text: "After a claw hits, it opposes its STR to the victim's AGI. On a win it either stings for free or squeezes."}
    squeeze:
      name: Squeeze
      text: >-
        The victim cannot move, and attacks on her are two steps easier. She gets loose if she beats its STR with her STR or AGI, or if that claw is
        crippled. Each of its two claws holds one victim, can attack nobody else, and never misses her.
  loot: 2d4 radscorpion poison glands, chitin fragments (20%)

albino_radscorpion:
  name: Albino Radscorpion
  summary: A rare white scorpion with a heavy shell.
  icon: crab-claw
  source: The original, page 494
  second_hand: true
  family: animal
  challenge: "15-24"
  attributes: {strength: 10, perception: 5, endurance: 10, charisma: 3, intelligence: 3, agility: 6, luck: 0}
  skills: {dig: 50, survival: 50, unarmed: 100, speechcraft: 15, sneak: 15}
  stated: {damage_per_wound: 25, crippled_at: 5, lost_at: 10, ground_speed: 20, dig_speed: 10}
  locations: {torso: {dt: 15}, tail: {dt: 15, mfd: 3/4}, left_claw: {dt: 15, mfd: 1/2}, right_claw: {dt: 15, mfd: 1/2}, left_legs: {dt: 15, mfd: 3/4},
    right_legs: {dt: 15, mfd: 3/4}}
  weapons:
    - {name: Claw, skill: unarmed, damage: 2d12 + 40, as_stated: true, critical: 1.5}
    - {name: Stinger, skill: unarmed, damage: 3d20 + 40, as_stated: true, critical: 1.5, ignores_dt: 10, qualities: [poison]}
  abilities:
    pierce: {name: Pierce, text: No DT counts against a critical hit with its stinger.}
    radscorpion_poison:
      name: Radscorpion Poison
      text: >-
        A sting that gets past DT calls for END at MFD 3/4. If she fails, each round adds a wound to the less hurt of her head and torso. Where that
        would maim, she passes out. If she is still untreated after an hour, she rolls END at MFD 3/4 or dies.
    claw_grasp: {name: Claw Grasp, text: "After a claw hits, it opposes its STR to the victim's AGI. On a win it either stings for free or squeezes."}
    squeeze:
      name: Squeeze
      text: >-
        The victim cannot move, and attacks on her are two steps easier. She gets loose if she beats its STR with her STR or AGI, or if that claw is
        crippled. Each of its two claws holds one victim, can attack nobody else, and never misses her.
  loot: 3d4 radscorpion poison glands, chitin fragments (50%)

momma_radscorpion:
  name: Momma Radscorpion
  summary: The house-sized mother of a brood.
  icon: crab-claw
  source: The original, page 495
  second_hand: true
  family: animal
  challenge: "25-30"
  attributes: {strength: 15, perception: 5, endurance: 15, charisma: 4, intelligence: 4, agility: 6, luck: 2}
  skills: {dig: 75, survival: 60, unarmed: 100, speechcraft: 35, sneak: 15}
  bonuses: {speechcraft.modifier: 25}
  stated: {damage_per_wound: 30, crippled_at: 7, lost_at: 15, ground_speed: 30, dig_speed: 15}
  locations: {torso: {dt: 25, mfd: 1.5}, tail: {dt: 25}, left_claw: {dt: 25, mfd: 3/4}, right_claw: {dt: 25, mfd: 3/4}, left_legs: {dt: 25},
    right_legs: {dt: 25}}
  weapons:
    - {name: Claw, skill: unarmed, damage: 2d12 + 40, as_stated: true, critical: 1.5}
    - {name: Stinger, skill: unarmed, damage: 3d20 + 40, as_stated: true, critical: 1.5, ignores_dt: 10, qualities: [poison]}
  abilities:
    menace: {name: Menace, text: Its Speechcraft bonus is for intimidation.}
    fear: {name: Fear, text: Anyone who meets one for the first time rolls against fear at MFD 1.5.}
    pierce: {name: Pierce, text: No DT counts against a critical hit with its stinger.}
    radscorpion_poison:
      name: Radscorpion Poison
      text: >-
        A sting that gets past DT calls for END at MFD 3/4. If she fails, each round adds a wound to the less hurt of her head and torso. Where that
        would maim, she passes out. If she is still untreated after an hour, she rolls END at MFD 3/4 or dies.
    claw_grasp: {name: Claw Grasp, text: "After a claw hits, it opposes its STR to the victim's AGI. On a win it either stings for free or squeezes."}
    squeeze:
      name: Squeeze
      text: >-
        The victim cannot move, and attacks on her are two steps easier. She gets loose if she beats its STR with her STR or AGI, or if that claw is
        crippled. Each of its two claws holds one victim, can attack nobody else, and never misses her.
  loot: 4d10 radscorpion poison glands, chitin fragments

spore_shooter:
  name: Spore Shooter (Floater)
  summary: A drifting plant full of gas and tainted spores. Its roots count as its torso.
  icon: burst-blob
  source: The original, page 496
  second_hand: true
  labels: [immune_to_electricity]
  family: plant
  challenge: "6-15"
  attributes: {strength: 4, perception: 6, endurance: 4, charisma: 0, intelligence: 0, agility: 6, luck: 1}
  skills: {unarmed: 50, speechcraft: 5, flight: 10, small_guns: 50}
  stated: {damage_per_wound: 10, crippled_at: 2, lost_at: 4, ground_speed: 5, flight_speed: 35}
  locations: {head: {mfd: 1/2}, torso: {}, vines: {}, leaves: {mfd: 3/4}}
  weapons:
    - {name: Spore Shot, skill: small_guns, damage: 6d4 + 5, as_stated: true, critical: 2.5, increment: 20, longest_range: 60, qualities: [poison],
       note: Only metal armour counts against it.}
    - {name: Thorny Tendrils, skill: unarmed, damage: 3d6 + 12, as_stated: true}
    - {name: Explosion, skill: explosives, damage: 8d8, as_stated: true, increment: 10, area: true, falloff: 4d8, qualities: [fire],
       note: Only when it dies.}
  abilities:
    vulnerability: {name: Vulnerability, text: Fire attacks deal it triple damage.}
    immunity: {name: Immunity, text: Electrical attacks deal it no damage.}
    self_destruct: {name: Self Destruct, text: Maiming its head or its roots kills it and sets off the Explosion.}
    spore_shooter_poison:
      name: Spore Shooter Poison
      text: >-
        A shot that gets past armour calls for END at MFD 1, one step harder for each earlier one. If she fails, her attacks are at −10, and 10
        worse with every round. Each dose also gives her a quarter of a level of taint.
    hovering: {name: Hovering, text: "It stays aloft until it wants to land, and can hold an action in the air."}
    disease: {name: Disease, text: "It can carry Strangles, EHV, Sleeping Sickness, Cushing's Disease, the Common Cold and Mad Brahmin Disease."}
  loot: Nothing, since it blows up

centaur:
  summary: What taint has left of a pony, with six legs and three long tongues.
  icon: suckered-tentacle
  source: The original, page 497
  second_hand: true
  family: magic
  challenge: "6"
  attributes: {strength: 7, perception: 5, endurance: 6, charisma: 0, intelligence: 0, agility: 4, luck: 1}
  skills: {unarmed: 50, speechcraft: 100, small_guns: 50}
  stated: {damage_per_wound: 15, crippled_at: 3, lost_at: 6, ground_speed: 10}
  locations: {head: {dt: 6, mfd: 1/2}, tongues: {dt: 6, mfd: 1/2}, torso: {dt: 6}, left_foreleg: {dt: 6, mfd: 3/4}, right_foreleg: {dt: 6, mfd: 3/4},
    left_hind_leg: {dt: 6, mfd: 3/4}, right_hind_leg: {dt: 6, mfd: 3/4}, left_middle_leg: {dt: 6, mfd: 3/4}, right_middle_leg: {dt: 6, mfd: 3/4}}
  weapons:
    - {name: Tongues, skill: unarmed, damage: 4d4 + 21, as_stated: true, note: A hit drags the victim 5 feet towards it.}
    - {name: Spit, skill: small_guns, damage: 3d12 + 5, as_stated: true, increment: 50, ignores_dt: 10, qualities: [radioactive]}
  abilities:
    fear: {name: Fear, text: Anyone who meets one for the first time rolls against fear at MFD 1.}
    the_stare:
      name: The Stare
      text: >-
        Whoever meets its eye opposes it in Speechcraft, and on a loss is paralysed until the gaze is broken. It can hold two victims so, if they
        are no more than 180 degrees apart.
    consume:
      name: Consume
      text: >-
        It eats a victim whom its tongues have dragged into its own space. Each round her closest extremity takes 1d4 wounds and loses any loose
        armour, and she gains half a level of taint.
    healed_by_rads: {name: Healed by Rads, text: Every 25 rads heal one of its wounds.}
    disease: {name: Disease, text: "It can carry Rabies, Mange, EHV, Tetanus, Hoof and Mouth, Cushing's Disease and Mad Brahmin Disease."}
  loot: 1d10 rounds of any ammunition (25%), any one chem (25%), 1d12 caps (20%), a burnt book (5%)

manticore:
  summary: A great winged hunter of the ruins, with a paralysing sting.
  icon: lion
  source: The original, page 498
  second_hand: true
  labels: [immune_to_rads]
  family: animal
  challenge: "8-12"
  attributes: {strength: 10, perception: 7, endurance: 9, charisma: 2, intelligence: 3, agility: 6, luck: 0}
  skills: {unarmed: 80, survival: 50, speechcraft: 25, flight: 25, sneak: 40}
  effects:
    scent_on_the_wind: {name: Scent, target: [perception.modifier, survival.modifier], add: 10, when: when the wind brings it the scent}
    scent_in_still_air: {name: Scent, target: [perception.modifier, survival.modifier], add: 5, when: when it follows a scent in still air}
  stated: {damage_per_wound: 18, crippled_at: 4, lost_at: 9, ground_speed: 20, flight_speed: 30}
  locations: {head: {dt: 10, mfd: 1/2}, torso: {dt: 10}, left_foreleg: {dt: 10, mfd: 3/4}, right_foreleg: {dt: 10, mfd: 3/4},
    left_hind_leg: {dt: 10, mfd: 3/4}, right_hind_leg: {dt: 10, mfd: 3/4}, wings: {dt: 10, mfd: 3/4}, tail: {dt: 15, mfd: 3/4}}
  weapons:
    - {name: Claws, skill: unarmed, damage: 3d10 + 40, as_stated: true, critical: 1.5}
    - {name: Bite, skill: unarmed, damage: 3d12 + 40, as_stated: true}
    - {name: Stinger, skill: unarmed, damage: 2d20 + 40, as_stated: true, qualities: [paralysis]}
  manoeuvres: [aerial_charge, hover]
  abilities:
    fear: {name: Fear, text: Anyone who meets one for the first time rolls against fear at MFD 1/2.}
    multi_attack:
      name: Multi-Attack
      text: One attack action, or a charge, lets it strike twice with two different weapons. The second blow is one step harder.
    manticore_poison:
      name: Manticore Poison
      text: >-
        A sting that gets past armour paralyses her unless she makes END at MFD 1/2. She then rolls again on each action, and a critical counts as
        two rolls. Three successes running free her next round. Three failures running leave her paralysed until treated, or for 1d4 hours.
        Antivenom or antidote frees her after 2 rounds.
    disease: {name: Disease, text: It can carry Rabies and Mange.}
    manoeuvre_mfds: {name: Manoeuvre MFDs, text: It rolls Aerial Charge and Hover at MFD 1.}
  loot: 1d4 manticore poison glands, a fang (25%), its hide (5%)

balefire_phoenix:
  name: Balefire Phoenix
  summary: A radioactive bird of green flame.
  icon: alien-fire
  source: The original, page 512
  second_hand: true
  labels: [immune_to_fire]
  family: magic
  challenge: "8"
  attributes: {strength: 3, perception: 6, endurance: 6, charisma: 7, intelligence: 7, agility: 8, luck: 7}
  skills: {survival: 50, unarmed: 75, speechcraft: 15, magic: 85, flight: 80, sneak: 20}
  effects:
    sneaking: {target: sneaking_speed, set: 5}
  stated: {damage_per_wound: 4, crippled_at: 3, lost_at: 6, ground_speed: 5, flight_speed: 40}
  locations: {head: {dt: 5, mfd: 1/4}, torso: {dt: 5, mfd: 3/4}, wings: {dt: 10, mfd: 1/2}}
  weapons:
    - {name: Claws, skill: unarmed, damage: 2d10 + 12, as_stated: true, critical: 3, ignores_dt: 10}
    - {name: Balefire Breath, skill: unarmed, damage: 5d12 + 8, as_stated: true, increment: 5, qualities: [fire, radioactive],
       note: "Like a flamethrower, it also catches anyone within 5 feet of the target. Only metal armour counts against it."}
  manoeuvres: [aerial_charge, zig_zag, barrel_roll, juke, aerial_ace, dive_bomb, stay_on_target, inner_shine]
  abilities:
    accelerated_magical_healing:
      name: Accelerated Magical Healing
      text: Each half hour, every location heals a wound for each 100 rads that it holds. A wound healed uses up 50 rads.
    ashes_to_ashes: {name: Ashes to Ashes, text: "A death by magic or disintegration leaves an egg, which hatches after 1d4 days."}
    healed_by_fire: {name: Healed by Fire, text: Fire damage heals as many wounds as it would have dealt.}
    radioactive:
      name: Radioactive
      text: >-
        Anyone right beside it takes 1 rad a second, though it gains none of these itself. Every 25 rads that Radaway draws from it wound a random
        location once.
    manoeuvre_mfds:
      name: Manoeuvre MFDs
      text: It rolls Aerial Charge at MFD 1.5; Zig-Zag, Juke, Aerial Ace and Dive-Bomb at MFD 1; Barrel Roll, Stay On Target and Inner Shine at MFD 3/4.
  loot: 1d4 phoenix feathers, a talon that counts as a griffin's (50%)

ankha:
  summary: A shining bird of the northern snows.
  icon: seagull
  source: The original, page 513
  second_hand: true
  family: magic
  challenge: "10-15"
  attributes: {strength: 4, perception: 6, endurance: 4, charisma: 8, intelligence: 6, agility: 7, luck: 5}
  skills: {melee: 25, unarmed: 50, survival: 50, mercantile: 75, speechcraft: 75, magic: 100, medicine: 50, flight: 75, sneak: 75}
  effects:
    sneaking: {target: sneaking_speed, set: 5}
    snow: {target: sneak.modifier, add: 15, when: amid snow or ice}
  stated: {damage_per_wound: 6, crippled_at: 2, lost_at: 4, ground_speed: 5, flight_speed: 35, strain: 20}
  locations: {head: {mfd: 1/4}, torso: {mfd: 3/4}, wings: {dt: 10, mfd: 1/2}}
  weapons:
    - {name: Beak, skill: unarmed, damage: 3d4 + 12, as_stated: true, critical: 1.5}
    - {name: Claws, skill: unarmed, damage: 3d8 + 12, as_stated: true, critical: 2}
  spells:
    - {name: Create Matter, strain: 4, note: "MFD 1/2. It can make nothing but snow, ice or water."}
    - {name: Ice Bolt, strain: 2, damage: 4d8 + 10, note: "MFD 3/4. It reaches 30 feet, and a critical triples the damage."}
    - {name: Chill, note: Always on. The air around it is 10°F colder.}
    - {name: Shield Bubble, strain: 2, note: MFD 3/4. The shield has DT 30.}
    - {name: Faucet, strain: 2, note: "MFD 1. It slowly moves 30 cubic feet of water, or of ice for twice the strain."}
    - {name: Invisibility, strain: 1,
       note: "MFD 1, and no action. For 1d4 minutes or until it attacks, Sneak is a step easier for each step by which the casting beat MFD 1."}
  abilities:
    the_stare: {name: The Stare, text: It has this perk three times over.}
    accelerated_magical_healing:
      name: Accelerated Magical Healing
      text: Every 25 rads heal a wound. In freezing cold, each location heals a wound a minute. Ice damage heals it too, and does it no harm.
    strain: {name: Strain, text: "It regains 1 strain a minute in freezing cold, and none anywhere else."}
    diet: {name: Diet, text: Its food has to be frozen.}
    friend_of_the_ankha: {name: Friend of the Ankha, text: Cold weather cannot harm those whom it befriends.}
  loot: 1d4 ankha feathers, a block of ice (50%), dog meat (5%)

bloatsprite:
  summary: A swollen parasprite that spits poisoned spines.
  icon: dragonfly
  source: The original, page 517
  second_hand: true
  family: animal
  challenge: "2"
  attributes: {strength: 1, perception: 6, endurance: 2, charisma: 0, intelligence: 1, agility: 6, luck: 2}
  skills: {speechcraft: 5, flight: 20, small_guns: 40}
  stated: {damage_per_wound: 6, crippled_at: 1, lost_at: 2, ground_speed: 5, flight_speed: 30}
  locations: {head: {mfd: 1/2}, torso: {dt: 3, mfd: 3/4}, wings: {mfd: 1/2}}
  weapons:
    - {name: Spine Shooter, skill: small_guns, damage: 5d4 + 4, as_stated: true, critical: 2.5, increment: 20, qualities: [poison]}
  abilities:
    bloatsprite_poison:
      name: Bloatsprite Poison
      text: >-
        A spine that gets past armour calls for END at MFD 1, one step harder for each earlier one. If she fails, her attacks are at −10, and 10
        worse with every round. Her head also takes a wound each round. Where that would maim it, she is paralysed until treated, or for 1d4 days.
    hovering: {name: Hovering, text: "It stays aloft until it wants to land, and can hold an action in the air."}
    disease: {name: Disease, text: "It can carry EE, Sleeping Sickness and Cawngo Fever."}
  loot: Bloatsprite wings, a poison gland (50%)

hydra:
  summary: A swamp giant that grows two heads for each that it loses.
  icon: hydra
  source: The original, page 532
  second_hand: true
  family: animal
  challenge: "25-30"
  attributes: {strength: 8, perception: 10, endurance: 18, charisma: 2, intelligence: 2, agility: 4, luck: 1}
  skills: {survival: 5, unarmed: 50, speechcraft: 20, small_guns: 50, sneak: 5}
  bonuses: {speechcraft.modifier: 50}
  stated: {damage_per_wound: 28, crippled_at: 9, lost_at: 18, ground_speed: 10, swim_speed: 40}
  locations: {heads: {dt: 5, mfd: 3/4}, torso: {dt: 25, mfd: 1.5}, left_hind_leg: {dt: 5}, right_hind_leg: {dt: 5}}
  weapons:
    - {name: Bite, skill: unarmed, damage: 3d20 + 24, as_stated: true, critical: 1.5, increment: 30}
  abilities:
    menace: {name: Menace, text: Its Speechcraft bonus is for intimidation.}
    fear: {name: Fear, text: Anyone who meets one for the first time rolls against fear at MFD 1.5.}
    two_heads_are_better: {name: 2 Heads Are Better, text: "It has 1d4 heads at first. In an attack action or a charge, every head bites once."}
    grab_shake:
      name: Grab & Shake
      text: >-
        After a bite hits, it opposes its STR to the victim's END. If she loses, one of her locations is maimed, at random. If she loses by three
        steps or more, she dies.
    regenerate:
      name: Regenerate
      text: In a round, every location heals 1d4 wounds, and a maimed head is replaced by two. Its uses each day equal its damage per wound.
    tainted: {name: Tainted, text: To touch its fluids gives half a level of taint.}
  loot: 2d20 doses of Hydra for those with something to put it in, 1d4 eggs (50%)

gun_turret:
  name: Stationary Gun Turret (Mk I-III)
  summary: An automatic gun on a fixed mount. Its hull counts as its torso.
  icon: surveillance-camera
  source: The original, page 533
  second_hand: true
  labels: [robot]
  family: robot
  challenge: "5"
  attributes: {strength: 0, perception: 5, endurance: 4, charisma: 0, intelligence: 3, agility: 0, luck: 0}
  skills: {energy_weapons: 50, small_guns: 50}
  stated: {damage_per_wound: 8, crippled_at: 2, lost_at: 4, ground_speed: 0}
  locations: {torso: {dt: 10}, targeting_talisman: {dt: 3, mfd: 1/4}}
  weapons:
    - {name: Gun Turret, skill: small_guns, damage: 5d8 + 5, as_stated: true, increment: 50, ammunition: "5.56mm"}
    - {name: Magical Beam Turret, skill: energy_weapons, damage: 4d8 + 5, as_stated: true, critical: 1.5, increment: 40, ammunition: MEC,
       qualities: [disintegration]}
    - {name: Magical Pulse Turret, skill: energy_weapons, damage: 5d8 + 5, as_stated: true, critical: 1.5, increment: 30, ammunition: MFC,
       qualities: [disintegration]}
    - {name: Explosion, skill: explosives, damage: 6d12, as_stated: true, area: true, falloff: 2d12, qualities: [fire],
       note: Only when it is destroyed.}
  abilities:
    one_weapon: {name: One Weapon, text: "A turret has only one of the guns listed, and never reloads it."}
    frenzy:
      name: Frenzy
      text: >-
        Crippling its targeting talisman maddens it for 2d4 rounds. It then has one more attack each round, and always goes for the closest
        creature, even an ally.
    self_destruct:
      name: Self Destruct
      text: Its destruction sets off the Explosion. Burning wreckage hits whatever is underneath, as a fire attack of 1d20 for every 5 feet that it drops.
    stationary: {name: Stationary, text: It is fixed in place.}
    single_minded: {name: Single Minded, text: It can be neither frightened nor talked round.}
    configurable:
      name: Configurable
      text: >-
        Once it is switched off, Science at MFD 1 and Repair at MFD 3/4 fit another gun. That has to weigh at most 8, use Small Guns or Energy
        Weapons, and take MEC, MFC or 5.56mm.
  loot: After the blast, 1d10 rounds (50%), scrap metal (5%), scrap electronics (5%)

heavy_gun_turret:
  name: Heavy Stationary Gun Turret (Mk IV-VI)
  summary: The turret that guards a ministry site. Its hull counts as its torso.
  icon: cannon-shot
  source: The original, page 534
  second_hand: true
  labels: [robot]
  family: robot
  challenge: "10"
  attributes: {strength: 0, perception: 7, endurance: 8, charisma: 0, intelligence: 3, agility: 0, luck: 0}
  skills: {energy_weapons: 65, big_guns: 60, small_guns: 75}
  stated: {damage_per_wound: 10, crippled_at: 4, lost_at: 8, ground_speed: 0}
  locations: {torso: {dt: 15}, targeting_talisman: {dt: 5, mfd: 1/4}}
  weapons:
    - {name: Flame Turret, skill: big_guns, damage: 4d8 + 10, as_stated: true, critical: 2, increment: 10, ammunition: Flamer Fuel, qualities: [fire],
       note: It follows the rules of a flamethrower.}
    - {name: Heavy Gun Turret, skill: big_guns, damage: 6d12 + 10, as_stated: true, increment: 50, ammunition: "5mm"}
    - {name: Gatling Beam Turret, skill: energy_weapons, damage: 8d12 + 10, as_stated: true, increment: 50, ammunition: Gem Cell,
       qualities: [disintegration]}
    - {name: Heavy Pulse Turret, skill: energy_weapons, damage: 6d12 + 10, as_stated: true, critical: 1.5, increment: 30, ammunition: MFC,
       qualities: [disintegration]}
    - {name: Explosion, skill: explosives, damage: 6d12, as_stated: true, area: true, falloff: 2d12, qualities: [fire],
       note: Only when it is destroyed.}
  abilities:
    one_weapon: {name: One Weapon, text: "A turret has only one of the guns listed, and never reloads it."}
    frenzy:
      name: Frenzy
      text: >-
        Crippling its targeting talisman maddens it for 2d4 rounds. It then has one more attack each round, and always goes for the closest
        creature, even an ally.
    self_destruct:
      name: Self Destruct
      text: Its destruction sets off the Explosion. Burning wreckage hits whatever is underneath, as a fire attack of 1d20 for every 5 feet that it drops.
    stationary: {name: Stationary, text: It is fixed in place.}
    single_minded: {name: Single Minded, text: It can be neither frightened nor talked round.}
    configurable:
      name: Configurable
      text: >-
        Once it is switched off, Science at MFD 1 and Repair at MFD 3/4 fit another gun. That has to weigh at most 18, have an internal or
        detachable magazine, use Small Guns, Big Guns or Energy Weapons, and take MEC, MFC, Gem Cells, Flamer Fuel, 5mm or 5.56mm.
  loot: After the blast, 1d10 rounds (50%), scrap metal (5%), scrap electronics (5%)

protectapony:
  name: Protectapony (Protectron)
  summary: A slow steel pony, built to guard works and offices.
  icon: robot
  source: The original, page 536
  second_hand: true
  incomplete: No range increment is known for its pistol.
  labels: [robot]
  family: robot
  challenge: "2"
  attributes: {strength: 4, perception: 6, endurance: 5, charisma: 5, intelligence: 4, agility: 4, luck: 0}
  skills: {melee: 25, energy_weapons: 50, unarmed: 25, mercantile: 25, speechcraft: 25, repair: 15, science: 15}
  stated: {damage_per_wound: 10, crippled_at: 2, lost_at: 5, ground_speed: 5}
  locations: {head: {dt: 5, mfd: 1/2}, torso: {dt: 10}, left_foreleg: {dt: 10, mfd: 3/4}, right_foreleg: {dt: 10, mfd: 3/4},
    left_hind_leg: {dt: 10, mfd: 3/4}, right_hind_leg: {dt: 10, mfd: 3/4}}
  weapons:
    - {name: FIP-7 Magical Beam Pistol, skill: energy_weapons, damage: 4d8 + 5, as_stated: true, critical: 1.5, ammunition: ME-Cell,
       qualities: [disintegration]}
  abilities:
    integrated_weapon: {name: Integrated Weapon, text: "Its pistol is built in. It never needs reloading, and cannot be salvaged."}
  loot: 1d2 scrap metal (50%), 1d6 magical energy cells (50%), a spark battery (25%)

raider_grunt:
  name: Raider Grunt
  summary: The common sort of bandit.
  icon: spiked-mace
  source: The original, page 545
  second_hand: true
  incomplete: How many rounds its 10mm pistol holds is not known.
  family: faction
  challenge: "2"
  attributes: {strength: 5, perception: 6, endurance: 5, charisma: 2, intelligence: 4, agility: 6, luck: 2}
  skills: {melee: 50, explosives: 30, big_guns: 45, survival: 20, unarmed: 50, mercantile: 5, speechcraft: 5, magic: 30, small_guns: 50, sneak: 45}
  stated: {damage_per_wound: 12, crippled_at: 2, lost_at: 5, ground_speed: 15}
  locations: {head: {dt: 3, mfd: 1/2}, horn: {dt: 10, mfd: 1/4}, torso: {dt: 5}, left_foreleg: {dt: 5, mfd: 3/4}, right_foreleg: {dt: 5, mfd: 3/4},
    left_hind_leg: {dt: 5, mfd: 3/4}, right_hind_leg: {dt: 5, mfd: 3/4}}
  kit: Raider Barding and a Raider Helmet
  weapons:
    - {name: Sawed Off Shotgun, skill: small_guns, damage: 6d12 + 5, as_stated: true, increment: 20, ammunition: "12 gauge", magazine: 2,
       reload: breech, shots: 2, mouth: true, weight: 6}
    - {name: ".32 Pistol", skill: small_guns, damage: 4d4 + 5, as_stated: true, increment: 20, ammunition: ".32 cal", magazine: 6, reload: revolver,
       mouth: true}
    - {name: Spiked Shoes, skill: unarmed, damage: 3d8 + 15, as_stated: true, weight: 1}
    - {name: Sledgehammer, skill: melee, damage: 4d8 + 15, as_stated: true, weight: 12}
    - {name: IF-9 Assault Rifle, skill: small_guns, damage: 5d8 + 5, as_stated: true, increment: 50, ammunition: "5mm", magazine: 240,
       reload: detachable, shots: 3, weight: 7, note: "Any but a unicorn needs a light battle saddle for it. Its 240 rounds are as stated, where the list of weapons has 24."}
    - {name: "10mm Pistol", skill: small_guns, damage: 4d6 + 5, as_stated: true, increment: 20, ammunition: "10mm", reload: detachable, mouth: true,
       weight: 3}
    - {name: Tire Iron, skill: melee, damage: 3d6 + 15, as_stated: true, weight: 3}
    - {name: ".32 Hunting Rifle", skill: small_guns, damage: 4d8 + 5, as_stated: true, increment: 75, ammunition: ".32 cal", magazine: 5,
       reload: detachable, mouth: true, weight: 6}
  abilities:
    choice_of_weapons: {name: Choice of Weapons, text: The GM picks which of the weapons each one carries.}
    other_kit: {name: Other Kit, text: One in Mercenary Leather Barding has DT 8 on the torso and none on the head.}
    unicorns: {name: Unicorns, text: "Only a unicorn has the horn. She knows Zap, Pyre and Magical Arrow."}
  loot: 1d8 caps (50%), irradiated food (50%), dirty water (50%)

raider_lieutenant:
  name: Raider Lieutenant
  summary: The bully of a small gang. One or two lead 4 to 10 grunts.
  icon: blade-bite
  source: The original, page 546
  second_hand: true
  family: faction
  challenge: "8-15"
  attributes: {strength: 7, perception: 6, endurance: 7, charisma: 5, intelligence: 6, agility: 6, luck: 0}
  skills: {melee: 75, explosives: 50, lockpicking: 5, big_guns: 50, survival: 50, unarmed: 50, mercantile: 50, speechcraft: 35, magic: 25,
    medicine: 25, repair: 20, science: 50, small_guns: 75, sneak: 50}
  stated: {damage_per_wound: 12, crippled_at: 3, lost_at: 7, ground_speed: 15, strain: 13}
  locations: {head: {dt: 3, mfd: 1/2}, horn: {dt: 15, mfd: 1/4}, torso: {dt: 10}, left_foreleg: {dt: 10, mfd: 3/4}, right_foreleg: {dt: 10, mfd: 3/4},
    left_hind_leg: {dt: 10, mfd: 3/4}, right_hind_leg: {dt: 10, mfd: 3/4}}
  kit: Reinforced Leather Barding
  weapons:
    - {name: Combat Shotgun, skill: small_guns, damage: 6d12, as_stated: true, increment: 15, ammunition: "12 gauge", magazine: 12,
       reload: detachable, weight: 7}
    - {name: Sledgehammer, skill: melee, damage: 4d8 + 28, as_stated: true, weight: 12}
    - {name: ".44 Magnum", skill: small_guns, damage: 5d10, as_stated: true, critical: 2, increment: 40, ammunition: ".44 Magnum", magazine: 6,
       reload: revolver, weight: 3}
    - {name: Minigun, skill: big_guns, damage: 6d12, as_stated: true, increment: 50, ammunition: "5mm", magazine: 240, reload: detachable, shots: 10,
       weight: 18, note: It is on a battle saddle.}
    - {name: IFR-9 Assault Rifle, skill: small_guns, damage: 5d8, as_stated: true, increment: 50, ammunition: "5.56mm", magazine: 24,
       reload: detachable, shots: 3, weight: 7, note: It is on a battle saddle.}
  abilities:
    other_kit: {name: Other Kit, text: "Half of them wear Equestrian Combat Barding instead, for DT 25 on the torso. Half have a light battle saddle."}
    unicorns: {name: Unicorns, text: "Only a unicorn has the horn and the strain, which comes back at 1 an hour. She knows Zap, Pyre and Magical Beam II."}
  loot: A healing potion, some food, dirty water, 1d10 shell casings

raider_boss:
  name: Raider Boss
  summary: The head of a band of more than twenty.
  icon: monster-skull
  source: The original, page 547
  second_hand: true
  family: faction
  challenge: "18-27"
  attributes: {strength: 10, perception: 7, endurance: 10, charisma: 6, intelligence: 7, agility: 8, luck: 1}
  skills: {melee: 80, explosives: 80, lockpicking: 15, big_guns: 80, survival: 50, unarmed: 80, speechcraft: 70, magic: 25, medicine: 50, repair: 30,
    science: 45, small_guns: 80, sneak: 75}
  stated: {damage_per_wound: 15, crippled_at: 5, lost_at: 10, ground_speed: 20, strain: 17}
  locations: {head: {dt: 18, mfd: 1/2}, horn: {dt: 18, mfd: 1/4}, torso: {dt: 28}, left_foreleg: {dt: 28, mfd: 3/4},
    right_foreleg: {dt: 28, mfd: 3/4}, left_hind_leg: {dt: 28, mfd: 3/4}, right_hind_leg: {dt: 28, mfd: 3/4}}
  kit: Reinforced Equestrian Combat Barding and a Reinforced Metal Helmet
  weapons:
    - {name: Yao Guai Shoes, skill: unarmed, damage: 4d8 + 40, as_stated: true, critical: 3, weight: 10}
    - {name: Super Sledge, skill: melee, damage: 4d10 + 40, as_stated: true, weight: 20}
    - {name: Minigun, skill: big_guns, damage: 6d12, as_stated: true, increment: 50, ammunition: "5mm", magazine: 240, reload: detachable, shots: 10,
       weight: 18}
    - {name: Point and Click (Sniper Rifle), skill: small_guns, damage: 7d12, as_stated: true, critical: 5, increment: 300, ammunition: ".308 cal",
       magazine: 8, reload: detachable, weight: 10, qualities: [scoped]}
    - {name: Sparkle Grenade, skill: explosives, damage: 10d20, as_stated: true, increment: 10, area: true, falloff: 2d20, used_up: true, weight: 1,
       qualities: [fire, radioactive], note: It carries 1d2.}
  abilities:
    unicorns: {name: Unicorns, text: "Only a unicorn has the horn and the strain, which comes back at 1 an hour. She knows Zap, Pyre and Magical Beam II."}
  loot: 2d10 caps, 1d4 healing potions, irradiated food (50%), purified water (50%)

raider_warlord:
  name: Raider Warlord
  summary: The master of many bands, with a hundred or more to command.
  icon: skull-trophy
  source: The original, page 548
  second_hand: true
  family: faction
  challenge: "20-30"
  attributes: {strength: 12, perception: 7, endurance: 12, charisma: 8, intelligence: 8, agility: 8, luck: 5}
  skills: {melee: 100, explosives: 90, lockpicking: 20, big_guns: 100, survival: 50, unarmed: 100, speechcraft: 80, magic: 50, medicine: 50,
    repair: 50, science: 50, small_guns: 90, sneak: 75}
  bonuses: {small_guns.modifier: -5, sneak.modifier: -5}
  stated: {damage_per_wound: 20, crippled_at: 6, lost_at: 12, ground_speed: 20, strain: 20}
  locations: {head: {dt: 21, mfd: 1/2}, horn: {dt: 21, mfd: 1/4}, torso: {dt: 38}, left_foreleg: {dt: 38, mfd: 3/4},
    right_foreleg: {dt: 38, mfd: 3/4}, left_hind_leg: {dt: 38, mfd: 3/4}, right_hind_leg: {dt: 38, mfd: 3/4}}
  kit: Reinforced Metal Armor and a Reinforced Metal Helmet
  weapons:
    - {name: Power Hooves, skill: unarmed, damage: 4d10 + 60, as_stated: true, weight: 6}
    - {name: Shishkebab, skill: melee, damage: 4d10 + 60, as_stated: true, critical: 2, weight: 6, qualities: [fire]}
    - {name: Minigun, skill: big_guns, damage: 6d12 + 9, as_stated: true, increment: 50, ammunition: "5mm", magazine: 240, reload: detachable,
       shots: 10, weight: 18}
    - {name: "Boom Stick II: The Sluggening", skill: small_guns, damage: 10d12 + 9, as_stated: true, critical: 2.5, increment: 75,
       ammunition: ".45-70", magazine: 6, reload: internal, weight: 5, note: A named shotgun with two barrels.}
    - {name: Sparkle Grenade, skill: explosives, damage: 10d20, as_stated: true, increment: 10, area: true, falloff: 2d20, used_up: true, weight: 1,
       qualities: [fire, radioactive]}
  abilities:
    the_stare: {name: The Stare, text: It has this perk three times over.}
    unicorns:
      name: Unicorns
      text: >-
        Only a unicorn has the horn and the strain, which comes back at 1 an hour. She knows Zap, Pyre, Icebolt, Royal Canterlot Voice, Magical Beam
        II and Teleportation II.
  loot: 1d10 × 10 caps, 1d4 healing potions (50%), some food (50%), purified water (50%)

talon_griffin_mercenary:
  name: Talon Griffin Mercenary
  summary: A griffin under contract to the Talon company.
  icon: bird-claw
  source: The original, page 556
  second_hand: true
  family: faction
  challenge: "8-20"
  attributes: {strength: 7, perception: 7, endurance: 7, charisma: 4, intelligence: 5, agility: 6, luck: 5}
  skills: {melee: 50, energy_weapons: 75, explosives: 75, lockpicking: 15, big_guns: 55, survival: 55, unarmed: 55, mercantile: 30, speechcraft: 30,
    medicine: 15, repair: 15, science: 15, flight: 50, small_guns: 75, sneak: 70}
  stated: {damage_per_wound: 12, crippled_at: 4, lost_at: 7, ground_speed: 15, flight_speed: 30}
  locations: {head: {dt: 3, mfd: 1/2}, torso: {dt: 29}, left_foreleg: {dt: 3, mfd: 3/4}, right_foreleg: {dt: 3, mfd: 3/4},
    left_hind_leg: {dt: 3, mfd: 3/4}, right_hind_leg: {dt: 3, mfd: 3/4}, wings: {dt: 18, mfd: 3/4}}
  kit: Talon Combat Barding, over a hide of DT 3
  weapons:
    - {name: FI-9 Magical Beam Rifle, skill: energy_weapons, damage: 5d8 + 7, as_stated: true, critical: 1.5, increment: 50, ammunition: MFC,
       magazine: 24, reload: detachable, weight: 8, qualities: [disintegration]}
    - {name: RK-74 Zebra Assault Rifle, skill: small_guns, damage: 5d10 + 7, as_stated: true, increment: 50, ammunition: "5.56mm", magazine: 24,
       reload: detachable, shots: 3, weight: 7}
    - {name: IFD-86 Combat Shotgun, skill: small_guns, damage: 6d12 + 7, as_stated: true, increment: 15, ammunition: "12 gauge", magazine: 12,
       reload: detachable, weight: 7, qualities: [spread]}
    - {name: IFD-501 Sniper Rifle, skill: small_guns, damage: 5d12 + 7, as_stated: true, critical: 4, increment: 300, ammunition: ".308 cal",
       magazine: 5, reload: detachable, weight: 10, qualities: [scoped]}
    - {name: Frag Grenade, skill: explosives, damage: 6d12, as_stated: true, increment: 15, area: true, splash: 6d12, falloff: 2d12, used_up: true,
       weight: 0.5}
    - {name: Combat Knife, skill: melee, damage: 3d6 + 21, as_stated: true, critical: 3, weight: 1}
    - {name: Bladed Wings, skill: unarmed, damage: 3d8 + 21, as_stated: true, critical: 4, weight: 3}
  manoeuvres: [zig_zag, aerial_dash, aerial_charge, hover, stay_on_target]
  abilities:
    choice_of_weapons: {name: Choice of Weapons, text: Each carries one of the guns. It has the other weapons as often as its loot says.}
    manoeuvre_mfds: {name: Manoeuvre MFDs, text: "It rolls Aerial Charge and Hover at MFD 1.5; Zig-Zag, Aerial Dash and Stay On Target at MFD 3/4."}
  loot: Its barding, 1d10 rounds, 1d2 frag grenades (50%), bladed wings (50%), a combat knife (25%), a contract (25%)

pony_mercenary:
  name: Pony Mercenary
  summary: A skilled gun for hire.
  icon: revolver
  source: The original, page 557
  second_hand: true
  family: faction
  challenge: "5-15"
  attributes: {strength: 6, perception: 7, endurance: 5, charisma: 3, intelligence: 3, agility: 6, luck: 4}
  skills: {melee: 50, energy_weapons: 75, explosives: 70, lockpicking: 15, big_guns: 55, survival: 55, unarmed: 35, mercantile: 15, speechcraft: 15,
    magic: 55, medicine: 15, repair: 15, science: 15, small_guns: 75, sneak: 70}
  bonuses: {melee.modifier: 2, small_guns.modifier: 2}
  stated: {damage_per_wound: 10, crippled_at: 3, lost_at: 6, ground_speed: 15, strain: 11}
  locations: {head: {mfd: 1/2}, horn: {dt: 15, mfd: 1/4}, torso: {dt: 8}, left_foreleg: {dt: 8, mfd: 3/4}, right_foreleg: {dt: 8, mfd: 3/4},
    left_hind_leg: {dt: 8, mfd: 3/4}, right_hind_leg: {dt: 8, mfd: 3/4}}
  kit: Mercenary Barding
  weapons:
    - {name: IFR-9 Assault Rifle, skill: small_guns, damage: 5d8 + 7, as_stated: true, increment: 50, ammunition: "5.56mm", magazine: 24,
       reload: detachable, shots: 3, weight: 7}
    - {name: FIR-9 Magical Beam Rifle, skill: energy_weapons, damage: 5d8 + 7, as_stated: true, critical: 1.5, increment: 50, ammunition: MFC,
       magazine: 24, reload: detachable, weight: 8}
    - {name: Grenade Rifle, skill: explosives, damage: 3d20, as_stated: true, increment: 50, ammunition: "40mm grenades", magazine: 1, reload: breech,
       area: true, splash: 3d20, falloff: 2d20, weight: 6}
    - {name: Frag Grenade, skill: explosives, damage: 6d12, as_stated: true, increment: 15, area: true, splash: 6d12, falloff: 2d12, used_up: true,
       weight: 0.5, note: It deals 75% of what is rolled.}
    - {name: Combat Knife, skill: melee, damage: 3d6 + 18, as_stated: true, critical: 3, weight: 1, note: In the grip of a unicorn it deals 3d6 + 6.}
  abilities:
    unicorns:
      name: Unicorns
      text: >-
        Only a unicorn has the horn and the strain, which comes back at 1 an hour. She knows Telekinesis, and two of Zap, Flare, Fog Bank, Light
        Show, Magical Beam I and Mighty Telekinesis I.
  loot: Its barding, 1d10 rounds, 1d2 frag grenades (50%), a combat knife (25%)

mercenary_lieutenant:
  name: Mercenary Lieutenant
  summary: The leader of a troop of hired guns.
  icon: crossed-pistols
  source: The original, page 558
  second_hand: true
  family: faction
  challenge: "10-20"
  attributes: {strength: 7, perception: 7, endurance: 7, charisma: 4, intelligence: 4, agility: 6, luck: 5}
  skills: {melee: 55, energy_weapons: 75, explosives: 75, lockpicking: 15, big_guns: 75, survival: 75, unarmed: 45, mercantile: 20, speechcraft: 30,
    magic: 70, medicine: 25, repair: 25, science: 15, small_guns: 75, sneak: 70}
  bonuses: {melee.modifier: 2, small_guns.modifier: 2}
  stated: {damage_per_wound: 15, crippled_at: 4, lost_at: 8, ground_speed: 15, strain: 11}
  locations: {head: {dt: 15, mfd: 1/2}, horn: {dt: 21, mfd: 1/4}, torso: {dt: 14}, left_foreleg: {dt: 14, mfd: 3/4},
    right_foreleg: {dt: 14, mfd: 3/4}, left_hind_leg: {dt: 14, mfd: 3/4}, right_hind_leg: {dt: 14, mfd: 3/4}}
  kit: Mercenary Barding and a Metal Helmet, over a hide of DT 6
  weapons:
    - {name: IFD-86 Combat Shotgun, skill: small_guns, damage: 6d12 + 10, as_stated: true, increment: 15, ammunition: "12 gauge", magazine: 12,
       reload: detachable, weight: 7, qualities: [spread]}
    - {name: FIR-9 Magical Beam Rifle, skill: energy_weapons, damage: 5d8 + 7, as_stated: true, critical: 1.5, increment: 50, ammunition: MFC,
       magazine: 24, reload: detachable, weight: 8}
    - {name: Minigun, skill: big_guns, damage: 6d12 + 7, as_stated: true, increment: 50, ammunition: "5mm", magazine: 240, reload: detachable,
       shots: 10, weight: 18}
    - {name: Frag Grenade, skill: explosives, damage: 6d12, as_stated: true, increment: 15, area: true, splash: 6d12, falloff: 2d12, used_up: true,
       weight: 0.5}
    - {name: Combat Knife, skill: melee, damage: 3d6 + 21, as_stated: true, critical: 3, weight: 1, note: In the grip of a unicorn it deals 3d6 + 6.}
  abilities:
    other_kit: {name: Other Kit, text: Only an earth pony wears the helmet. Any other has DT 6 on the head.}
    unicorns:
      name: Unicorns
      text: >-
        Only a unicorn has the horn and the strain, which comes back at 1 an hour. She knows Telekinesis, and two of Zap, Fog Bank, Light Show,
        Sonic Scream, Magical Beam II and Mighty Telekinesis I.
  loot: Its barding, 2d10 rounds, an earth pony's helmet (75%), 1d4 frag grenades (50%), a combat knife (25%)

mercenary_captain:
  name: Mercenary Captain (Stern / Gawdyna Grimfeathers)
  summary: A griffin who commands a whole company.
  icon: medal
  source: The original, page 559
  second_hand: true
  family: faction
  challenge: "25"
  attributes: {strength: 7, perception: 7, endurance: 10, charisma: 5, intelligence: 5, agility: 7, luck: 6}
  skills: {melee: 50, energy_weapons: 75, explosives: 75, lockpicking: 15, big_guns: 80, survival: 80, unarmed: 80, mercantile: 65, speechcraft: 65,
    medicine: 15, repair: 45, science: 15, flight: 50, small_guns: 100, sneak: 70}
  stated: {damage_per_wound: 20, crippled_at: 6, lost_at: 10, ground_speed: 15, flight_speed: 35}
  locations: {head: {dt: 18, mfd: 1/2}, torso: {dt: 32}, left_foreleg: {dt: 6, mfd: 3/4}, right_foreleg: {dt: 6, mfd: 3/4},
    left_hind_leg: {dt: 6, mfd: 3/4}, right_hind_leg: {dt: 6, mfd: 3/4}, wings: {dt: 21, mfd: 3/4}}
  kit: Griffin Mercenary Combat Barding and Helmet, over a hide of DT 6
  weapons:
    - {name: Anti-Machine Rifle, skill: big_guns, damage: 9d20 + 8, as_stated: true, increment: 300, ammunition: ".50 cal", magazine: 8,
       reload: detachable, ignores_dt: 50, weight: 20}
    - {name: IFD-501 Sniper Rifle, skill: small_guns, damage: 5d12 + 10, as_stated: true, critical: 4, increment: 300, ammunition: ".308 cal",
       magazine: 5, reload: detachable, weight: 10, qualities: [scoped]}
    - {name: Frag Grenade, skill: explosives, damage: 6d12, as_stated: true, increment: 15, area: true, splash: 6d12, falloff: 2d12, used_up: true,
       weight: 0.5}
    - {name: Combat Knife, skill: melee, damage: 3d6 + 28, as_stated: true, critical: 3, weight: 1}
    - {name: Bladed Wings, skill: unarmed, damage: 3d8 + 28, as_stated: true, critical: 4, weight: 3}
  manoeuvres: [zig_zag, aerial_dash, aerial_charge, hover, stay_on_target, aileron_roll, dive_bomb]
  abilities:
    choice_of_weapons:
      name: Choice of Weapons
      text: Both have bladed wings. The anti-machine rifle is Stern's, and the sniper rifle and the knife are Gawdyna's.
    manoeuvre_mfds:
      name: Manoeuvre MFDs
      text: It rolls Aerial Charge and Hover at MFD 1.5; Aileron Roll and Dive-Bomb at MFD 1; Zig-Zag, Aerial Dash and Stay On Target at MFD 3/4.
  loot: Its barding, bladed wings, 3d10 rounds, its helmet (50%), 1d2 frag grenades (50%), a combat knife (50%)

enclave_soldier:
  name: Enclave Soldier
  summary: A pegasus trooper in power armour.
  icon: feather-wing
  source: The original, page 560
  second_hand: true
  family: faction
  challenge: "15"
  attributes: {strength: 6, perception: 7, endurance: 6, charisma: 4, intelligence: 5, agility: 6, luck: 0}
  skills: {melee: 20, energy_weapons: 85, explosives: 75, big_guns: 80, survival: 50, unarmed: 30, mercantile: 5, speechcraft: 5, medicine: 50,
    repair: 50, science: 50, flight: 80, small_guns: 20, sneak: 50}
  stated: {damage_per_wound: 15, crippled_at: 3, lost_at: 6, ground_speed: 15, flight_speed: 30}
  locations: {head: {dt: 21, mfd: 1/2}, torso: {dt: 42}, left_foreleg: {dt: 42, mfd: 3/4}, right_foreleg: {dt: 42, mfd: 3/4},
    left_hind_leg: {dt: 42, mfd: 3/4}, right_hind_leg: {dt: 42, mfd: 3/4}, wings: {dt: 20, mfd: 3/4}}
  kit: Enclave Powered Armor and Helmet (P-51f)
  weapons:
    - {name: Magical Pulse Rifle, skill: energy_weapons, damage: 5d12 + 8, as_stated: true, critical: 2, increment: 50, ammunition: MFC, magazine: 12,
       reload: detachable, weight: 8, qualities: [disintegration]}
    - {name: Plasma Grenade, skill: explosives, damage: 10d20, as_stated: true, increment: 10, area: true, falloff: 6d20, used_up: true, weight: 0.5,
       note: It carries one.}
    - {name: Hoof/Wing, skill: unarmed, damage: 12, as_stated: true}
    - {name: Enclave Stinger Tail, skill: unarmed, damage: 4d6 + 12, as_stated: true, critical: 4, qualities: [poison]}
  manoeuvres: [aerial_charge, cloud_cover, downdraft, hover, zig_zag, barrel_roll, basic_contrail, dive_bomb, stay_on_target]
  abilities:
    fear: {name: Fear, text: Anyone who meets one for the first time rolls against fear at MFD 1/4.}
    poison:
      name: Poison
      text: >-
        A sting that gets past armour calls for END at MFD 1, one step harder for each earlier one in that round. If she fails, her attacks are at
        −10, and 10 worse with every round. Her head also takes a wound each round. Where that would maim it, she is paralysed until treated, or for
        1d4 days.
    flight_training: {name: Flight Training, text: It also knows every manoeuvre of level 0.}
    manoeuvre_mfds:
      name: Manoeuvre MFDs
      text: >-
        It rolls Aerial Charge, Cloud Cover and Hover at MFD 1; Downdraft, Zig-Zag and Dive-Bomb at MFD 3/4; Barrel Roll and Stay On Target at MFD
        1/2.
  loot: Its helmet, its armour with an energy reserve, two wing covers and a four-pronged battle saddle built in, 2d6 MFCs, 1d2 healing potions (50%)

feral_canterlot_ghoul:
  name: Feral Canterlot Ghoul
  summary: A mindless victim of the pink cloud, which will not stay dead.
  icon: death-skull
  source: The original, page 564
  second_hand: true
  family: ghoul
  challenge: "25-40"
  attributes: {strength: 5, perception: 7, endurance: 6, charisma: 4, intelligence: 3, agility: 6, luck: 0}
  skills: {melee: 50, energy_weapons: 25, explosives: 25, big_guns: 25, survival: 20, unarmed: 25, speechcraft: 40, magic: 65}
  stated: {damage_per_wound: 10, crippled_at: 3, lost_at: 6, ground_speed: 15, strain: 12}
  locations: {head: {dt: 3, mfd: 1/2}, horn: {dt: 23, mfd: 1/4}, torso: {dt: 3}, left_foreleg: {dt: 3, mfd: 3/4}, right_foreleg: {dt: 3, mfd: 3/4},
    left_hind_leg: {dt: 3, mfd: 3/4}, right_hind_leg: {dt: 3, mfd: 3/4}}
  weapons:
    - {name: Teeth, skill: unarmed, damage: 2d12 + 10, as_stated: true, critical: 2, note: A bite can pin the victim where she stands.}
    - {name: Hooves, skill: unarmed, damage: 10, as_stated: true}
    - {name: Horn, skill: unarmed, damage: 3d6 + 10, as_stated: true, critical: 5, note: A charge adds 3d6.}
  spells:
    - {name: Telekinesis, strain: 1, note: MFD 1.}
    - {name: Pink Cloud, strain: 2,
       note: "MFD 3/4. Up to 15 feet away, it raises a column of density 3, 10 feet tall and 5 in radius. That thins by 1 an hour, or faster in wind or water."}
    - {name: Cloud Breath, note: "It aims with Big Guns at MFD 1, which wind may change."}
  abilities:
    fear: {name: Fear, text: Anyone who meets one for the first time rolls against fear at MFD 1/4.}
    reform:
      name: Reform
      text: Once any part of it is maimed, it spends its next action to heal completely. Only the loss of its brain or spine prevents this.
    cloud_breath:
      name: Cloud Breath
      text: >-
        Where the pink cloud is at density 1 or less, it can breathe out some of density 4. Anyone within 5 feet of that suffers a round of
        exposure. Without breathing gear, her head and torso take 2d4 wounds each, and every uncovered location takes one more.
    unicorns:
      name: Unicorns
      text: Only a unicorn has the horn and the strain. That comes back at 1 an hour, or 1 a minute in pink cloud of density 1 or more.
    grab_and_pull:
      name: Grab and Pull
      text: >-
        When several ghouls bite through one victim's DT in a round, all but the first can oppose their STR to her END for free. A win by two steps
        or more maims a location at random. If the second ghoul aimed at a leg, a wing or the like, she loses that part.
    broadcaster:
      name: Broadcaster
      text: >-
        Some have a corrupted broadcaster on the left foreleg, which makes the DT there 23. Each round, anyone within 5 feet takes 6 wounds to her
        head and 6 to her torso. Each further 5 feet takes one off, and the last single wound reaches to 35 feet. The device has DT 20, and one hit
        of over 30 damage breaks it.
  loot: A corrupted broadcaster module (25% if it has one, rolled before the fight), pre-war clothes (10%)

feral_canterlot_ghoul_zebra:
  name: Feral Canterlot Ghoul Zebra
  summary: A zebra taken by the pink cloud, who can still make and throw a spear.
  icon: broken-skull
  source: The original, page 565
  second_hand: true
  family: ghoul
  challenge: "25-40"
  attributes: {strength: 7, perception: 7, endurance: 6, charisma: 4, intelligence: 3, agility: 7, luck: 0}
  skills: {melee: 75, explosives: 50, big_guns: 20, survival: 100, unarmed: 75, speechcraft: 40, magic: 50}
  effects:
    zebra_magic: {target: magic.attribute, set: charisma, text: Its Magic is based on Charisma}
  stated: {damage_per_wound: 10, crippled_at: 3, lost_at: 6, ground_speed: 15}
  locations: {head: {dt: 6, mfd: 1/2}, torso: {dt: 6}, left_foreleg: {dt: 6, mfd: 3/4}, right_foreleg: {dt: 6, mfd: 3/4},
    left_hind_leg: {dt: 6, mfd: 3/4}, right_hind_leg: {dt: 6, mfd: 3/4}}
  weapons:
    - {name: Zebra Spear, skill: melee, damage: 4d8 + 28, as_stated: true, critical: 1.5, increment: 20, weight: 3, qualities: [poison],
       note: A throw is one step harder.}
    - {name: Hooves, skill: unarmed, damage: 51, as_stated: true, critical: 1.5, ignores_dt: 15}
  spells:
    - {name: Cloud Water Potion, note: "MFD 3/4. It is drunk, or thrown up to 15 feet with an increment of 10.
         A Canterlot ghoul heals 1d4 wounds in every location. Anyone else takes 1d4 wounds as area damage,
         and rolls AGI to shed what she wears before it fuses to her."}
    - {name: Cloud Breath, note: "It aims with Big Guns at MFD 1, which wind may change."}
  abilities:
    fear: {name: Fear, text: Anyone who meets one for the first time rolls against fear at MFD 1/4.}
    reform:
      name: Reform
      text: Once any part of it is maimed, it spends its next action to heal completely. Only the loss of its brain or spine prevents this.
    cloud_breath:
      name: Cloud Breath
      text: >-
        Where the pink cloud is at density 1 or less, it can breathe out some of density 4. Anyone within 5 feet of that suffers a round of
        exposure. Without breathing gear, her head and torso take 2d4 wounds each, and every uncovered location takes one more.
    bloatsprite_poison:
      name: Bloatsprite Poison
      text: >-
        A spear that gets past armour calls for END at MFD 1, one step harder for each earlier one. If she fails, her attacks are at −10, and 10
        worse with every round. Her head also takes a wound each round. Where that would maim it, she is paralysed until treated, or for 1d4 days.
  loot: 1d4 zebra spears, 1d2 cloud water potions, 1d20 caps, bloatsprite wings (50%), a bloatsprite poison gland (50%), a toy (5%)
