name: Conflict
summary: The pony's three pools against the Stablemaster's Discord. Successes say who wins, and the highest die says how.

roles:
  pony: {record: character, optional: true}
  party: {record: party, optional: true}

inputs:
  discord: {min: 0, text: How many Discord dice the Stablemaster rolls.}
  friendship: {min: 0, default: pony.friendship_dice otherwise starting_friendship}
  take_spark: {type: boolean, default: false, text: Whether she takes one more Spark die before this roll.}
  spark: {min: 0, max: npc_spark, default: pony.spark_dice otherwise 0, text: The Spark dice that she has already.}
  power:
    min: pony.permanent_power_dice otherwise 0
    max: most_power
    default: pony.permanent_power_dice otherwise 0
    text: Her Power dice, the permanent ones included.
  harmony: {min: 0, default: 0, name: Harmony candies}
  chaos_friendship: {min: 0, default: 0, name: Chaos on Friendship}
  chaos_spark: {min: 0, default: 0, name: Chaos on Spark}
  chaos_power: {min: 0, default: 0, name: Chaos on Power}
  chaos_discord: {min: 0, default: 0, name: Chaos on Discord}

requires:
  playing: {that: (pony.fate otherwise 'playing') == 'playing', text: "a pony who is still in play, not an NPC or a villain"}
  room_for_spark: {that: spark_rolled <= npc_spark, text: "no more than {{ npc_spark }} Spark dice"}

dice:
  friendship: friendship d6
  spark: spark_rolled d6
  power: power d6
  discord: discord d6

steps:
  spark_rolled: spark + (if take_spark then 1 else 0)
  friendship_pool: join(dice.friendship, showing(harmony, harmony_face))
  pony_pool: join(friendship_pool, dice.spark, dice.power)
  friendship_left: discard(friendship_pool, chaos_friendship, chaos_face)
  power_left: discard(dice.power, chaos_power, chaos_face)
  spark_left: discard(dice.spark, chaos_spark, chaos_face)
  discord_left: discard(dice.discord, chaos_discord, chaos_face)
  # When the dice run out, the first of the tied pools in this order takes the tone.
  leader: >-
    if options.tone_tiebreak == 'every_pool'
    then leading_pool([friendship_left, power_left, spark_left, discord_left])
    else highest_pool([friendship_left, power_left, spark_left, discord_left])
  chaos_in_hand: (party.chaos_candy otherwise 1 + chaos_spent) > chaos_spent

outputs:
  pony_successes:
    name: Her successes
    formula: max(count(pony_pool where it <= highest_success), spark_rolled)
  discord_successes:
    name: Discord's successes
    formula: count(dice.discord where it <= highest_success)
  winner:
    cases:
      pony: pony_successes > discord_successes or (pony_successes == discord_successes and options.ties == 'pony')
    otherwise: stablemaster
    tells:
      pony: "{{ pony.name otherwise 'The pony' }} gets her way."
      stablemaster: It goes against {{ pony.name otherwise 'the pony' }}.
  tone:
    formula: "['friendship', 'power', 'spark', 'discord'][leader otherwise 1]"
    says: The tone is {{ entry('pool', tone) }}. {{ entry('pool', tone).tone }}
  chaos_spent:
    formula: count(join(pony_pool, dice.discord)) - count(join(friendship_left, power_left, spark_left, discord_left))
    tells: {0: ""}
    says: Chaos discards {{ chaos_spent }} of the dice, and the ponies gain as much Harmony candy.

changes:
  spark_taken: {target: pony.state.spark, add: 1, if: take_spark}
  chaos_spent: {target: party.state.chaos, add: -chaos_spent}
  chaos_turned: {target: party.state.harmony, add: chaos_spent}
  harmony_spent: {target: party.state.harmony, add: -harmony}

follow_ups:
  harmony:
    name: Spend a Harmony candy to add a {{ harmony_face }} to Friendship
    if: party is none or party.harmony_candy + chaos_spent > harmony
    same_dice: true
    with: {harmony: harmony + 1}
  chaos_friendship:
    name: Spend a Chaos candy on a Friendship {{ chaos_face }}
    if: chaos_in_hand and count(friendship_left where it == chaos_face) > 0
    same_dice: true
    with: {chaos_friendship: chaos_friendship + 1}
  chaos_spark:
    name: Spend a Chaos candy on a Spark {{ chaos_face }}
    if: chaos_in_hand and count(spark_left where it == chaos_face) > 0
    same_dice: true
    with: {chaos_spark: chaos_spark + 1}
  chaos_power:
    name: Spend a Chaos candy on a Power {{ chaos_face }}
    if: chaos_in_hand and count(power_left where it == chaos_face) > 0
    same_dice: true
    with: {chaos_power: chaos_power + 1}
  chaos_discord:
    name: Spend a Chaos candy on a Discord {{ chaos_face }}
    if: chaos_in_hand and count(discord_left where it == chaos_face) > 0
    same_dice: true
    with: {chaos_discord: chaos_discord + 1}
  aftermath:
    name: Take the aftermath of a {{ entry('pool', tone) }} tone
    use: aftermath
    with: {tone: tone, spark: spark_rolled, power: power}

examples:
  spark_floor:
    text: Her dice show one success, but she rolled two Spark dice, so she counts two.
    source: The game's own example
    inputs: {spark: 2, discord: 3}
    dice: {friendship: [2, 5, 5], spark: [4, 4], discord: [1, 4, 6]}
    expect: {pony_successes: 2, discord_successes: 1, winner: pony, tone: discord}
    follow_ups: [harmony, chaos_discord, aftermath]
  second_look:
    text: Friendship and Discord both show a 6. Their next dice are 5 and 4, so the tone is Friendship.
    options: {ties: pony}
    inputs: {discord: 3}
    dice: {friendship: [6, 5, 1], discord: [6, 4, 2]}
    expect: {pony_successes: 1, discord_successes: 1, winner: pony, tone: friendship}
  outsider:
    text: The sixes tie, and every pool loses its top die. Power still has a 5, and takes the tone.
    options: {tone_tiebreak: every_pool}
    inputs: {power: 2, discord: 2}
    dice: {friendship: [6, 2, 1], power: [5, 5], discord: [6, 3]}
    expect: {tone: power}
  tied_pools_only:
    text: With only the tied pools compared, the same dice give Discord, whose 3 beats the 2.
    options: {tone_tiebreak: tied_pools}
    inputs: {power: 2, discord: 2}
    dice: {friendship: [6, 2, 1], power: [5, 5], discord: [6, 3]}
    expect: {tone: discord}
  candy:
    text: Chaos discards her 6, which leaves Discord highest. She spends the Harmony that it turns into, and wins.
    party: {state: {chaos: 1}}
    inputs: {discord: 2, chaos_friendship: 1, harmony: 1}
    dice: {friendship: [6, 4, 4], discord: [5, 1]}
    expect: {pony_successes: 1, tone: discord, chaos_spent: 1, party.chaos_candy: 0, party.harmony_candy: 0}
  taking_spark:
    text: She takes her first Spark die. It is worth a success though it shows 5, and it stays with her.
    character: {name: Tansy}
    inputs: {discord: 1, take_spark: true}
    dice: {friendship: [4, 4, 6], spark: [5], discord: [4]}
    expect: {pony_successes: 1, winner: pony, pony.spark_dice: 1}
