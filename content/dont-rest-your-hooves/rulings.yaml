ties:
  name: Equal successes
  question: Who wins when both sides have the same number of successes?
  text: The {{ if options.ties == 'pony' then 'pony' else 'Stablemaster' }} wins. In the parent game the player does.
  option: {type: id, allowed: [pony, stablemaster], default: pony}

tone_tiebreak:
  name: A tie for the tone
  question: Whose top dice are set aside when pools tie for the highest die?
  text: >-
    {{ if options.tone_tiebreak == 'every_pool'
    then 'Those of every pool, as the game is written, so a pool that was not tied can still take the tone.'
    else 'Only those of the tied pools, as in the parent game. The other pools are out of the running.' }}
  option: {type: id, allowed: [every_pool, tied_pools], default: every_pool}

dice_run_out:
  name: The dice run out
  question: What is the tone if pools are still tied when there are no more dice to look at?
  text: The first of the pools tied at the last look, in the parent game's order of Friendship, Power, Spark, Discord.

harmony_die:
  name: A Harmony die
  question: Does the die that a Harmony candy adds count in full?
  text: It is a success, and it takes part in the tone.

discarded_spark:
  name: A discarded Spark die
  question: Does a Spark die that Chaos discards still count toward the Spark floor?
  text: It does. A discard changes the tone and nothing else.

permanent_power:
  name: Permanent Power dice
  question: Do they come on top of the {{ most_power }} Power dice?
  text: They are among the {{ most_power }}, and they are always rolled.

reaction_split:
  name: The reactions
  question: How many reactions are aggressive, and how many passive?
  text: The player splits the {{ reaction_boxes }} between the two kinds when making the pony.

making_a_pony:
  name: A pony
  question: What does a pony need before play?
  text: A name, a Spark, a cutie mark and its Power, and the split of her reactions.
