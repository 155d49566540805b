# Options

live_by_luck:
  name: Live by Luck
  question: The original offers luck cards as an optional rule, and recommends them.
  text: "{{ if options.live_by_luck then 'They are in play.' else 'They are not in play.' }}"
  option: {type: boolean, default: true}

luck_boost:
  name: A card spent before a roll
  question: The original gives it both as 5 off the roll and as a bonus of 10.
  text: >-
    Each card adds {{ options.luck_boost }} to the target, for up to {{ most_boost }} cards. The original's summary and its total of 50% both point to 10.
  if: options.live_by_luck
  option: {type: integer, allowed: [10, 5], default: 10}

wound_card:
  name: A failed roll to negate wounds
  question: In the original the card removes a wound at once, yet a failed roll is said to leave the damage standing.
  text: >-
    {{ if options.wound_card == 'always' then 'The one wound stays removed, and the rest stand.'
    else 'Nothing is removed unless the roll succeeds.' }} More cards may follow unless the failure was critical.
  if: options.live_by_luck
  option: {type: id, allowed: [always, on_success], default: always}

sneak_load:
  name: Sneak under load
  question: Two pages of the original give different penalties for a heavy load.
  text: "−{{ if options.sneak_load == 'light' then '1 on the roll for each full 10' else '5 on the roll for each 10, or part of 10,' }} over a load of {{ quiet_load }}."
  option: {type: id, allowed: [light, heavy], default: light}

paid_hindrances:
  name: Hindrance limits
  question: How many hindrances pay, and which limits are only advice?
  text: >-
    Hindrances past {{ options.paid_hindrances }} pay no point. More than {{ advised_hindrances }} hindrances or
    {{ advised_traits }} traits, or too few traits past {{ hindrances_before_traits }} hindrances, is against advice, but allowed.
    Alicorns and hellhounds are paid at their own rate for up to 8, and may not take a ninth.
  option: {type: integer, min: 0, default: 6}

half_alicorn_skill_bonus:
  name: The Half-alicorn's skill bonus
  question: The size of the bonus to her three skills is not known.
  text: It is {{ options.half_alicorn_skill_bonus }}, until the GM sets it.
  option: {type: integer, min: 0, default: 0}

experience:
  question: The original makes experience optional, with a slow track and a fast one.
  text: >-
    {{ if options.experience == 'unused' then 'It is not counted.' else if options.experience == 'slow'
    then 'The slow track is used.' else 'The fast track is used.' }} The GM may always grant a level without it.
  option: {type: id, allowed: [slow, fast, unused], default: slow}

# Creation

heights:
  question: For the Zony, the Zonkey and the Shaman, the original's dice and its range of heights disagree.
  text: Go by the dice.

common_skills:
  name: The number of skills
  question: The original speaks of thirteen common skills, but names fourteen.
  text: There are fourteen, with Lockpicking (PER) and Mercantile (CHA) among them.

rounding:
  question: Luck cards are called the only place to round up, but shamans round up too.
  text: Round down, unless a rule says to round up.

mule_skill_bonus:
  name: The Mule's skill bonus
  question: The size of the bonus to her two skills is not given.
  text: It is +5 each, like the donkey's.

minimum_rank:
  name: The minimum rank
  question: At what point does the minimum rank apply?
  text: >-
    To the base rank, and again after race, traits and hindrances. Only Touched by the Sun goes below it. Tags and bought
    ranks come afterwards, up to the cap of {{ highest_rank }}.

racial_hindrances:
  name: Hindrances that come with a race
  question: Do they pay a point, and count toward the limits?
  text: >-
    Unstable Genetics, the Zonkey's Big Ears, the Shaman's three and the bat pony's Mute do neither. Those that other
    races require do both.

unfinished_characters:
  question: What if points are left over, or a choice is left open?
  text: She can be played all the same. She may never spend more points than she has.

magic_traded_away:
  name: Magic traded away
  question: What does a Zony or a Zonkey keep if she moves her Magic bonus to other skills?
  text: The skill at its base rank, and no starting recipes.

skill_points:
  question: Can they be saved, and which Intelligence gives them?
  text: Unspent points are kept for later. Every level is counted at her present Intelligence.

half_breed_magic:
  name: Half-breeds' magic
  question: Little is said of the strain and the starting recipes of half-breeds.
  text: >-
    A Zony or a Zonkey starts with as many recipes as a zebra does, and learns none of level 4. Only the half-breeds who
    cast unicorn spells have strain. Starting recipes go by the Magic rank at creation.

body_plans:
  question: The body plan of some races is not given.
  text: Hellhounds, sand dogs and minotaurs are bipeds. A Zony Shaman's nub counts as a horn.

trait_prices:
  name: The price of some traits
  question: What do Ghoul, Implanted and the organisations cost?
  text: Ghoul costs 2. Implanted goes up to 4 points, which is three implants. The GM sets an organisation's cost.

combat_skills:
  question: Some entries speak of a combat skill without saying which those are.
  text: The six that Good Natured lowers.

# Play

flat_modifiers:
  question: Do they come before or after the MFD?
  text: They are added to the target after the MFD has multiplied it. A natural critical ignores them.

ends_of_the_ladder:
  name: The top of the ladder
  question: Is anything easier than MFD 2?
  text: No. Further steps are lost.

opposed_rolls:
  question: How are ties and double failures settled?
  text: >-
    The harder step wins. Equal steps, two plain failures and two like criticals are a tie, and both sides roll again.
    A tie when planting an item is noticed.

pocket_weight:
  name: The weight of a picked pocket
  question: Does the penalty count the whole weight, or only what is over 1?
  text: The whole weight, once it is over 1.

gm_cards:
  name: The GM's extra cards
  question: Does a Canterlot Ghoul count as a Ghoul as well? Do Uncontrolled Magic and Narcoleptic add up?
  text: A Canterlot Ghoul gives two cards, not three. A player with either hindrance, or both, gives one.
  if: options.live_by_luck

strain:
  question: The original adds 2 to END + INT in one place, and not in another.
  text: Strain is END + INT + 2, or + 5 for alicorns.

crippling:
  question: How is half of Endurance rounded?
  text: >-
    {{ if options.crippling == 'down' then 'Down' else 'Up' }}, so with Endurance 5 it takes
    {{ if options.crippling == 'down' then 'two' else 'three' }} wounds to cripple. The original's general rule and most of its
    stat blocks round down.
  option: {type: id, allowed: [down, up], default: down}

damage_multipliers:
  question: Do a called shot's multiplier and a critical's add or multiply? The original's example fits both.
  text: >-
    {{ if options.damage_multipliers == 'add' then 'They add, up to' else 'They multiply. A group that adds them instead stops at' }}
    ×{{ highest_multiplier }}. They come before armour, and a part struck at random has none.
  option: {type: id, allowed: [multiply, add], default: multiply}

scatter:
  question: Does a miss land a set distance off, or is the distance rolled?
  text: >-
    A throw lands {{ if options.scatter == 'rolled' then '1d4 × 5' else blast_ring }} feet off for each step missed, and a
    launcher's shot 1d8 × 5.
  option: {type: id, allowed: [by_ring, rolled], default: by_ring}

blasts:
  question: How do a blast's splash, falloff and radius fit together, and what of one that lacks some?
  text: >-
    Its damage is for a direct hit, and its splash for the first {{ blast_ring }} feet. Each further {{ blast_ring }} feet
    takes off its falloff, out to its radius. With no splash it has its damage there, and with neither a radius nor a falloff it
    reaches no further. After a critical failure, the GM says where it goes.

negating_a_blast:
  name: Negating the wounds of a blast
  question: The original shows wounds being negated only on one part. What of a blast or a fire, which wounds several?
  text: >-
    They are all one blow's wounds. She names the part that they come off, and any that are left over come off the others, the
    worst hurt first. A critical success removes them all.
  if: options.live_by_luck

strength_in_weapons:
  name: Strength in a weapon's damage
  question: Some weapons add several times STR, and some add it at range.
  text: In close combat, each STR is her whole bonus for that skill. At range it is her Strength itself.

stat_blocks:
  question: The original does not always say which skill a creature's attack uses, nor whether its weapon is too heavy.
  text: >-
    Use the skill that is printed with the attack. Add nothing to its damage, and count no weapon as too heavy. A hull, a
    body or roots count as the torso. An attribute that is 0 by nature does the creature no harm.

dodges:
  question: Can a poor dodge make her easier to hit?
  text: No. A dodge that makes no rung harder than MFD 1 changes nothing.

burning:
  question: Fire and electricity are said to strike at the end of the round, and also as the victim's first action begins.
  text: At the end of the round. Her own hide counts against both, since only armour is said not to.

radiation_at_600:
  name: Sickness at 600 rads
  question: Do 600 rads take more Endurance and Agility than 400 do?
  text: Yes, as the table of radiation sickness shows.

doubtful_weights:
  question: Some small things are listed with a weight of 5, where 1/2 was probably meant.
  text: Each of those says so, and the GM may make it 1/2.

one_trick_pony_and_savant:
  name: One Trick Pony and Magical Savant
  question: The original once calls them perks. Elsewhere they are taken at creation.
  text: One Trick Pony is a hindrance, and Magical Savant a trait. Either can be gained later with the GM's leave.

location_rolls:
  name: Hit location rolls
  question: What of a roll that is shifted off the end of the table, or that keeps landing on lost parts?
  text: A shifted roll stops at the table's end. After ten rolls on lost parts, the hit lands on the torso.

inferred_requirements:
  name: Who may take some traits
  question: Who can take Channeler? Can she have both Agile Tongue and Prehensile Tail?
  text: Channeler needs a race that casts spells. The other two are forms of one trait, so she picks one.
