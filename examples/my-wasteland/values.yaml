sats:
  patch:
    formula: 30 + 7 * agility
    text: The quick get more out of SATS, and the slow get less.
    examples:
      quick: {expect: {sats: 86}}
