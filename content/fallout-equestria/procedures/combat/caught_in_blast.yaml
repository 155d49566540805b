name: Caught in a blast
summary: What a blast does to each creature within its radius.
icon: explosion
second_hand: true
like: attack

inputs:
  weapon: {one_of: weapons where area, default: first(weapons where area), text: The weapon that made the blast.}
  distance: {optional: false, text: "How far she is from where it went off, in feet."}

steps:
  aimed: false
  mfd: 1
  cover: 0
  steps: 0
  modifier: 0
  sats: false
  unaware: false
  hasty: false
  volley: 0
  increments: 0
  telekinesis: false
  boost: 0
  rerolls: 0
  negations: 0

outputs:
  off_by: {formula: distance + 0, says: "It goes off {{ off_by }} feet away{{ if in_the_blast then '' else ', too far to do harm' }}."}

how:
  distance:
    name: Measure
    text: >-
      A direct hit deals the weapon's damage. Within {{ blast_ring }} feet it deals its splash, and each further
      {{ blast_ring }} feet takes off its falloff, out to its radius.
    story: At {{ distance }} feet, the splash is down to {{ rolled_dice }}.
  roll:
    name: Roll, and take the share
    text: The attacker's rank sets how much of the roll gets through.
    story: He rolls {{ dice.damage }}, for {{ before_share }}. At rank {{ attacker.explosives.rank }} he deals {{ damage }} of that.
  deal:
    name: Deal it to every exposed part
    text: >-
      That is every part that is not behind cover, armoured or not. Each takes off its own DT. Lying prone adds {{ prone_dt }} to
      all of them.
    story: Lying flat stops {{ more_dt }}, and her coat stops enough of the rest. Only her bare head takes a wound.

examples:
  down_in_the_ditch:
    name: Down in the ditch
    story: "{{ attacker.name }} lobs a frag grenade, and misses. {{ target.name }} is already flat in a ditch."
    ending: Her ears ring until supper.
    roles:
      attacker: {record: opponent, name: Rust Bucket, skills: {explosives: 40}, weapons: [frag_grenade]}
      target:
        name: Ash Kettle
        attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
        tags: [small_guns, sneak, survival]
        armour: [trenchcoat]
    inputs: {distance: 10, prone: true}
    dice: {damage: [12, 11, 9, 10]}
    tally: [distance, damage, wounds]
    expect: {damage: 21, wounds: 1, target.head: 1, target.torso: 0}
  ten_feet:
    text: Ten feet from a frag grenade, its splash of 6d12 has lost 2d12. At rank 40 half of the 40 gets through, and lying prone stops 10 of that.
    roles:
      attacker: {record: opponent, skills: {explosives: 40}, weapons: [{id: frag_grenade, count: 0}]}
      target: {attributes: {endurance: 5}}
    inputs: {distance: 10, prone: true}
    dice: {damage: [10, 10, 10, 10]}
    expect: {damage: 20, wounds: 6, target.torso: 1}
  out_of_reach:
    roles: {attacker: {record: opponent, weapons: [frag_grenade]}, target: {}}
    inputs: {distance: 20}
    expect: {damage: 0, wounds: 0}
