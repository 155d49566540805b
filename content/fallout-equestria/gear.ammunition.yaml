# Ammunition. Each price is for one round, whose weight is too small to count.

ammo_22: {name: ".22 cal", also_called: [.22 rounds, .22 LR], icon: ammunition, category: ammunition, price: 1, second_hand: true}
ammo_308: {name: ".308 cal", also_called: [.308 rounds, .308 ammo], icon: bullets, category: ammunition, price: 3, second_hand: true}
ammo_32: {name: ".32 cal", also_called: [.32 rounds], icon: ammunition, category: ammunition, price: 1, second_hand: true}
ammo_357: {name: ".357 cal", also_called: [.357 rounds, .357 Magnum], icon: ammunition, category: ammunition, price: 2, second_hand: true}
ammo_44: {name: ".44 M", also_called: [.44 rounds, .44 Magnum], icon: ammunition, category: ammunition, price: 2, second_hand: true}
ammo_45_70: {name: ".45-70", icon: bullets, category: ammunition, price: 3, second_hand: true}
ammo_50: {name: ".50 cal", icon: bullets, category: ammunition, price: 6, second_hand: true}
ammo_10mm: {name: 10mm, also_called: [10mm rounds, 10mm ammo], icon: ammunition, category: ammunition, price: 1, second_hand: true}
ammo_12_gauge: {name: 12 Gauge, also_called: [12 gauge shells, 12ga], icon: shotgun-shell, category: ammunition, price: 2, second_hand: true}
ammo_127mm: {name: 12.7mm, icon: ammunition, category: ammunition, price: 6, second_hand: true}
ammo_120mm: {name: 120mm Shells, icon: rifle, category: ammunition, price: 25, second_hand: true}
ammo_20_gauge: {name: 20 Gauge, also_called: [20 gauge shells, 20ga], icon: shotgun-shell, category: ammunition, price: 1, second_hand: true}
ammo_40mm_grenade: {name: 40mm Grenades, icon: grenade, category: ammunition, price: 12, second_hand: true}
ammo_556mm: {name: 5.56mm, also_called: [5.56mm rounds, 5.56mm ammo], icon: bullets, category: ammunition, price: 1, second_hand: true}
ammo_5mm: {name: 5mm, also_called: [5mm rounds, 5mm ammo], icon: bullets, category: ammunition, price: 1, second_hand: true}
ammo_9mm: {name: 9mm, also_called: [9mm rounds, 9mm ammo], icon: ammunition, category: ammunition, price: 1, second_hand: true}
ammo_arrow: {name: Arrows, icon: arrow-cluster, category: ammunition, price: 1, second_hand: true}
ammo_bb: {name: BB, icon: circle-of-circles, category: ammunition, price: 1, second_hand: true}

ammo_balefire_egg:
  name: Balefire Egg
  icon: egg-pod
  category: ammunition
  price: 1
  second_hand: true
  incomplete: It may cost 1000 caps.

ammo_bolt: {name: Bolts, icon: broadhead-arrow, category: ammunition, price: 1, second_hand: true}
ammo_dart: {name: Dart, icon: kunai, category: ammunition, price: 1, second_hand: true}
ammo_flamer_fuel: {name: Flamer Fuel, icon: fuel, category: ammunition, price: 1, second_hand: true}
ammo_gem_cell: {name: Gem Cells, icon: crystals, category: ammunition, price: 1, second_hand: true}
ammo_me_cell: {name: ME-Cell, icon: batteries, category: ammunition, price: 2, second_hand: true}
ammo_mfc: {name: MFC, icon: bottled-bolt, category: ammunition, price: 3, second_hand: true}
ammo_mfc_breeder: {name: MFC Breeder, icon: bottled-bolt, category: ammunition, price: 3, second_hand: true}
ammo_missile: {name: Missiles, icon: rocket, category: ammunition, price: 25, second_hand: true}
ammo_nail: {name: Nails, icon: nails, category: ammunition, price: 1, second_hand: true}
ammo_rail_spike: {name: Rail Spikes, icon: nail, category: ammunition, price: 2, second_hand: true}
ammo_rocket: {name: Rockets, icon: rocket, category: ammunition, price: 25, second_hand: true}
ammo_spc: {name: SPC, icon: energise, category: ammunition, price: 50, second_hand: true}
ammo_solar_cell: {name: Solar Cell, icon: solar-power, category: ammunition, price: 1, second_hand: true}
