name: Take
summary: Take caps or things from someone, as from a fallen foe. With nothing named, she takes it all.
icon: ammo-bag
labels: [unlisted]

roles:
  taker: creature
  owner: creature

inputs:
  item: {one_of: loose, optional: true, text: "What she takes. A creature's attacks stay with it, so hand out its loot with 'Find or be paid' (gain)."}
  count: {min: 1, max: item.count otherwise 1, default: item.count otherwise 1, text: How many of it.}
  caps: {min: 0, max: owner.state.caps, optional: true}

requires:
  able: {that: taker.out_of_action is none, text: "someone who can act, and {{ taker.name }} is {{ taker.out_of_action }}"}
  something:
    that: count(loose) > 0 or owner.state.caps > 0
    text: >-
      something loose, and {{ owner.name }} has nothing. A creature's attacks stay with it, so hand out its loot with
      'Find or be paid' (gain)

steps:
  loose: "[owner.weapons where not as_stated, owner.armour, owner.gear, owner.chems] where it.count > 0"
  handed:
    use: give
    with: {giver: owner, item: item, count: count, caps: caps, everything: item is none and caps is none}

outputs:
  things: {formula: handed.things, tells: {none: ""}, says: "{{ taker.name }} takes from {{ owner.name }}: {{ things }}."}
  caps_taken: {formula: handed.caps_given, tells: {0: ""}, says: "{{ taker.name }} takes {{ caps_taken }} caps."}

examples:
  loot:
    hidden: true
    text: She takes all that the raider has. The pistol keeps the rounds that are in it, and the barding is not put on.
    roles:
      taker: {name: Ash, state: {caps: 35}}
      owner: {record: opponent, weapons: [{id: pistol_32, loaded: 2}], armour: [leather_barding], state: {caps: 7}}
    expect: {taker.weapons.loaded: [2], taker.torso.dt: 0, taker.state.caps: 42, owner.kit: [], owner.state.caps: 0}
