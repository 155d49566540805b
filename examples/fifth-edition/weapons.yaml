dagger:
  {icon: plain-dagger, category: simple, cost: 2, damage: 1d4, damage_type: piercing, weight: 1, range: 20/60 ft,
   properties: [finesse, light_weapon, thrown]}
quarterstaff:
  {icon: magic-staff, category: simple, cost: 0.2, damage: 1d6, two_handed_damage: 1d8, damage_type: bludgeoning, weight: 4,
   properties: [versatile]}
light_crossbow:
  {icon: crossbow, category: simple, ranged: true, cost: 25, damage: 1d8, damage_type: piercing, weight: 5, range: 80/320 ft,
   properties: [ammunition, loading, two_handed]}
shortbow:
  {icon: bow-arrow, category: simple, ranged: true, cost: 25, damage: 1d6, damage_type: piercing, weight: 2, range: 80/320 ft,
   properties: [ammunition, two_handed]}
battleaxe:
  {icon: battered-axe, category: martial, cost: 10, damage: 1d8, two_handed_damage: 1d10, damage_type: slashing, weight: 4,
   properties: [versatile]}
greatsword:
  {icon: broadsword, category: martial, cost: 50, damage: 2d6, damage_type: slashing, weight: 6,
   properties: [heavy, two_handed]}
longsword:
  {icon: sword, category: martial, cost: 15, damage: 1d8, two_handed_damage: 1d10, damage_type: slashing, weight: 3,
   properties: [versatile]}
scimitar:
  {icon: bowie-knife, category: martial, cost: 25, damage: 1d6, damage_type: slashing, weight: 3,
   properties: [finesse, light_weapon]}
longbow:
  {icon: arrow-flights, category: martial, ranged: true, cost: 50, damage: 1d8, damage_type: piercing, weight: 2, range: 150/600 ft,
   properties: [ammunition, heavy, two_handed]}
