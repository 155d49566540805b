name: Sell
summary: Part with something for the price that was agreed.
icon: cart-arrow-up
labels: [unlisted]
like: spend

inputs:
  item: {optional: false, text: What she sells.}
  price: {min: 0, text: What she gets for them all.}

steps:
  caps: -price

examples:
  scrap:
    hidden: true
    text: Ten pieces of scrap fetch eight caps.
    character: {gear: [{id: scrap_metal, count: 10}], state: {caps: 35}}
    inputs: {item: scrap_metal, count: 10, price: 8}
    expect: {character.gear: [], character.state.caps: 43}
