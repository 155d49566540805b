# Melee weapons.

rolling_pin:
  name: Rolling Pin
  icon: chef-hat
  skill: melee
  labels: [blunt]
  damage: 1d4
  ap: 25
  qualities: [lethal_or_not]
  mouth: true
  weight: 1
  price: 10
  second_hand: true

pool_cue:
  name: Pool Cue
  icon: billiards
  skill: melee
  labels: [blunt]
  damage: 2d4
  critical: 0.5
  ap: 30
  qualities: [lethal_or_not]
  mouth: true
  weight: 1
  price: 15
  second_hand: true

knife: {icon: "mdi:knife", skill: melee, labels: [blade], damage: 3d4, ap: 20, qualities: [concealable], mouth: true, weight: 1, price: 20, second_hand: true}
nail_board: {name: Nail Board, icon: nails, skill: melee, labels: [blunt], damage: 3d8, critical: 0.5, ap: 30, mouth: true, weight: 4, price: 30, second_hand: true}

straight_razor:
  name: Straight Razor
  icon: razor-single-edge
  skill: melee
  labels: [blade]
  damage: 3d4
  critical: 2
  ap: 20
  qualities: [concealable]
  mouth: true
  weight: 1
  price: 35
  second_hand: true

switchblade: {icon: plain-dagger, skill: melee, labels: [blade], damage: 3d4, critical: 2, ap: 20, qualities: [concealable], mouth: true, weight: 1, price: 35, second_hand: true}

tire_iron:
  name: Tire Iron
  icon: wrench
  skill: melee
  labels: [blunt]
  damage: 3d6
  ap: 30
  qualities: [lethal_or_not]
  mouth: true
  weight: 3
  price: 40
  second_hand: true

cane: {icon: umbrella-closed-variant, skill: melee, labels: [blunt], damage: 3d6, ap: 30, qualities: [lethal_or_not], mouth: true, weight: 3, price: 40, second_hand: true}
combat_knife: {name: Combat Knife, icon: bowie-knife, skill: melee, labels: [blade], damage: 3d6, critical: 3, ap: 15, mouth: true, weight: 1, price: 50, second_hand: true}

zebra_spear:
  name: Spear, Zebra
  icon: spear-head
  skill: melee
  labels: [spear]
  damage: 4d8
  critical: 1.5
  ap: 35
  mouth: true
  weight: 3
  price: 55
  second_hand: true
  text: She can poison it. She can also throw it up to 5 feet for each point of STR, in increments of 10 feet.

nine_iron: {name: 9-Iron, icon: golf, skill: melee, labels: [blunt], damage: 4d6, ap: 25, mouth: true, weight: 3, price: 55, second_hand: true}
zebra_staff: {name: "Staff, Zebra", icon: magic-staff, skill: melee, labels: [blunt], damage: 4d6, critical: 1.5, ap: 25, mouth: true, weight: 8, price: 55, second_hand: true}

baseball_bat:
  name: Baseball Bat
  icon: baseball-bat
  skill: melee
  labels: [blunt]
  damage: 3d8
  ap: 25
  qualities: [lethal_or_not]
  mouth: true
  weight: 3
  price: 55
  second_hand: true

hatchet: {icon: "mdi:axe", skill: melee, labels: [blade], damage: 3d10, critical: 1.5, ap: 20, qualities: [whirlwind], mouth: true, weight: 2, price: 75, second_hand: true}
lead_pipe: {name: Lead Pipe, icon: pipe, skill: melee, labels: [blunt], damage: 3d8, ap: 25, mouth: true, weight: 3, price: 75, second_hand: true}

police_baton:
  name: Police Baton
  icon: police-badge
  skill: melee
  labels: [blunt]
  damage: 3d4
  ap: 25
  qualities: [lethal_or_not]
  mouth: true
  weight: 2
  price: 75
  second_hand: true

shovel: {icon: shovel, skill: melee, labels: [blunt], damage: 4d6, critical: 3, ap: 20, qualities: [lethal_or_not], mouth: true, weight: 3, price: 95, second_hand: true}
pickaxe: {icon: pickaxe, skill: melee, damage: 4d6, critical: 4, ap: 35, mouth: true, weight: 5, price: 100, second_hand: true}

pony_knife:
  name: Pony Knife
  icon: knife-military
  skill: melee
  labels: [blade]
  damage: 4d4
  critical: 1.5
  ap: 20
  mouth: true
  weight: 1
  price: 100
  second_hand: true
  text: Its special attack, Dirt Nap, is 10 AP and deals 3d4.

sledgehammer: {icon: flat-hammer, skill: melee, labels: [blunt], damage: 4d8, ap: 40, qualities: [whirlwind], mouth: true, weight: 12, price: 130, second_hand: true}

super_sledge:
  name: Super Sledge
  icon: large-hammer
  skill: melee
  labels: [blunt]
  damage: 4d10
  ap: 40
  qualities: [whirlwind]
  mouth: true
  weight: 20
  price: 180
  second_hand: true

axe:
  name: Axe/Fire Axe
  icon: battered-axe
  skill: melee
  labels: [blade]
  damage: 3d12
  critical: 2
  ap: 25
  qualities: [whirlwind]
  mouth: true
  weight: 6
  price: 250
  second_hand: true

blade_of_equestria:
  name: Blade of Equestria
  icon: relic-blade
  skill: melee
  labels: [blade]
  damage: 4d8
  critical: 1.5
  ap: 30
  mouth: true
  weight: 10
  price: 250
  second_hand: true
  text: Its special attack, Mauler, is 40 AP and deals half damage. A target that then fails AGI at MFD 1/2 falls, and loses an action.

bumper_sword:
  name: Bumper Sword
  icon: broadsword
  skill: melee
  labels: [blade]
  damage: 4d8
  ap: 40
  qualities: [lethal_or_not, whirlwind]
  mouth: true
  weight: 12
  price: 250
  second_hand: true

cattle_prod: {name: Cattle Prod, icon: lightning-sword, skill: melee, damage: 3d6, critical: 2, ap: 30, qualities: [shock], mouth: true, weight: 9, price: 450, second_hand: true}
rebar_club: {name: Rebar Club, icon: spiked-mace, skill: melee, labels: [blunt], damage: 5d8, critical: 0.5, ap: 40, mouth: true, weight: 9, price: 450, second_hand: true}
machete: {icon: knife, skill: melee, labels: [blade], damage: 4d10, critical: 1.5, ap: 20, mouth: true, weight: 2, price: 500, second_hand: true}
shock_baton: {name: Shock Baton, icon: lightning-sword, skill: melee, labels: [blunt], damage: 4d8, ap: 20, qualities: [shock], mouth: true, weight: 2, price: 700, second_hand: true}

ripper:
  icon: croc-sword
  skill: melee
  labels: [blade]
  damage: 4d10
  critical: 3
  ignores_dt: 40
  ap: 65
  qualities: [spark_powered]
  mouth: true
  weight: 6
  price: 1000
  second_hand: true

shishkebab: {icon: fireball-sword, skill: melee, labels: [blade], damage: 4d10, critical: 2, ap: 30, qualities: [fire], mouth: true, weight: 6, price: 1000, second_hand: true}

zebra_officers_sword:
  name: Zebra Officer's Sword
  icon: crossed-sabres
  skill: melee
  labels: [blade]
  damage: 4d8
  critical: 2
  ap: 30
  qualities: [sometimes_enchanted]
  mouth: true
  weight: 3
  price: 1750
  second_hand: true

katana: {icon: sword, skill: melee, labels: [blade], damage: 4d8, critical: 2, ap: 20, mouth: true, weight: 3, price: 1750, second_hand: true}

auto_axe:
  name: Auto Axe
  icon: circular-saw
  skill: melee
  labels: [blade]
  damage: 4d12
  critical: 2
  ignores_dt: 40
  ap: 65
  qualities: [spark_powered]
  mouth: true
  weight: 20
  price: 2000
  second_hand: true

chainsaw:
  name: Chainsaw, Spark Powered
  icon: hand-saw
  skill: melee
  labels: [blade]
  damage: 4d12
  critical: 2
  ignores_dt: 40
  ap: 65
  qualities: [spark_powered]
  mouth: true
  weight: 20
  price: 2800
  second_hand: true

celestian_axe:
  name: Celestian Axe
  icon: axe
  skill: melee
  labels: [blade]
  damage: 4d12
  critical: 1.5
  ignores_dt: 10
  ap: 25
  qualities: [critical_fire]
  mouth: true
  weight: 8
  price: 3500
  second_hand: true

celestian_lance:
  name: Celestian Lance
  icon: spear
  skill: melee
  labels: [spear]
  damage: 6d20
  critical: 1.5
  ignores_dt: 10
  ap: 45
  qualities: [critical_fire]
  mouth: true
  weight: 20
  price: 5500
  second_hand: true
  effects:
    forcing: {target: lockpicking.steps, add: 1, when: forcing a lock with the lance}

starmetal_knife:
  name: Starmetal Knife
  icon: bone-knife
  skill: melee
  labels: [blade]
  damage: 4d6
  critical: 1.5
  ap: 20
  qualities: [starmetal]
  mouth: true
  weight: 1
  second_hand: true

enclave_stinger_tail:
  name: Enclave Stinger Tail
  icon: barbed-arrow
  skill: melee
  damage: 4d6
  critical: 4
  ignores_dt: 25
  ap: 25
  mouth: true
  second_hand: true
  text: It is part of Enclave armour. Each step of wear takes 5 off the DT that it ignores. Some have an enchantment, as of Electricity, Fire, Poison or Shock.
