name: Give
summary: Hand over caps, or something that she carries. Armour arrives stowed.
icon: handshake
labels: [unlisted]

roles:
  giver: creature
  taker: creature

inputs:
  item: {one_of: loose, optional: true, text: What changes hands.}
  count: {min: 1, max: item.count otherwise 1, default: 1, text: How many of it.}
  caps: {min: 0, max: giver.state.caps, default: if everything then giver.state.caps else 0}
  everything: {type: boolean, default: false, text: Whether it is all her caps and all that she carries.}

requires:
  two: {that: giver is not taker, text: two different people}
  something: {that: count(goods) > 0 or caps > 0, text: "some caps or an item of {{ giver.name }}'s"}

steps:
  # A stat block's own attacks are its teeth and claws, or have its bonuses in their damage.
  loose: "[giver.weapons where not as_stated, giver.armour, giver.gear, giver.chems] where it.count > 0"
  goods: if everything then loose else [item] where it is not none

outputs:
  things:
    formula: goods
    tells: {none: ""}
    says: "{{ taker.name }} gets from {{ giver.name }}: {{ things }}{{ if everything or count == 1 then '' else ' ×' }}{{ if everything or count == 1 then '' else count }}."
  caps_given: {formula: caps, tells: {0: ""}, says: "{{ taker.name }} gets {{ caps }} caps from {{ giver.name }}."}

changes:
  # Until her caps are written down they follow the price of her kit, which is about to change.
  givers_purse: {target: giver.state.caps, keep: true, if: not giver.is_opponent}
  takers_purse: {target: taker.state.caps, keep: true, if: not taker.is_opponent}
  paid: {target: giver.state.caps, add: -caps}
  got: {target: taker.state.caps, add: caps}
  weapons_out: {for_each: goods where it in giver.weapons, target: giver.weapons, remove: this, count: if everything then this.count else count}
  armour_out: {for_each: goods where it in giver.armour, target: giver.armour, remove: this, count: if everything then this.count else count}
  gear_out: {for_each: goods where it in giver.gear, target: giver.gear, remove: this, count: if everything then this.count else count}
  chems_out: {for_each: goods where it in giver.chems, target: giver.chems, remove: this, count: if everything then this.count else count}
  weapons_in: {for_each: goods where it in giver.weapons, target: taker.weapons, add: this, count: if everything then this.count else count}
  armour_in: {for_each: goods where it in giver.armour, target: taker.armour, add: this, count: if everything then this.count else count, with: {stowed: true}}
  gear_in: {for_each: goods where it in giver.gear, target: taker.gear, add: this, count: if everything then this.count else count}
  chems_in: {for_each: goods where it in giver.chems, target: taker.chems, add: this, count: if everything then this.count else count}

examples:
  shared_rounds:
    hidden: true
    text: Ten of her 24 rounds join the two that he has, and five caps go with them.
    roles:
      giver: {name: Ash, gear: [{id: ammo_556mm, count: 24}], state: {caps: 35}}
      taker: {name: Quill, gear: [{id: ammo_556mm, count: 2}], state: {caps: 12}}
    inputs: {item: ammo_556mm, count: 10, caps: 5}
    expect: {giver.gear.count: [14], taker.gear.count: [12], giver.state.caps: 30, taker.state.caps: 17}
