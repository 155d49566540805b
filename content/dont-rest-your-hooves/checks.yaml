too_many_reactions:
  that: reactions_to_place >= 0
  message: A pony has {{ reaction_boxes }} reactions in all, not {{ reactions.aggressive + reactions.passive }}.
  mend: Lower one of them.
  at: reactions
  examples:
    four:
      character: {spark: Kindness, cutie_mark: A bell, power: Rings true, reactions: {aggressive: 2, passive: 2}}
      problems: [too_many_reactions]

reactions_unplaced:
  that: reactions_to_place <= 0
  message: Split {{ reaction_boxes }} reactions between aggressive and passive; {{ reactions_to_place }} still to place.
  left: reactions_to_place
  at: reactions
  severity: warning

unfinished:
  for_each: >-
    [if spark is none then 'spark' else none, if cutie_mark is none then 'cutie mark' else none,
    if power is none then 'power' else none] where it is not none
  that: false
  message: She has no {{ this }} yet.
  mend: Write one, or take a suggestion.
  left: 1
  at: if this == 'spark' then spark else if this == 'power' then power else cutie_mark
  severity: warning

reactions_left:
  that: state.aggressive <= reactions.aggressive and state.passive <= reactions.passive
  message: She cannot have more reactions of a kind left than she has boxes for.
  mend: Lower what is left.
  at: state

spark_limit:
  that: state.spark <= npc_spark
  message: Spark stops at {{ npc_spark }} dice.
  mend: Lower it.
  at: state.spark

permanent_power_limit:
  that: state.permanent_power <= starting_friendship
  message: Only her {{ starting_friendship }} Friendship dice can turn into Power.
  mend: Lower it.
  at: state.permanent_power
