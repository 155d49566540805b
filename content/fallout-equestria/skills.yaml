# In the order of the attributes, then of the alphabet.

dig:
  also_called: [Digging]
  attribute: strength
  racial: true
  summary: Tunnelling through earth and rock.
  icon: shovel
  second_hand: true

melee:
  also_called: [Melee Weapons]
  second_hand: true
  attribute: strength
  close: true
  damage_bonus: melee_damage_bonus
  summary: Swords, axes, sledgehammers and their like.
  icon: crossed-swords
  text: Her Strength is added to the damage, and more times over as her rank grows.

energy_weapons:
  name: Energy Weapons
  also_called: [Magical Energy Weapons, MEW, Energy]
  attribute: perception
  damage_bonus: energy_weapons_damage_bonus
  summary: Magical pistols and rifles, laser or plasma.
  icon: laser-blast
  text: A tenth of her rank is added to the damage.

explosives:
  attribute: perception
  summary: Throwing, setting, arming and disarming.
  icon: grenade
  text: It also covers throwing anything that weighs less than half her Strength. Her rank sets the share of an explosive's damage that she deals.

lockpicking:
  also_called: [Lockpick, Lock Picking]
  attribute: perception
  summary: Opening locks without the key.
  icon: three-keys

big_guns:
  name: Big Guns
  also_called: [Heavy Weapons, Battle Saddles]
  attribute: endurance
  damage_bonus: big_guns_damage_bonus
  summary: Miniguns, launchers and anything mounted on a vehicle.
  icon: cannon-shot
  text: A tenth of her rank is added to the damage. A big gun that hits an area deals a share by this rank, as explosives do by theirs.

survival:
  also_called: [Outdoorsman]
  attribute: endurance
  summary: Cooking, finding the way, tracking and knowing the wild.
  icon: campfire
  text: It can make food do more good, and it is how an alchemist gathers her ingredients.

unarmed:
  second_hand: true
  attribute: endurance
  close: true
  damage_bonus: unarmed_damage_bonus
  summary: Hooves, horns, wings and claws, bare or armed.
  icon: horseshoe
  text: Her Strength is added to the damage, and more times over as her rank grows.

mercantile:
  also_called: [Barter]
  attribute: charisma
  summary: Buying, selling and haggling.
  icon: scale-balance

speechcraft:
  also_called: [Speech]
  attribute: charisma
  summary: Talking someone round.
  icon: speech-bubbles
  text: It works only on the GM's characters. To sway another player's character, make the case yourself.

magic:
  attribute: intelligence
  racial: true
  summary: Spells, potions and talismans.
  icon: fairy-wand
  text: >-
    She rolls it to cast, to aim, to learn or strengthen a spell, and to study magic that is not more a matter for
    Science. Some races base it on Charisma.

medicine:
  also_called: [First Aid, Medical]
  attribute: intelligence
  summary: Diagnosing, healing and drawing out poison.
  icon: medical-pack
  text: It decides how many wounds she can mend, with supplies or without. Some injuries and some equipment call for a high rank.

repair:
  attribute: intelligence
  summary: Mending, modifying and building from scrap.
  icon: repair
  text: It covers weapons, devices, barding and clothes. Intricate or badly damaged things may call for a high rank.

science:
  attribute: intelligence
  summary: Arcane technology, terminals and robots.
  icon: microscope
  text: She rolls it to break into a terminal or to rewrite a robot's spell matrix. The best-guarded systems may call for a high rank.

flight:
  also_called: [Flying]
  second_hand: true
  attribute: agility
  racial: true
  summary: Manoeuvres on the wing.
  icon: feathered-wing
  text: Each unit of load over 100 takes 1 off the roll.

small_guns:
  name: Small Guns
  also_called: [Firearms, Guns, Small Arms]
  attribute: agility
  damage_bonus: small_guns_damage_bonus
  summary: Pistols, rifles, shotguns and submachine guns.
  icon: revolver
  text: A tenth of her rank is added to the damage.

sneak:
  also_called: [Stealth, Sneaking]
  attribute: agility
  summary: Going unseen, and stealing unseen.
  icon: hood
  text: >-
    Gear rattles. Past a load of {{ quiet_load }}, she takes
    −{{ if options.sneak_load == 'light' then '1 for each full 10' else '5 for each 10 or part of 10' }} on the roll.
