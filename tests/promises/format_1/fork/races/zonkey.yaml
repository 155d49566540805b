patch:
  bonuses: {sneak: 15, unarmed: {remove: true}}
  labels: {add: house}
