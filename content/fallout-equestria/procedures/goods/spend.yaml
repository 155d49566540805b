name: Use up, drop or pay
summary: She is rid of some caps, or of something that she carries.
icon: cart-minus
labels: [unlisted]

roles:
  character: creature

inputs:
  item: {one_of: character.kit where it.count > 0, optional: true, text: What she parts with.}
  count: {min: 1, max: item.count otherwise 1, default: 1, text: How many of it.}
  caps: {min: 0, max: character.state.caps, default: 0}

requires:
  something: {that: item is not none or caps > 0, text: some caps or an item}

steps:
  goods: "[item] where it is not none"

outputs:
  left: {if: item is not none, formula: item.count - count, says: "{{ item }}: {{ count }} gone, and {{ left }} left."}
  caps_now: {formula: character.state.caps - caps, says: "{{ character.name }} has {{ caps_now }} caps."}

changes:
  purse: {target: character.state.caps, keep: true, if: not character.is_opponent}
  caps: {target: character.state.caps, add: -caps}
  weapons_out: {for_each: goods where it in character.weapons, target: character.weapons, remove: this, count: count}
  armour_out: {for_each: goods where it in character.armour, target: character.armour, remove: this, count: count}
  gear_out: {for_each: goods where it in character.gear, target: character.gear, remove: this, count: count}
  chems_out: {for_each: goods where it in character.chems, target: character.chems, remove: this, count: count}

examples:
  a_toll:
    hidden: true
    text: The toll is five caps and two of her seven cans.
    character: {gear: [{id: canned_fruit, count: 7}], state: {caps: 35}}
    inputs: {item: canned_fruit, count: 2, caps: 5}
    expect: {character.gear.count: [5], character.state.caps: 30}
