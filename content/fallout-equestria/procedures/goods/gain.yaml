name: Find or be paid
summary: She gains caps, or something from the lists, at no cost. Armour arrives stowed.
icon: treasure-chest
labels: [unlisted]

roles:
  character: creature

inputs:
  item: {one_of: [every item, every weapon, every armour, every chem], optional: true, text: What she gets.}
  count: {min: 1, default: 1, text: How many of it.}
  caps: {min: 0, default: 0}

requires:
  something: {that: item is not none or caps > 0, text: some caps or an item}

steps:
  goods: "[item] where it is not none"

outputs:
  gained: {formula: item, says: "{{ character.name }} gets {{ count }} × {{ item }}."}
  caps_now: {formula: character.state.caps + caps, says: "{{ character.name }} has {{ caps_now }} caps."}

changes:
  purse: {target: character.state.caps, keep: true, if: not character.is_opponent}
  caps: {target: character.state.caps, add: caps}
  weapons_in: {for_each: goods where it in every weapon, target: character.weapons, add: this, count: count}
  armour_in: {for_each: goods where it in every armour, target: character.armour, add: this, count: count, with: {stowed: true}}
  gear_in: {for_each: goods where it in every item, target: character.gear, add: this, count: count}
  chems_in: {for_each: goods where it in every chem, target: character.chems, add: this, count: count}

examples:
  a_locker:
    hidden: true
    text: The two potions that she finds cost her none of the 300 caps that she started with.
    character: {name: Ash}
    inputs: {item: healing_potion, count: 2, caps: 10}
    expect: {character.gear.count: [2], character.state.caps: 310}
