sats:
  patch: {formula: 50 + 5 * agility}
