# Another inherited example that counts SATS points.
ponikaze:
  patch:
    examples:
      in_barding: {expect: {sats: 82}}
