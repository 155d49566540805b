too_many_reactions:
  that: reactions_to_place >= 0
  message: A pony has {{ reaction_boxes }} reactions in all, not {{ reactions.aggressive + reactions.passive }}.
  at: reactions
  examples:
    four:
      character: {spark: Kindness, cutie_mark: A bell, power: Rings true, reactions: {aggressive: 2, passive: 2}}
      problems: [too_many_reactions]

reactions_unplaced:
  that: reactions_to_place <= 0
  message: Split {{ reaction_boxes }} reactions between aggressive and passive; {{ reactions_to_place }} still to place.
  at: reactions
  severity: warning

unfinished:
  for_each: >-
    [if spark is none then 'spark' else none, if cutie_mark is none then 'cutie mark' else none,
    if power is none then 'power' else none] where it is not none
  that: false
  message: She has no {{ this }} yet.
  severity: warning

reactions_left:
  that: state.aggressive <= reactions.aggressive and state.passive <= reactions.passive
  message: She cannot have more reactions of a kind left than she has boxes for.
  at: state

spark_limit:
  that: state.spark <= npc_spark
  message: Spark stops at {{ npc_spark }} dice.
  at: state.spark

permanent_power_limit:
  that: state.permanent_power <= starting_friendship
  message: Only her {{ starting_friendship }} Friendship dice can turn into Power.
  at: state.permanent_power
