name: Studious
bonuses: {small_guns: -5, big_guns: -5}
choices:
  spread:
    options: {three: {name: Three skills}, five: {name: Five skills}}
  neglected:
    pick: if spread == 'five' then 5 else 3
    from: [unarmed, melee, explosives, speechcraft, survival, mercantile, sneak]
    bonus: if spread == 'five' then -3 else -5
