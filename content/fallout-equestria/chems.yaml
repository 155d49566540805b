# Chems, drinks and remedies. Their bonuses and effects hold only while a dose lasts.

after_burner_gum:
  name: After Burner Gum
  icon: candy
  second_hand: true
  duration: 86400
  addicts_to: [after_burner_gum_addiction]
  chance: 30
  price: 20
  bonuses: {strength.current: 1, perception.current: 1, sats: 10}

applejack_daniels_whiskey:
  name: Applejack Daniel's Whiskey
  icon: brandy-bottle
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 10
  price: 10
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

balefire_blender:
  name: Balefire Blender
  icon: fizzing-flask
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction, mint_als_addiction]
  chance: 10
  price: 50
  bonuses: {perception.current: 2, intelligence.current: 2, agility.current: 2, sats: 20}
  text: A dose gives her 15 rads and a passing psychosis. Withdrawal from this drink is −2 AGI and −1 END, in place of the usual.

balefire_blast:
  name: Balefire Blast
  icon: fizzing-flask
  second_hand: true
  duration: 300
  addicts_to: [alcohol_addiction, mint_als_addiction]
  chance: 20
  price: 50
  bonuses: {perception.current: 2, intelligence.current: 2, agility.current: 2, sats: 20, ground_speed: 5}
  text: A dose gives her 15 rads and a passing psychosis. Withdrawal from this drink is −2 AGI and −1 END, in place of the usual.

balefire_crash:
  name: Balefire Crash
  summary: She bursts into song as Pinkie Pie would, and it lasts until the song ends.
  icon: fizzing-flask
  second_hand: true
  addicts_to: [alcohol_addiction, mint_als_addiction]
  chance: 20
  price: 250
  text: A dose gives her 15 rads and a passing psychosis. Withdrawal from this drink is −2 AGI and −1 END, in place of the usual.

berry_patch_vineyards_wine:
  name: Berry Patch Vineyards Wine
  icon: bottle-wine
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 5
  price: 10
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

bridlebuck_beer:
  name: Bridlebuck Beer
  icon: beer
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 5
  price: 2
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

buckweiser_beer:
  name: Buckweiser Beer
  icon: beer
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 5
  price: 2
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

cantermerlot_wine:
  name: Cantermerlot Wine
  icon: bottle-wine
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 5
  price: 10
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

cactus_fruit_cocktail:
  name: Cactus Fruit Cocktail
  icon: glass-cocktail
  second_hand: true
  duration: 300
  addicts_to: [alcohol_addiction]
  chance: 10
  price: 50
  bonuses: {strength.current: 2, charisma.current: 1, intelligence.current: -2}
  effects:
    against_poison: {target: roll_modifier, add: 5, rolls: poison}

canterlot_martini:
  name: Canterlot Martini
  icon: glass-cocktail
  second_hand: true
  duration: 300
  addicts_to: [alcohol_addiction]
  chance: 15
  price: 20
  bonuses: {strength.current: 2, endurance.current: 4, damage_per_wound: 5}

combat_cocktail:
  name: Combat Cocktail
  icon: glass-cocktail
  second_hand: true
  duration: 300
  addicts_to: [alcohol_addiction]
  chance: 15
  price: 150
  bonuses: {strength.current: 1, endurance.current: 4, intelligence.current: -1, sats: 40, natural_dt: 25}
  text: It heals 2 wounds, in the way that food and drink do.

fillys_fennel_absinthe:
  name: Filly's Fennel Absinthe
  icon: glass-tulip
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 10
  price: 35
  bonuses: {strength.current: 2, charisma.current: 2, intelligence.current: -2}

gin_and_cawnic:
  name: Gin and Cawnic
  icon: glass-cocktail
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 5
  price: 10
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}
  text: It counts as a dose of Cawnine too.

hard_apple_cider:
  name: Hard Apple Cider
  icon: beer
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 5
  price: 20
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

lunar_number_999_moonshine:
  name: Lunar Number 999 Moonshine
  icon: bubbling-potion
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 10
  price: 50
  bonuses: {strength.current: 2, charisma.current: 2, intelligence.current: -2}

sky_wine:
  name: Sky Wine
  icon: bottle-wine
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 5
  price: 25
  bonuses: {strength.current: 2, charisma.current: 1, agility.current: 1, intelligence.current: -2}
  text: Withdrawal from this drink is −1 END as well as the usual.

stalliongrads_finest_vodka:
  name: Stalliongrad's Finest Vodka
  icon: liquor
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 10
  price: 20
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

trottingham_tumbler_scotch:
  name: Trottingham Tumbler Scotch
  icon: brandy-bottle
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 10
  price: 10
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

wild_pegasus_whiskey:
  name: Wild Pegasus Whiskey
  icon: brandy-bottle
  second_hand: true
  duration: 3600
  addicts_to: [alcohol_addiction]
  chance: 10
  price: 10
  bonuses: {strength.current: 1, charisma.current: 1, intelligence.current: -1}

ant_nectar:
  name: Ant Nectar
  icon: honeycomb
  second_hand: true
  duration: 300
  addicts_to: [ant_nectar_addiction]
  chance: 5
  price: 20
  bonuses: {strength.current: 4, charisma.current: -2, intelligence.current: -2}

fire_ant_nectar:
  name: Fire Ant Nectar
  icon: flame-symbol
  second_hand: true
  duration: 300
  addicts_to: [ant_nectar_addiction]
  chance: 5
  price: 20
  bonuses: {agility.current: 4, intelligence.current: -3, fire_dt: 25}

ant_queen_pheromones:
  name: Ant Queen Pheromones
  icon: scent
  second_hand: true
  duration: 300
  addicts_to: [ant_nectar_addiction]
  chance: 5
  price: 75
  bonuses: {charisma.current: 3, intelligence.current: -3, perception.current: -3}

buck: {icon: pill, second_hand: true, duration: 300, addicts_to: [buck_addiction], chance: 10, price: 20, bonuses: {strength.current: 3, endurance.current: 2}}

cloudburst:
  icon: weather-pouring
  second_hand: true
  duration: 60
  addicts_to: [dash_addiction]
  chance: 30
  price: 50
  bonuses: {sats: 30, initiative_modifier: -5}
  text: It brings on mild hallucinations.

dash:
  icon: spray
  second_hand: true
  duration: 300
  addicts_to: [dash_addiction]
  chance: 20
  price: 20
  bonuses: {sats: 20, initiative_modifier: -5}
  text: It brings on mild hallucinations.

rebound: {icon: vial, second_hand: true, duration: 60, addicts_to: [dash_addiction], chance: 20, price: 20, bonuses: {sats_refill: 30}}

filly_flash:
  name: Filly Flash
  icon: bottled-bolt
  second_hand: true
  duration: 30
  addicts_to: [ultra_dash_addiction]
  chance: 20
  price: 120
  effects:
    speed: {target: ground_speed, multiply: 4}
  text: She has 2 more actions each round. Withdrawal from this chem is only −2 AGI.

rainboom:
  icon: looks
  second_hand: true
  duration: 300
  addicts_to: [ultra_dash_addiction]
  chance: 20
  price: 50
  bonuses: {sats: 40, initiative_modifier: -10}
  text: It brings on hallucinations.

ultra_dash:
  name: Ultra Dash
  icon: spray
  second_hand: true
  duration: 60
  addicts_to: [ultra_dash_addiction]
  chance: 20
  price: 50
  bonuses: {sats: 50, initiative_modifier: -10}
  text: It brings on hallucinations.

hydra_chem:
  name: Hydra
  summary: Heals 1d4 wounds, or regrows 1d2 lost limbs.
  icon: hydra
  second_hand: true
  price: 250
  text: It does nothing for an injury that is 24 hours old or more. Each dose adds half a level of taint.

loco:
  icon: emoticon-tongue
  second_hand: true
  duration: 300
  addicts_to: [loco_addiction]
  chance: 30
  price: 100
  bonuses: {strength.current: 4, endurance.current: 3, charisma.current: -4, intelligence.current: -4, perception.current: -4}

med_x:
  name: Med-X
  also_called: [MedX]
  icon: syringe
  second_hand: true
  duration: 300
  addicts_to: [med_x_addiction]
  chance: 10
  price: 20
  effects:
    numb: {target: natural_dt, add: floor(medicine / 5), text: "A fifth of her Medicine rank, rounded down, is added to her DT"}
  text: Two of her crippled locations give no penalty.

mint_als:
  name: Mint-als
  also_called: [Mintals]
  icon: pills
  second_hand: true
  duration: 300
  addicts_to: [mint_als_addiction]
  chance: 25
  price: 20
  bonuses: {perception.current: 2, charisma.current: 1, intelligence.current: 2}

orange_mint_als:
  name: Orange Mint-als
  icon: pills
  second_hand: true
  duration: 300
  addicts_to: [mint_als_addiction]
  chance: 25
  price: 20
  bonuses: {perception.current: 5}

grape_mint_als:
  name: Grape Mint-als
  icon: pills
  second_hand: true
  duration: 300
  addicts_to: [mint_als_addiction]
  chance: 25
  price: 20
  bonuses: {charisma.current: 5}

berry_mint_als:
  name: Berry Mint-als
  icon: pills
  second_hand: true
  duration: 300
  addicts_to: [mint_als_addiction]
  chance: 25
  price: 20
  bonuses: {intelligence.current: 5}

party_time_mint_als:
  name: Party Time Mint-als
  also_called: [PTM, Party Time Mintals]
  icon: party-popper
  second_hand: true
  duration: 600
  addicts_to: [mint_als_addiction]
  chance: 40
  price: 20
  bonuses: {perception.current: 2, charisma.current: 5, intelligence.current: 2}

moon_dust:
  name: Moon Dust
  icon: moon-waning-crescent
  second_hand: true
  duration: 3600
  addicts_to: [moon_dust_addiction]
  chance: 45
  price: 75
  bonuses: {charisma.current: 1, endurance.current: 1, intelligence.current: -3}
  text: It brings on strong hallucinations.

slasher:
  icon: syringe
  second_hand: true
  duration: 60
  addicts_to: [slasher_addiction]
  chance: 20
  price: 20
  effects:
    close: {target: (usable_weapons where skill.close).extra_damage, add: 20, text: Melee and Unarmed attacks deal 20 more damage}
    numb: {target: natural_dt, add: floor(medicine / 5), text: "a fifth of her Medicine rank, rounded down, is added to her DT"}

stampede:
  icon: needle
  second_hand: true
  duration: 300
  addicts_to: [stampede_addiction]
  chance: 10
  price: 20
  bonuses: {spell_damage_bonus: 20}
  effects:
    close: {target: (usable_weapons where skill.close).extra_damage, add: 20, text: Melee and Unarmed attacks deal 20 more damage}

steady:
  icon: corked-tube
  second_hand: true
  duration: 60
  addicts_to: [steady_addiction]
  chance: 60
  price: 20
  effects:
    aim: {target: usable_weapons.accuracy, add: 20, text: +20 on attacks with any weapon}

cigarette: {icon: smoking, second_hand: true, duration: 3600, addicts_to: [tobacco_addiction], chance: 5, price: 1, bonuses: {intelligence.current: 1, charisma.current: 1}}

hellhound_tobacco_chew:
  name: Hellhound Tobacco Chew
  icon: leaf
  second_hand: true
  duration: 900
  addicts_to: [tobacco_addiction]
  chance: 10
  price: 1
  bonuses: {perception.current: 1, agility.current: 1}
  text: It keeps her awake for 6 hours. Withdrawal from this chew is −1 CHA and −1 PER, in place of the usual.

aconite:
  summary: A strong natural poison. Smeared on, it keeps off dogs and other wild beasts.
  icon: flower-poppy
  second_hand: true
  duration: 3600
  price: 15
  incomplete: No figures are known for it as a poison.

antivenom: {summary: Ends the effects of a natural poison., icon: venomous-snake, second_hand: true, price: 100, text: Its time is from 1 to 30 minutes.}

antidote: {summary: Ends the effects of a poison that is not natural., icon: bottle-tonic-plus, second_hand: true, price: 150, text: Its time is from 1 to 30 minutes.}

cat_eye: {name: Cat-Eye, summary: Bad light gives her no penalty., icon: cat, second_hand: true, duration: 300, price: 20}

cawnine:
  icon: medication
  second_hand: true
  duration: 86400
  price: 15
  effects:
    fever: {target: roll_steps, add: 2, when: against Cawngo Fever}

daturana:
  icon: trefoil-lily
  second_hand: true
  duration: 30
  price: 30
  bonuses: {endurance.current: 2, agility.current: -2}
  effects:
    blows: {target: (usable_weapons where skill is unarmed).extra_damage, add: 1, text: Unarmed attacks deal 1 more damage}
  text: It keeps her awake for 4d4 hours.
  incomplete: Some of its effects may last 4 hours.

fixer: {summary: It holds off every withdrawal while it lasts., icon: pill-multiple, second_hand: true, duration: 300, price: 50, stops_withdrawal: true}

rad_x: {name: Rad-X, also_called: [RadX], icon: radioactive, second_hand: true, duration: 1800, price: 20, bonuses: {radiation_resistance: 25}}

radaway:
  also_called: [Rad Away]
  summary: "It removes rads: twice the giver's Medicine rank, from 50 to 200."
  icon: iv-bag
  second_hand: true
  duration: 300
  price: 25
  removes_rads: true
  text: It dehydrates her.

rad_purge:
  name: Rad Purge
  summary: "It removes rads: twice the giver's Medicine rank, from 50 to 200."
  icon: radioactive-off
  second_hand: true
  duration: 30
  price: 75
  removes_rads: true

sneezing_powder:
  name: Sneezing Powder
  summary: Whoever breathes it coughs and sneezes.
  icon: shaker
  second_hand: true
  duration: 30
  price: 15
  bonuses: {roll_steps: -2}
  text: The duration is for each dose.
