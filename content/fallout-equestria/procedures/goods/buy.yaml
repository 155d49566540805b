name: Buy
summary: Pay for something from the lists, at its price or at one that she has haggled for.
icon: cart
labels: [unlisted]
like: gain

inputs:
  item: {optional: false, text: What she buys.}
  price: {min: 0, default: "if item.price is none then none else ceil(item.price * count)", text: What she pays for them all.}

requires:
  caps: {that: character.state.caps >= price, text: "{{ price }} caps, and {{ character.name }} has {{ character.state.caps }}"}

steps:
  caps: -price

outputs:
  gained: {formula: item, says: "{{ character.name }} buys {{ count }} × {{ item }} for {{ price }} caps."}

examples:
  potions:
    hidden: true
    text: Two healing potions at 25 leave 10 of her 60 caps.
    character: {state: {caps: 60}}
    inputs: {item: healing_potion, count: 2}
    expect: {caps_now: 10, character.gear.count: [2], character.state.caps: 10}
