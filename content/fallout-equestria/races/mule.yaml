name: Mule
labels: half_breed
height: 43 + 2d8
weight: 200 + 2d8 * 10
bonuses: {lockpicking: -10}
effects:
  chip_on_her_shoulder: {target: [hot_blooded.points, hot_blooded.counts_as], set: 2}
choices:
  first_bonus: {from: [endurance, strength], bonus: 1}
  second_bonus: {from: every attribute except first_bonus, bonus: 1}
  skill_bonus: {pick: 2, from: [melee, small_guns, unarmed, sneak], bonus: 5}
