name: Conflict
summary: The pony's three pools against the Stablemaster's Discord. Successes say who wins, and the highest die says how.
icon: ../art/dice.svg
colour: "#3a55a0"

roles:
  pony: {record: character, optional: true}
  party: {record: party, optional: true}
  foe: {record: figure, optional: true, name: Opponent}

inputs:
  discord: {min: 0, default: foe.discord_dice, text: How many Discord dice the Stablemaster rolls.}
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
  foe: {that: foe is none or foe not in (party.characters where fate == 'playing'), text: "an opponent or a villain to face, not a friend"}
  room_for_spark: {that: spark_rolled <= npc_spark, text: "no more than {{ npc_spark }} Spark dice"}

dice:
  friendship: friendship d6
  spark: spark_rolled d6
  power: power d6
  discord: discord d6

dice_left: {friendship: friendship_left, spark: spark_left, power: power_left, discord: discord_left}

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
    token: candy.harmony
    with: {harmony: harmony + 1}
  chaos_friendship:
    name: Spend a Chaos candy on a Friendship {{ chaos_face }}
    if: chaos_in_hand and count(friendship_left where it == chaos_face) > 0
    same_dice: true
    token: candy.chaos
    with: {chaos_friendship: chaos_friendship + 1}
  chaos_spark:
    name: Spend a Chaos candy on a Spark {{ chaos_face }}
    if: chaos_in_hand and count(spark_left where it == chaos_face) > 0
    same_dice: true
    token: candy.chaos
    with: {chaos_spark: chaos_spark + 1}
  chaos_power:
    name: Spend a Chaos candy on a Power {{ chaos_face }}
    if: chaos_in_hand and count(power_left where it == chaos_face) > 0
    same_dice: true
    token: candy.chaos
    with: {chaos_power: chaos_power + 1}
  chaos_discord:
    name: Spend a Chaos candy on a Discord {{ chaos_face }}
    if: chaos_in_hand and count(discord_left where it == chaos_face) > 0
    same_dice: true
    token: candy.chaos
    with: {chaos_discord: chaos_discord + 1}
  aftermath:
    name: Take the aftermath of a {{ entry('pool', tone) }} tone
    use: aftermath
    due: true
    with: {tone: tone, spark: spark_rolled, power: power, drop_spark: true}
    asks:
      reaction: tone == 'power' and (pony.aggressive_left otherwise 1) > 0 and (pony.passive_left otherwise 1) > 0
      drop_spark: tone == 'friendship' and spark_rolled > 0 and spark_rolled < npc_spark

how:
  trouble:
    name: Weigh the trouble
    text: The Stablemaster picks up as many Discord dice as the trouble deserves.
    story: The Stablemaster picks up {{ discord }} Discord dice.
  gather:
    name: Gather her dice
    text: >-
      The pony takes her Friendship dice and her Spark dice. She may take one more Spark die, which stays with her. Then
      she chooses up to {{ most_power }} Power dice, with any permanent ones among them.
    story: >-
      {{ pony.name otherwise 'The pony' }} has {{ friendship }} Friendship dice and {{ spark_rolled }}
      Spark{{ if not take_spark then '' else if spark > 0 then ', one newly taken' else ', newly taken' }}. She adds {{ power }} Power.
  roll:
    name: Roll
    text: Both sides roll at once. Keep each colour together.
    story: She rolls Friendship {{ dice.friendship }}, Spark {{ dice.spark }} and Power {{ dice.power }}. Discord shows {{ dice.discord }}.
  candy:
    name: Spend candy
    text: >-
      Each Chaos candy discards a {{ chaos_face }} from any pool, and turns into Harmony. Each Harmony candy adds a
      {{ harmony_face }} to her Friendship.
    story: >-
      The Stablemaster spends {{ if chaos_spent > 0 then chaos_spent else 'no' }} Chaos candy, and
      {{ pony.name otherwise 'the pony' }} spends {{ if harmony > 0 then harmony else 'no' }} Harmony.
  count:
    name: Count successes
    text: >-
      Each die that shows {{ highest_success }} or less is a success. Her pools count together, and she never has fewer
      successes than the Spark dice that she rolled. More successes wins, and a tie goes to the
      {{ if options.ties == 'pony' then 'pony' else 'Stablemaster' }}.
    story: >-
      She counts {{ pony_successes }} against {{ discord_successes }}, and
      **{{ if winner == 'pony' then 'wins' else 'loses' }}**.
  tone:
    name: Read the tone
    text: The pool with the single highest die sets the tone, whoever won. Go on to the aftermath.
    story: The tone is **{{ entry('pool', tone) }}**.

examples:
  lost_lamb:
    name: The lamb in the marsh
    story: >-
      A lamb has strayed into the marsh, and the fog is coming down. {{ pony.name }} could wait for a search party. She
      lights her lantern and wades in.
    character: {name: Tansy, spark: Kindness, reactions: {aggressive: 1, passive: 2}}
    inputs: {discord: 4, take_spark: true, power: 2}
    dice: {friendship: [2, 4, 5], spark: [3], power: [1, 6], discord: [1, 3, 4, 5]}
    expect: {pony_successes: 3, discord_successes: 2, winner: pony, tone: power, pony.spark_dice: 1}
    ending: >-
      The lamb is home by supper. But the highest die was a Power die, and it has begun to cross her mind that nopony
      else so much as got a hoof wet.
    tally: [pony_successes, discord_successes, tone]
  sour_plums:
    name: The miller's gate
    story: >-
      {{ pony.name }} asks the miller to let the herd cut across his meadow. A Chaos candy and a Harmony candy are
      lying on the table.
    character: {name: Bluebell, reactions: {aggressive: 2, passive: 1}, state: {spark: 1}}
    party: {state: {chaos: 1, harmony: 1}}
    inputs: {discord: 3, power: 1, chaos_friendship: 1, harmony: 2}
    dice: {friendship: [6, 4, 2], spark: [4], power: [4], discord: [5, 3, 1]}
    expect: {pony_successes: 3, discord_successes: 2, winner: pony, tone: discord, party.chaos_candy: 0, party.harmony_candy: 0}
    ending: >-
      Chaos threw out her {{ chaos_face }}, and the tone went with it. But it turned into a second Harmony candy, and she
      spent both. The gate swings open, and the miller slams his door.
    tally: [pony_successes, discord_successes, tone]
  runaway_cart:
    name: The runaway cart
    story: >-
      The baker's cart has slipped its brake, with her foal asleep among the loaves. {{ pony.name }} promised to mind
      him, and she gallops after it.
    character: {name: Bluebell, spark: Loyalty, reactions: {aggressive: 2, passive: 1}, state: {spark: 1}}
    inputs: {discord: 3, take_spark: true, power: 1}
    dice: {friendship: [2, 5, 5], spark: [4, 6], power: [4], discord: [1, 4, 5]}
    expect: {pony_successes: 2, discord_successes: 1, winner: pony, tone: spark}
    ending: >-
      Only one of her dice was a success, but her Spark dice make it {{ pony_successes }}. She stops the cart at the edge
      of the duck pond, and the baker learns what a promise is worth.
    tally: [pony_successes, discord_successes, tone]
  last_pie:
    name: The last pie at the fair
    story: >-
      {{ pony.name }} wants the last plum pie for a sick friend. Old Bramble has a hoof on it, and he has been queueing
      since dawn.
    character: {name: Tansy, spark: Kindness, reactions: {aggressive: 1, passive: 2}, state: {spark: 1}}
    inputs: {discord: 4, power: 1}
    dice: {friendship: [6, 5, 1], spark: [4], power: [4], discord: [6, 4, 3, 2]}
    expect: {pony_successes: 1, discord_successes: 2, winner: stablemaster, tone: friendship}
    ending: >-
      Friendship and Discord tied with a 6 each, so the top dice went aside, and her 5 was the highest left. Bramble keeps
      his pie, but he sends her home with the recipe.
    tally: [pony_successes, discord_successes, tone]
  two_sixes:
    name: A tie for the tone
    text: Both pools show a 6, so those are set aside. Her 5 is then the highest die.
    inputs: {discord: 3}
    dice: {friendship: [6, 5, 1], discord: [6, 4, 4]}
    expect: {pony_successes: 1, discord_successes: 0, winner: pony, tone: friendship}
  spark_floor:
    name: Spark never fails
    text: Her dice show one success, but she rolled two Spark dice, so she counts two.
    source: The game's own example
    inputs: {spark: 2, discord: 3}
    dice: {friendship: [2, 5, 5], spark: [4, 4], discord: [1, 4, 6]}
    expect: {pony_successes: 2, discord_successes: 1, winner: pony, tone: discord}
    follow_ups: [harmony, chaos_discord, aftermath]
  second_look:
    hidden: true
    text: Friendship and Discord both show a 6. Their next dice are 5 and 4, so the tone is Friendship.
    options: {ties: pony}
    inputs: {discord: 3}
    dice: {friendship: [6, 5, 1], discord: [6, 4, 2]}
    expect: {pony_successes: 1, discord_successes: 1, winner: pony, tone: friendship}
  outsider:
    hidden: true
    text: The sixes tie, and every pool loses its top die. Power still has a 5, and takes the tone.
    options: {tone_tiebreak: every_pool}
    inputs: {power: 2, discord: 2}
    dice: {friendship: [6, 2, 1], power: [5, 5], discord: [6, 3]}
    expect: {tone: power}
  tied_pools_only:
    hidden: true
    text: With only the tied pools compared, the same dice give Discord, whose 3 beats the 2.
    options: {tone_tiebreak: tied_pools}
    inputs: {power: 2, discord: 2}
    dice: {friendship: [6, 2, 1], power: [5, 5], discord: [6, 3]}
    expect: {tone: discord}
  candy:
    hidden: true
    text: Chaos discards her 6, which leaves Discord highest. She spends the Harmony that it turns into, and wins.
    party: {state: {chaos: 1}}
    inputs: {discord: 2, chaos_friendship: 1, harmony: 1}
    dice: {friendship: [6, 4, 4], discord: [5, 1]}
    expect: {pony_successes: 1, tone: discord, chaos_spent: 1, party.chaos_candy: 0, party.harmony_candy: 0}
  taking_spark:
    hidden: true
    text: She takes her first Spark die. It is worth a success though it shows 5, and it stays with her.
    character: {name: Tansy}
    inputs: {discord: 1, take_spark: true}
    dice: {friendship: [4, 4, 6], spark: [5], discord: [4]}
    expect: {pony_successes: 1, winner: pony, pony.spark_dice: 1}
