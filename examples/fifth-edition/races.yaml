# Each race comes with the one subrace that the SRD gives it.
dwarf:
  name: Hill Dwarf
  icon: anvil
  summary: Stout, long-lived and at home in stone.
  size: medium
  base_speed: 25
  languages: Common and Dwarvish
  weapon_proficiencies: [battleaxe]
  bonuses: {constitution: 2, wisdom: 1}
  grants: [darkvision, dwarven_resilience, dwarven_toughness, stonecunning]
  effects:
    steady: {target: speed, cancel: [heavy_armour], text: Heavy armour does not slow you.}
  examples:
    in_chain_mail:
      text: A dwarf fighter who starts from Constitution 14 has 16, and so 10 + 3 + 1 = 14 hit points.
      character: {race: dwarf, classes: [fighter], scores: {constitution: 14}, armour: [chain_mail]}
      expect: {constitution: 16, hit_point_maximum: 14, speed: 25}

elf:
  name: High Elf
  icon: leaf
  summary: Graceful, sharp-eyed and schooled in magic.
  size: medium
  base_speed: 30
  languages: Common, Elvish and one more
  skills: [perception]
  weapon_proficiencies: [longsword, shortbow, longbow]
  bonuses: {dexterity: 2, intelligence: 1}
  grants: [darkvision, fey_ancestry, trance]
  choices:
    cantrip: {from: every spell where level == 0, grant: true, text: "You know one wizard cantrip, cast with Intelligence."}
  examples:
    keen_senses:
      text: An elf of level 1 with Wisdom 12 has Perception +3, and a passive Perception of 13.
      character: {race: elf, classes: [wizard], scores: {wisdom: 12}}
      expect: {perception: 3, passive_perception: 13, dexterity: 12, intelligence: 11}

halfling:
  name: Lightfoot Halfling
  icon: clover
  summary: Small, cheerful and easily overlooked.
  size: small
  base_speed: 25
  languages: Common and Halfling
  bonuses: {dexterity: 2, charisma: 1}
  grants: [lucky, brave, halfling_nimbleness, naturally_stealthy]

human:
  icon: castle-emblem
  summary: Short-lived, ambitious and found everywhere.
  size: medium
  base_speed: 30
  languages: Common and one more
  effects:
    all_round: {target: every ability, add: 1}
