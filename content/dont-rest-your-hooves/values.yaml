# The numbers of the game. The rules say each in its place, so the book has no list of them.

starting_friendship: {of: game, name: Friendship dice at first, formula: 3, labels: [unlisted]}
highest_success: {of: game, name: Highest face that is a success, formula: 3, labels: [unlisted]}
most_power: {of: game, name: Most Power dice in one roll, formula: 6, labels: [unlisted]}
npc_spark: {of: game, name: Spark dice that make an NPC, formula: 6, labels: [unlisted]}
reaction_boxes: {of: game, name: Reactions, formula: 3, labels: [unlisted]}
chaos_face: {of: game, name: Face that Chaos discards, formula: 6, labels: [unlisted]}
harmony_face: {of: game, name: Face that Harmony adds, formula: 1, labels: [unlisted]}

# A pony's

friendship_dice:
  name: Friendship dice
  labels: [unlisted]
  summary: "{{ starting_friendship }}, less those that have turned into Power."
  formula: max(starting_friendship - state.permanent_power, 0)
  examples:
    new_pony: {hidden: true, expect: {friendship_dice: 3, spark_dice: 0, fate: playing}}
    grown_distant: {hidden: true, character: {state: {permanent_power: 2}}, expect: {friendship_dice: 1}}
spark_dice: {name: Spark dice, formula: state.spark}
permanent_power_dice: {name: Permanent Power dice, formula: state.permanent_power}
aggressive_left: {name: Aggressive reactions left, formula: state.aggressive}
passive_left: {name: Passive reactions left, formula: state.passive}
reactions_to_place: {formula: reaction_boxes - reactions.aggressive - reactions.passive, hidden: true}
fate:
  labels: [unlisted]
  summary: She is playing until {{ npc_spark }} Spark dice make her an NPC, or the loss of her last Friendship die a villain.
  formula: >-
    if (friendship_dice == 0 and 'villain' not in state.cleared) or 'villain' in state.conditions then 'villain'
    else if (spark_dice >= npc_spark and 'npc' not in state.cleared) or 'npc' in state.conditions then 'npc' else 'playing'
  examples:
    lost_in_the_crowd: {hidden: true, character: {state: {spark: 6}}, expect: {fate: npc}}
    fallen: {hidden: true, character: {state: {permanent_power: 3, villain_dice: 4}}, expect: {fate: villain, villain_dice: 4}}
villain_dice: {name: Discord dice as a villain, formula: state.villain_dice, if: fate == 'villain'}
discord_dice: {of: figure, name: Discord dice, summary: What an opponent or a villain rolls., hidden: true}

# The table's

chaos_candy: {of: party, name: Chaos candy, formula: state.chaos}
harmony_candy: {of: party, name: Harmony candy, formula: state.harmony}
