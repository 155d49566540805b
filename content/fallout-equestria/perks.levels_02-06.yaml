# The perks that open at levels 2 to 6.

canterlot_gourmet:
  name: Canterlot Gourmet
  summary: She gets more good from food and drink, and less harm.
  icon: chef-hat
  second_hand: true
  requires:
    endurance: {that: endurance >= 6, text: Endurance 6}
    survival: {that: survival >= 45, text: Survival 45}
  text: A snack food, Scotch, Wine or Vodka heals 1 more wound when she has it.
  effects:
    moderation: {target: [endurance.modifier, intelligence.modifier], add: 5, rolls: addiction}

celestian_armorer:
  name: Celestian Armorer
  summary: Her armour is polished until beams glance off it.
  icon: shield-sun
  second_hand: true
  requires:
    repair: {that: repair >= 20, text: Repair 20}
    energy_weapons: {that: energy_weapons >= 70, text: Energy Weapons 70}
  text: Leather, hide and other armour that takes no polish gain nothing.
  effects:
    polish: {target: natural_dt, add: 5, when: "against beam weapons and directed-energy spells, where polished armour covers her"}

clever_prancer:
  name: Clever Prancer
  summary: Lightly dressed, she finds weak spots and guards her own.
  icon: fox
  second_hand: true
  requires:
    agility: {that: agility >= 6, text: Agility 6}
    repair: {that: repair >= 45, text: Repair 45}
  text: Unless she is in medium or heavy armour, a foe's critical hit on her stands only if a second roll to hit succeeds too.
  effects:
    deft:
      target: critical_bonus
      add: 5
      rolls: accuracy
      if: count(worn_armour where class in ['medium', 'heavy']) == 0
      text: Her attacks' critical range is 5 wider, unless she is in medium or heavy armour

daddys_filly:
  name: Daddy's/Momma's Filly/Colt
  summary: She takes after a parent.
  icon: family-tree
  second_hand: true
  requires:
    apt: {that: all(each.attribute >= 4 for each in family_skills), text: 4 in the attribute that governs each of the two skills}
  choices:
    family_skills: {pick: 2, from: every skill, text: "Pick two skills that suit a parent's work or gifts. If her parents are unknown, the GM picks."}
  effects:
    upbringing: {target: family_skills, add: 5, stage: training, text: "{{ amount }} ranks in each of the two skills"}

dash_speed_reload:
  name: Dash Speed Reload
  also_called: [Rapid Reload]
  summary: She reloads in a blink.
  icon: magazine-pistol
  second_hand: true
  requires:
    quick: {that: "agility >= 5 or 'telekinetic_precision' in (held spell).id", text: Agility 5 or the spell Telekinetic Precision}
    big_guns_or_small_guns: {that: big_guns >= 50 or small_guns >= 50, text: Big Guns or Small Guns 50}
  text: One action fills a breech-loader or a revolver, and she needs neither magic nor a speedloader for it.
  effects:
    reload: {target: (usable_weapons where reload is not none).reload_ap, add: -5, text: Reloading costs 5 AP less}
    snap_shot: {target: roll_steps, add: 1, rolls: accuracy, when: "to reload and fire in one action, which makes it MFD 3/4"}

the_greatest_sacrifice:
  name: The Greatest Sacrifice
  summary: She takes the blow that would kill a friend.
  icon: shot-through-the-heart
  second_hand: true
  needs: The Virtue of loyalty, or a reason in her story.
  text: >-
    Once a round, even after she has acted, she may suffer the damage that would kill a friend. She has to be able to get between
    the friend and the attacker, and it costs her 1 point of an attribute that she picks. Anyone who has yet to act can step in as
    well.

gun_nut:
  name: Gun Nut
  summary: She knows guns inside and out.
  icon: crossed-pistols
  second_hand: true
  requires:
    agility: {that: agility >= 4, text: Agility 4}
    intelligence: {that: intelligence >= 4, text: Intelligence 4}
  effects:
    practice: {target: [small_guns, repair], add: 5, stage: training}
  examples:
    worked:
      hidden: true
      text: Agility 6, Intelligence 4 and Luck 2 give base ranks of 15 and 11. Each gains 5.
      character:
        attributes: {agility: 6, intelligence: 4, luck: 2}
        advancement: {level: 2, perks: [{id: gun_nut}]}
      expect: {small_guns: 20, repair: 16}

heave_ho:
  name: Heave, Ho!
  summary: She throws further.
  icon: overhead
  second_hand: true
  requires:
    strong: {that: "strength >= 5 or 'mighty_telekinesis_ii' in (held spell).id", text: Strength 5 or the spell Mighty Telekinesis II}
    explosives: {that: explosives >= 30, text: Explosives 30}
  text: It holds for anything that she throws.
  effects:
    long_throw: {target: "(usable_weapons where 'thrown' in labels).increment", add: 5, text: A thrown weapon's range increment is 5 feet longer}

high_ho_silver_away:
  name: High Ho Silver, Away!
  summary: She is a sprinter.
  icon: horse-variant-fast
  second_hand: true
  levels: 2
  requires:
    agility: {that: agility >= 4, text: Agility 4}
  needs: Not to be Maimed in a leg.
  effects:
    sprint: {target: ground_speed, add: 5 * level, stage: training, text: "{{ amount }} feet of ground speed"}
    no_sneaking: {target: sneaking_speed, set: "max(floor((ground_speed - 5 * level) / 2), 0)", if: not crawls, text: "when she sneaks, she is no faster"}
  examples:
    worked:
      hidden: true
      text: Agility 8 gives 20 feet. Taken twice, the perk makes that 30, and she still sneaks at 10.
      character:
        attributes: {agility: 8}
        advancement: {level: 3, perks: [{id: high_ho_silver_away, level: 2}]}
      expect: {ground_speed: 30, sneaking_speed: 10}

hind_leg_stance_perk:
  name: Hind Leg Stance
  summary: She has learnt to balance on two legs.
  icon: chess-knight
  second_hand: true
  requires:
    balance: {that: "agility >= 6 or 'takes_to_standing' in race.labels", text: "Agility 6, or to be a zony or a zony shaman"}
  grants: [hind_leg_stance]

horse_sense:
  name: Horse Sense
  summary: She gains 10% more experience.
  icon: horse-variant
  second_hand: true

hunter:
  summary: She knows how to bring down game.
  icon: bear-trap
  second_hand: true
  requires:
    survival: {that: survival >= 30, text: Survival 30}
  text: Mutants and cyborgs count, if the GM judges them to be animals.
  effects:
    quarry: {target: damage_bonus, add: 10, when: against animals}

intense_training:
  name: Intense Training
  summary: Hard work raises one of her attributes.
  icon: dumbbell
  second_hand: true
  levels: 3
  requires:
    ceiling: {that: all(each.score <= 10 for each in trained_attributes), text: the raised attribute to come to 10 at most}
  choices:
    trained_attributes: {pick: level, repeat: true, from: every attribute, bonus: 1, text: "+1 to an attribute, each time that she takes it."}
  examples:
    worked:
      hidden: true
      text: Two points take Strength from 5 to 7. With Luck 2, her Melee is then 17.
      character:
        attributes: {strength: 5, luck: 2}
        advancement: {level: 3, perks: [{id: intense_training, level: 2, choices: {trained_attributes: [strength, strength]}}]}
      expect: {strength: 7, melee: 17}

junk_rounds:
  name: Junk Rounds
  summary: She turns scrap metal into ammunition.
  icon: ammo-bag
  second_hand: true
  requires:
    luck: {that: luck >= 6, text: Luck 6}
    repair: {that: repair >= 45, text: Repair 45}
  text: >-
    A batch is of a single type, not for energy weapons, and worth up to 5 times the metal that goes into it. She needs a steady
    heat, such as a stove, and a workbench or a good set of tools.

little_leaguer:
  name: Little Leaguer
  summary: Ball games taught her to throw and to swing.
  icon: baseball-bat
  second_hand: true
  requires:
    strength: {that: strength >= 4, text: Strength 4}
  effects:
    practice: {target: [explosives, melee], add: 5, stage: training}

low_hoof_kick:
  name: Low Hoof Kick
  summary: She does not fight fair.
  icon: underhand
  second_hand: true
  requires:
    unarmed: {that: unarmed >= 30, text: Unarmed 30}
  text: In each fight, the first foe that she hits with Unarmed is stunned, and loses the next round.

lunar_courtier:
  name: Lunar Courtier
  also_called: [Friend of the Night]
  summary: She sees well by little light.
  icon: owl
  second_hand: true
  requires:
    perception: {that: perception >= 6, text: Perception 6}
    sneak: {that: sneak >= 30, text: Sneak 30}
  text: This offsets the usual penalty, except in total darkness.
  effects:
    night_eyes: {target: perception.modifier, add: 10, rolls: sight, when: in dim light}

pony_romance:
  name: Pony Romance
  summary: She has a way with one sex, in talk and in a fight.
  icon: two-hearts
  second_hand: true
  levels: 2
  text: It opens new lines of talk with them too. Other races may call it something else.
  choices:
    charmed_group:
      pick: level
      repeat: true
      text: Each time that she takes it, pick males or females. She deals +1d10 damage to them.
      options:
        males: {text: She deals +1d10 damage to males.}
        females: {text: She deals +1d10 damage to females.}

retention:
  summary: She forgets very little.
  icon: elephant
  second_hand: true
  incomplete: What it gives when taken a second time is not known.
  levels: 2
  requires:
    intelligence: {that: intelligence >= 4, text: Intelligence 4}
  effects:
    recall: {target: intelligence.modifier, add: 10, when: to remember a fact}

fast_casting:
  name: Fast Casting
  summary: Her slower spells take less time in SATS.
  icon: fairy-wand
  second_hand: true
  requires:
    intelligence: {that: intelligence >= 5, text: Intelligence 5}
  text: If a spell's cost is over 25 AP, she pays four fifths of it, rounded up to a multiple of 5.

sleight_of_hoof:
  name: Sleight of Hoof
  summary: She has a thief's light touch.
  icon: sack
  second_hand: true
  levels: 2
  requires:
    agility: {that: agility >= 4, text: Agility 4}
    perception: {that: perception >= 4, text: Perception 4}
    second_time: {that: level < 2 or holder.level >= 4, text: level 4 to take it a second time}
  effects:
    practice: {target: [sneak, lockpicking], add: 5, stage: training}
    brazen:
      target: sneak.steps
      add: 1
      if: level >= 2
      when: to steal or plant under a mark's gaze
      text: Taken twice, it lets her steal or plant an item under a mark's gaze, with Sneak one step easier

survivalist:
  summary: She is at home in harsh country.
  icon: campfire
  second_hand: true
  requires:
    endurance: {that: endurance >= 4, text: Endurance 4}
  effects:
    practice: {target: survival, add: 10, stage: training}

bookworm:
  summary: She reads fast, and learns more by it.
  icon: book
  second_hand: true
  from_level: 4
  requires:
    intelligence: {that: intelligence >= 4, text: Intelligence 4}
  excludes: [illiterate]
  text: A magazine gives her 1 more as well. Reading takes her half as long, and Studious does not shorten it further.
  bonuses: {ranks_per_book: 1}

dash_n_slash:
  name: Dash n' Slash
  summary: She strikes on the move.
  icon: sword
  second_hand: true
  from_level: 4
  requires:
    agility: {that: agility >= 4, text: Agility 4}
    unarmed_or_melee: {that: unarmed >= 45 or melee >= 45, text: Unarmed or Melee 45}
  text: >-
    Once a round, one action buys her a full move and a Melee or Unarmed attack, with no penalty. Another use of a skill can take
    the attack's place, but not casting, shooting or more movement.

dual_wield:
  name: Dual Wield
  summary: She follows one close attack with another.
  icon: dervish-swords
  second_hand: true
  from_level: 4
  requires:
    unarmed_or_melee: {that: unarmed >= 50 or melee >= 50, text: Unarmed or Melee 50}
    agility: {that: agility >= 5, text: Agility 5}
  text: >-
    After a Melee or Unarmed attack, she gets a free one on that foe, at that location or one next to it. It uses another Unarmed
    weapon, or another Melee weapon if she can hold two. In SATS she pays the AP of both, and the two weights count together
    against her weapon weight limit.
  effects:
    off_hoof: {target: roll_steps, add: -1, rolls: close, when: for the free attack}

egghead:
  summary: She learns more from every level.
  icon: school
  second_hand: true
  from_level: 4
  requires:
    intelligence: {that: intelligence >= 4, text: Intelligence 4}
  choices:
    egghead_level: {name: Taken at, from: "range(from_level, holder.level)", text: Note the level at which she took it.}
  effects:
    study:
      target: free_ranks
      add: 2 * max((if has(eternitys_loophole) then min(holder.level, 20) else holder.level) - (egghead_level otherwise holder.level), 0)
      text: 2 more skill points at each later level
  examples:
    worked:
      hidden: true
      text: Intelligence 6 gives 13 points a level, or 78 by level 7. Taken at level 4, the perk adds 2 for each of three levels.
      character:
        attributes: {intelligence: 6}
        advancement: {level: 7, perks: [{id: egghead, choices: {egghead_level: 4}}]}
      expect: {skill_points_left: 84}

entomologist:
  summary: She deals 50% more damage to insects.
  icon: beetle
  second_hand: true
  from_level: 4
  effects:
    chitin: {target: usable_weapons.ignores_dt, add: 5, when: against insects, text: She ignores 5 of an insect's DT}

foal_at_heart_perk:
  name: Foal at Heart
  summary: She has learnt how to talk to the young.
  icon: teddy-bear
  second_hand: true
  from_level: 4
  requires:
    charisma: {that: charisma >= 4, text: Charisma 4}
  excludes: [young]
  text: The young of every race warm to her, and the GM may hint at what to tell them.
  grants: [foal_at_heart]

a_little_dash:
  name: A Little Dash
  summary: She is quicker when lightly dressed.
  icon: rabbit
  second_hand: true
  from_level: 4
  requires:
    agility: {that: agility >= 4, text: Agility 4}
    sneak_or_survival: {that: sneak >= 45 or survival >= 45, text: Sneak or Survival 45}
  effects:
    pace:
      target: [ground_speed, flight_speed]
      add: 5
      stage: training
      if: count(worn_armour where class in ['medium', 'heavy']) == 0
      text: Unless she is in medium or heavy armour, she walks and flies 5 feet further in an action
    creep:
      target: sneaking_speed
      set: min(floor((ground_speed - 5 - 5 * high_ho_silver_away.level) / 2) + 5, ground_speed)
      if: not crawls and count(worn_armour where class in ['medium', 'heavy']) == 0
      text: she sneaks 5 feet further too

rad_foal:
  name: Rad Foal
  summary: Radiation mends her, even as it sickens her.
  icon: radioactive
  second_hand: true
  from_level: 4
  requires:
    hardy: {that: endurance >= 6 or has(ghoul), text: Endurance 6 or Ghoul}
  text: Each hour, each location heals 1 wound for each 200 rads in her.

rhyme_time:
  name: Rhyme Time
  summary: She does better for as long as she speaks in rhyme.
  icon: quill-ink
  second_hand: true
  from_level: 4
  requires:
    charisma_or_speechcraft: {that: charisma >= 5 or speechcraft >= 50, text: Charisma 5 or Speechcraft 50}
  needs: The GM's consent.
  excludes: [dumb]
  effects:
    rhyming: {target: roll_modifier, add: 5, when: while she keeps up her rhymes}
    broken_rhyme: {target: roll_modifier, add: -3, when: "once she misses a rhyme, until she makes two in a row"}

run_n_gun:
  name: Run N' Gun
  summary: She shoots on the move.
  icon: pistol
  second_hand: true
  from_level: 4
  requires:
    agility: {that: agility >= 4, text: Agility 4}
    small_guns_or_energy_weapons: {that: small_guns >= 45 or energy_weapons >= 45, text: Small Guns or Energy Weapons 45}
  text: >-
    Once a round, one action buys her a full move and a ranged attack, with no penalty. Another use of a skill can take the
    attack's place, but not casting, close combat, Sneak or more movement.

scoundrel:
  summary: She has a smooth tongue and few scruples.
  icon: fox
  second_hand: true
  from_level: 4
  levels: 2
  requires:
    charisma: {that: charisma >= 4, text: Charisma 4}
    agility: {that: agility >= 4, text: Agility 4}
  text: Taken twice, it spares her the one-step penalty for picking a pocket or planting in one, and she can rob most folk face to face.
  effects:
    patter: {target: [speechcraft, mercantile], add: 5, stage: training}
    thieving: {target: sneak.steps, add: 1, if: level >= 2, when: to steal, text: "Taken twice, it makes Sneak one step easier when she steals"}

steel_hooves:
  name: Steel Hooves
  summary: Her kicks land hard.
  icon: horseshoe
  second_hand: true
  from_level: 4
  requires:
    strength: {that: strength >= 4, text: Strength 4}
  text: Rocks and other makeshift weapons gain it too.
  effects:
    hard_hooves: {target: (usable_weapons where skill is unarmed).extra_damage, add: 5, text: +5 damage with Unarmed attacks}

bloody_mess:
  name: Bloody Mess
  summary: Little is left of those she kills.
  icon: gloop
  second_hand: true
  from_level: 6
  bonuses: {damage_bonus: 3}

dash_casting:
  name: Dash Casting
  summary: She casts on the move.
  icon: star-shooting
  second_hand: true
  from_level: 6
  requires:
    intelligence: {that: intelligence >= 4, text: Intelligence 4}
    magic: {that: has(magic) and magic >= 45, text: Magic 45}
  text: >-
    Once a round, one action buys her a full move and either a spell or the use of a potion, with no penalty. Flight is the only
    other skill that can be part of it. Her other action can still go on Run N' Gun or Dash n' Slash.

day_light_night_light:
  name: Day Light/Night Light
  summary: Overglow comes easier to her for half of each day.
  icon: moon-sun
  second_hand: true
  from_level: 6
  requires:
    intelligence: {that: intelligence >= 6, text: Intelligence 6}
    magic: {that: has(magic) and magic >= 45, text: Magic 45}
  choices:
    glowing_hours:
      options:
        day:
          effects:
            day_glow: {target: roll_steps, add: 1, rolls: casting, when: with overglow by day}
        night:
          effects:
            night_glow: {target: roll_steps, add: 1, rolls: casting, when: with overglow by night}

demolitions_pony:
  name: Demolitions Pony
  summary: Her blasts hit harder.
  icon: demolish
  second_hand: true
  from_level: 6
  requires:
    explosives: {that: explosives >= 50, text: Explosives 50}
  text: The bonus counts at every distance from the blast, and her rank scales it with the rest.
  effects:
    bigger_bang: {target: (usable_weapons where area).extra_damage, add: 5, text: +5 damage with any weapon that hits an area}

fortune_finder:
  name: Fortune Finder
  summary: Scavenging turns up 2 to 10 times the usual caps for her.
  icon: treasure-chest
  second_hand: true
  from_level: 6
  requires:
    luck: {that: luck >= 5, text: Luck 5}

gunslinger:
  summary: She is a fine shot with a gun in her mouth.
  icon: revolver
  second_hand: true
  from_level: 6
  effects:
    aim:
      target: (usable_weapons where mouth and skill in [small_guns, energy_weapons, big_guns]).sats_accuracy
      add: 10
      text: +10 to hit in SATS with a mouth-wieldable gun

hard_rock:
  name: Hard Rock
  summary: Her blows find their way through armour.
  icon: cracked-shield
  second_hand: true
  from_level: 6
  requires:
    strength: {that: strength >= 5, text: Strength 5}
    melee_or_unarmed: {that: melee >= 45 or unarmed >= 45, text: Melee or Unarmed 45}
  effects:
    crack:
      target: (usable_weapons where skill.close and 'natural' not in labels).ignores_dt
      add: 10
      text: Her Melee and Unarmed weapons, other than natural ones, ignore 10 more DT

hoof_loader:
  name: Hoof Loader
  summary: She saves her casings and fills them again.
  icon: bullets
  second_hand: true
  from_level: 6
  requires:
    repair: {that: repair >= 70, text: Repair 70}
  text: >-
    She gets back the casings of half the rounds that she fires from small or big guns, rounded down. Refilling them takes time,
    tools, lead and chemicals, and two rolls at MFD 1/2: Science and Repair. If she fails, the materials are lost.

lead_belly:
  name: Lead Belly
  summary: What she eats and drinks gives her half the rads.
  icon: stomach
  second_hand: true
  from_level: 6
  requires:
    endurance: {that: endurance >= 5, text: Endurance 5}

the_power_of_metal:
  name: The Power of Metal
  summary: She gets more out of a weapon on her hoof.
  icon: anvil
  second_hand: true
  from_level: 6
  requires:
    hard_rock: {that: has(hard_rock), text: Hard Rock}
  effects:
    heavy_metal:
      target: (usable_weapons where skill is unarmed and 'natural' not in labels).extra_damage
      add: 5
      text: +5 damage with Unarmed weapons, other than natural ones

the_professional:
  name: The Professional
  summary: She kills from hiding, with a small gun.
  icon: incognito
  second_hand: true
  from_level: 6
  requires:
    sneak: {that: sneak >= 70, text: Sneak 70}
  effects:
    clean_kill:
      target: (usable_weapons where 'pistol' in labels or 'revolver' in labels or 'smg' in labels).extra_damage
      add: 5
      when: on a sneak attack critical
      text: +5 damage on a sneak attack critical with a pistol or an SMG, before it is multiplied

reuse_and_recycle:
  name: Reuse and Recycle!
  summary: She saves her drained cells and charges them again.
  icon: recycle
  second_hand: true
  from_level: 6
  requires:
    know_how: {that: "science >= 70 or 'pegasus' in race.labels", text: "Science 70, or to be a pegasus"}
  text: >-
    After a fight she gets back, drained, half of the MFCs, MECs and Gem Cells that she fired, rounded down. The right unicorn
    spell recharges them. So does a spark battery, with Repair or Science at MFD 1/2; a failure leaves them faulty or useless.

shotgun_surgeon:
  name: Shotgun Surgeon
  summary: Armour is little help against her shotgun.
  icon: shotgun-shell
  second_hand: true
  from_level: 6
  requires:
    small_guns: {that: small_guns >= 45, text: Small Guns 45}
  effects:
    pierce:
      target: (usable_weapons where 'shotgun' in labels).ignores_dt
      add: 10
      text: Her shotguns ignore 10 more DT, whatever they are loaded with

spell_synergy:
  name: Spell Synergy
  summary: SATS helps her to aim her magic.
  icon: target-laser
  second_hand: true
  from_level: 6
  requires:
    magic: {that: has(magic) and magic >= 70, text: Magic 70}
  text: A zebra recipe gains it only if it is aimed with Magic.
  effects:
    guided: {target: roll_modifier, add: 10, rolls: aiming, when: for a spell in SATS}

the_magic_of_friendship:
  name: The Magic of Friendship
  also_called: [Ferocious Loyalty]
  summary: Her friends stand firmer when she is badly hurt.
  icon: all-for-one
  second_hand: true
  from_level: 6
  needs: Charisma 6, or a party that is loyal to her.
  text: It starts when the next of them acts, and ends when she recovers. Injuries count only for their first 24 hours.
  effects:
    rally:
      target: natural_dt
      add: 10
      reach: allies
      if: count(every location where crippled) > 2
      when: while in sight of the badly hurt friend
      text: +10 DT for each ally in sight, while three or more of her locations are crippled or worse

tough_hide_perk:
  name: Tough Hide
  summary: The wasteland has thickened her skin.
  icon: heavy-shield
  second_hand: true
  from_level: 6
  levels: 3
  requires:
    endurance: {that: endurance >= 5, text: Endurance 5}
    again: {that: level == 1 or holder.level >= from_level + 4 * (level - 1), text: "level 10 to take it a second time, and level 14 for a third"}
  effects:
    hide: {target: natural_dt, add: 3 * level, text: "{{ amount }} DT everywhere"}
  examples:
    worked:
      hidden: true
      text: Taken twice, it gives every part DT 6.
      character:
        attributes: {endurance: 5}
        advancement: {level: 10, perks: [{id: tough_hide_perk, level: 2}]}
      expect: {head.dt: 6, torso.dt: 6}

wonderbolt_wannabe:
  name: Wonderbolt Wannabe
  summary: She has studied the great stunt fliers.
  icon: feathered-wing
  second_hand: true
  from_level: 6
  requires:
    agility: {that: agility >= 6, text: Agility 6}
    flight: {that: has(flight) and flight >= 45, text: Flight 45}
  effects:
    stunts: {target: flight.steps, add: 1, when: for a manoeuvre that can deal no damage}
