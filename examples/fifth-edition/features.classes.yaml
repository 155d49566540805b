# Fighter
second_wind:
  name: Second Wind
  icon: heart-plus
  labels: [fighter]
  abilities:
    second_wind:
      name: Second Wind
      text: As a bonus action, regain 1d10 + {{ fighter.level }} hit points. A short or long rest restores the use.
      uses: 1
action_surge:
  name: Action Surge
  icon: lightning-bolt
  labels: [fighter]
  abilities:
    action_surge: {name: Action Surge, text: Take one more action on your turn. A short or long rest restores the use., uses: 1}
improved_critical:
  name: Improved Critical
  icon: targeted
  labels: [fighter]
  effects:
    champion: {target: critical_on, set: 19, text: Your weapon attacks are critical hits on a 19 or 20.}
extra_attack:
  name: Extra Attack
  icon: dervish-swords
  labels: [fighter]
  effects:
    twice: {target: attacks, set: 2, text: Your Attack action makes two attacks.}

# Fighting styles
archery:
  icon: bow-arrow
  labels: [style]
  effects:
    aim: {target: (weapons where ranged).attack_bonus, add: 2, text: Add 2 to attack rolls with ranged weapons.}
defense:
  icon: knight-helmet
  labels: [style]
  effects:
    armoured: {target: armour_class, add: 1, if: suit is not none, text: Add 1 to your Armour Class while you wear armour.}
dueling:
  icon: fencing
  labels: [style]
  effects:
    one_blade:
      target: (weapons where not ranged and two_handed not in properties).damage_bonus
      add: 2
      when: in one hand, with no other weapon
      text: Add 2 to the damage of a melee weapon held in one hand, while you wield no other weapon.
great_weapon_fighting:
  name: Great Weapon Fighting
  icon: broadsword
  labels: [style]
  text: >-
    With a two-handed or versatile melee weapon in both hands, you may roll again each damage die that shows 1 or 2.
    The new roll stands.
protection:
  icon: round-shield
  labels: [style]
  text: >-
    With a shield in hand, use your reaction to give disadvantage to an attack on someone else within 5 feet of you.
    You have to see the attacker.
two_weapon_fighting:
  name: Two-Weapon Fighting
  icon: daggers
  labels: [style]
  text: When you fight with two weapons, the second attack adds your ability modifier to its damage too.

# Wizard
spellcasting:
  icon: book
  labels: [wizard]
  text: >-
    Your spellbook starts with six 1st-level spells, and gains two at each later wizard level, of levels that you have
    slots for. After a long rest, choose which to prepare. A ritual in the book can be cast unprepared and with no
    slot, in 10 more minutes.
arcane_recovery:
  name: Arcane Recovery
  icon: book-refresh
  labels: [wizard]
  abilities:
    arcane_recovery:
      name: Arcane Recovery
      text: Once a day, after a short rest, regain spent slots whose levels total no more than {{ ceil(wizard_level / 2) }}.
      uses: 1
evocation_savant:
  name: Evocation Savant
  icon: quill-ink
  labels: [wizard]
  text: Copying an evocation spell into your book takes half the usual gold and time.
sculpt_spells:
  name: Sculpt Spells
  icon: fire-ring
  labels: [wizard]
  text: >-
    When you cast an evocation, choose creatures that you can see, as many as 1 + the spell's level. They pass their
    saves against it, and take no damage where a save would halve it.
