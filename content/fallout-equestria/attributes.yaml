strength:
  also_called: [STR, S]
  second_hand: true
  abbreviation: STR
  summary: How hard she hits, and how much she can haul.
  icon: kettlebell
  text: It governs Melee and Dig, sets her carry limit and the heaviest weapon that she can use well, and adds to her damage in close combat.
  incomplete: What happens at Strength 0 is not known.

perception:
  also_called: [PER, P]
  abbreviation: PER
  summary: What she notices, and from how far.
  icon: eyeball
  at_zero: blind and deaf
  text: >-
    It governs Energy Weapons, Explosives and Lockpicking. She rolls it to spot small or hidden things and anyone who is
    sneaking; a search allows about one roll an hour. At 0 she can neither see nor hear until she recovers.

endurance:
  also_called: [END, E]
  abbreviation: END
  summary: How much punishment she can take.
  icon: heart-tower
  at_zero: dead
  text: >-
    It governs Big Guns, Survival and Unarmed, and sets how many wounds each part of her can bear. She rolls it against
    radiation, taint, enervation and poison. At 0 she is dead.

charisma:
  also_called: [CHA, CHR, C]
  abbreviation: CHA
  summary: The force of her personality.
  icon: crowned-heart
  at_zero: catatonic and speechless
  text: >-
    It governs Mercantile and Speechcraft, and Magic for some zebras. It need not mean good looks. At 0 she has no will
    of her own, not even to keep herself alive, and cannot communicate by voice, telepathy or any other means.

intelligence:
  also_called: [INT, I]
  abbreviation: INT
  summary: How well she thinks, and how much she knows.
  icon: brain
  at_zero: comatose
  text: >-
    It governs Medicine, Repair and Science, and Magic for unicorns, alicorns and some zebras. Under 4 she struggles to
    speak or follow whole sentences. At 2 or less she understands about as much as a dog does. At 0 she is in a coma
    until it comes back.

agility:
  also_called: [AGI, AGL, A]
  abbreviation: AGI
  summary: How fast she moves and acts.
  icon: horse-variant-fast
  at_zero: unable to move
  text: >-
    It governs Flight, Small Guns and Sneak, and sets her speed on land, in the air and underground, and her SATS pool.
    At 0 her joints seize, and she falls over if she tries to move.

luck:
  also_called: [LCK, LUK, L]
  abbreviation: LUCK
  most_bought: 10
  summary: A little help with everything.
  icon: clover
  text: >-
    It governs no skill, but half of it is added to every base rank{{ if options.live_by_luck then ', and it gives her luck cards' else '' }}.
    Only the rarest of events take it below 1, and what 0 means is for the GM to say.
