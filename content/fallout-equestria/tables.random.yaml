random_encounters:
  summary: Something met on the road. Each row is an idea, and the scene is the GM's to make.
  icon: perspective-dice-random
  labels: [unlisted]
  second_hand: true
  source: The original, page 618
  roll: d100
  columns: {met: They meet}
  results:
    1: A merchant caravan
    2: A slavers' convoy, with at least three slavers and three slaves
    3: Settlers
    4: A wasteland merchant, with odds and ends, chems and spare ammunition
    5: Raiders in ambush
    6: A radscorpion
    7: A spritebot on its rounds
    8: The hidden mouth of a tunnel
    9: The signal of a radio transmitter nearby
    10: Hunters
    11: Nomads
    12: Slavers on the trail of runaways
    13: Steel Rangers on patrol
    14: Applejack's Rangers on patrol
    15: A wing of alicorns
    16: Cultists of the Unity
    17: A stray Protectapony
    18: One or more runaway slaves
    19-20: Giant insects, such as radroaches, bloatsprites or ants
    21: A yao guai
    22: The wreck of an army convoy from before the war
    23: A travelling seller of chems
    24: A travelling seller of weapons
    25: A travelling seller of armour
    26: A travelling seller of food
    27: The sound of a distant explosion, perhaps from a fight
    28: Feral ghouls
    29: Mercenaries
    30: One or more hellhound scouts
    31: A local gang on patrol
    32: Scouts of a local tribe
    33: Rubble across the way, which they have to go round
    34: A small settlement
    35: A raiders' camp
    36: A fight between two factions, or between one and some creatures
    37: Traders or scouts of the Enclave's Volunteer Corps
    38: Bodies in a shallow, open grave, with some weapon and armour
    39: A wandering singer
    40: A deserted bunker
    41: A manhole cover, which may have something under it
    42: A war party of two to four, from a tribe or a gang
    43: Spore plants
    44: One animal of middling size, such as a gecko, a coyote or a dog
    45-46: A pack of animals of middling size
    47: An upturned wagon, with barrels of taint
    48: An upturned wagon, with radioactive barrels that bear faded zebra glyphs
    49-50: Small animals, such as mole rats or little geckos
    51: Farm ponies
    52: Bandits
    53: Bandits in ambush
    54: Rotting bodies, with some weapon among them
    55: A pony shut in power armour that has rusted solid
    56: A dump of toxic waste
    57: A hooded keeper, at the only bridge over a chasm
    58: A wrecked railway carriage
    59: A wrecked mobile home
    60: A small, rough memorial
    61: An upturned sky-wagon, or some other private vehicle
    62: A cross-eyed alicorn, who taps them on the nose and flies off upside down
    63: Hired killers
    64: A friendly patrol of a local faction
    65: A hostile patrol of a local faction
    66: A neutral patrol of a local faction
    67: Cannibals out hunting
    68: A highway robber whose gun is empty
    69: A runaway slave in a bomb collar that is armed
    70: Skeletons
    71: A minefield
    72: A wastelander who is dying of thirst
    73: An army supply convoy under Celestia's cutie mark, with a crate of Celestial frag grenades
    74: A mob of earth ponies, out to burn unicorns as witches
    75: A dog turned to stone
    76: Sand dogs or hellhounds at a game of poker
    77: Watcher's spritebot
    78: A colt in a gas mask, looking for his mother
    79: A stray radio broadcast, in which someone has given up hope
    80: The words “Zebra Eunt Domus” on a wall, and a can of paint
    81: A fridge, and in it a dead pony with a whip and a fine hat
    82: A dog who tries to lead them to a scavenger down a well
    83: Hell's Grannies, three old mares with leather jackets and rolling pins
    84: A zebra radio beacon, which may lead to a dead dragon rider or commando
    85: An alicorn philosopher
    86: A Vertibuck
    87: An Enclave patrol
    88: A lone dog, so unlucky that it halves one character's Luck for good
    89: A dry riverbed, with a boat half buried in it
    90: An irradiated lake or pond
    91: "Thick fog, and in it: {{ roll_on(random_encounters) }}"
    92: One or more robots that have gone wrong
    93: Automatic defences
    94: One or more sentry robots
    95: A Sparkle-Cola sky-wagon, half buried
    96: One enormous footprint or hoofprint
    97: An odd police box
    98: A herd of brahmin
    99: Vines of killing joke
    100: The crater of a fallen star, perhaps with a Star Blaster

traps:
  summary: The wasteland's usual traps. None of them shows on an EFS.
  icon: bear-trap
  labels: [unlisted]
  second_hand: true
  source: The original, page 597, where it is a list with no die. Here each is as likely.
  columns: {trap: Trap, does: What it does}
  results:
    1: [Exploding skybus, "The wreck blows up when it is shot, for 10d20, less 2d20 for each 5 feet. It irradiates those nearby."]
    2: [Falling wall, "From 4d4 for rotten boards to 10d20 for solid concrete, in a cloud of dust that blocks sight."]
    3: [Hidden landmine, "It may be invisible, covered or in plain view. A nasty sort arms itself again when it is picked up."]
    4: [Shotgun surprise, "A combat or hunting shotgun waits round a corner, on a wire or a plate."]
    5: [Pitching machine, "It sweeps a narrow way with balls, for 2d4 and from 5 to 25 more, or with grenades. Older ones throw poisoned darts or spears."]
    6: [False foal carriage, "It cries, and then goes off as a satchel charge, a firebomb or a sparkle grenade."]
    7: [Rigged terminal, "When it is used, it goes off as a frag grenade, a satchel charge or a sparkle grenade."]
    8: [Grenade bouquet, "Grenades hang on a string and lose their pins as they drop. Three frags are usual."]
    9: [Pit, "A covered hole. Spikes triple the fall's damage, and may be poisoned or filthy."]
    10: [Boulder or rock slide, "To stop it takes Strength 10, and a critical success on a Strength roll. It is better dodged."]
    11: [Swinging weight, "A weight on a chain, often spiked, swings down on whoever is below."]

trap_triggers:
  summary: What sets a trap off.
  icon: gesture-tap-button
  labels: [unlisted]
  second_hand: true
  source: The original, pages 597–598, where it is a list with no die. Here each is as likely.
  columns: {trigger: Trigger, works: How it works}
  results:
    1: [Proximity detector, "When someone comes near, often after a short wait."]
    2: [Remote trigger, "By someone who watches, from nearby, by camera or through binoculars."]
    3: [Tripwire, "When the wire is broken. Raiders like these."]
    4: [Timer, "After some seconds or minutes. Another trigger often starts it."]
    5: [Floor plate, "When it is trodden on. It is easy to set and hard to hide."]
    6: [Pull trigger, "When a box is opened or a thing is moved. It is often a second trigger, under a mine."]

starvation:
  summary: >-
    Each day without a full meal takes 1 from an attribute for the time being. Roll again if it is the one that fell the
    day before. Three weeks of it kill.
  icon: food-off
  labels: [unlisted]
  second_hand: true
  source: The original, page 477
  columns: {falls: Falls by 1}
  results: {1: Strength, 2: Perception, 3: Endurance, 4: Charisma, 5: Intelligence, 6: Agility}

covering_sickness:
  summary: >-
    One more symptom, on a critical failure of the Endurance roll against it. Only a healing spell or recipe of level 3 or
    more, or a restoration talisman, cures it, three times in four.
  icon: virus
  labels: [unlisted]
  second_hand: true
  source: The original, page 587
  columns: {symptom: Symptom, does: What it does}
  results:
    1: &paralysis [Partial paralysis, "Agility falls by 5 for good, and her speed with it."]
    2: [Blindness, As the hindrance Blind.]
    3: [Wasting, "As the hindrance Skinny as a Rail, with its loss of Strength and Endurance."]
    4: [Conjunctivitis, "−30 on every roll to hit, and 10 feet less movement an action."]
    5: [Weak defences, Other diseases are one step harder to resist.]
    6: [Swelling, "She needs twice as much to drink, and dries out twice as fast."]

ehv:
  name: EHV
  summary: One symptom if she fails the Endurance roll a day after catching it, and two on a critical failure.
  icon: virus
  labels: [unlisted]
  second_hand: true
  source: The original, page 588
  columns: {symptom: Symptom, does: What it does}
  results:
    1: *paralysis
    2: [Equestrian encephalitis, As that disease.]
    3: [Heeves, As that disease.]
    4: [A common cold, As that disease.]

rabies:
  summary: >-
    One new symptom each day, which stays even after a cure. One that comes up a second time deals 10 wounds to the head,
    and she dies in a fit.
  icon: virus
  labels: [unlisted]
  second_hand: true
  source: The original, page 593
  columns: {symptom: Symptom, does: What it does}
  results:
    1: *paralysis
    2: [Compulsions, As the hindrance OCD.]
    3: [Insomnia, "She cannot fall asleep, and only others can make her unconscious."]
    4: [Hallucinations, "As that hindrance. The GM rolls once a day, and again if that gives none."]
    5: [Fear of water, "As the hindrance Phobia. Each fear is a hindrance of its own."]
    6: [Fear of fire, As the hindrance Phobia.]
    7: [Fear of electricity, As the hindrance Phobia.]
    8: [Half-Decked, As that hindrance.]
    9: [Psychosis, "As that hindrance, of a sort that the GM picks."]
    10: [Agitation, "−25 to Speechcraft. If even a joke provokes her, she attacks unless she passes Intelligence at MFD 1/2."]
