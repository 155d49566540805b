name: Ace Flyer
summary: Few can match her in the air.
source: V-Cancrosa's character sheet
second_hand: true
cost: 1
text: She knows two more maneuvers of level 2, and one more of level 3.
excludes: [flight_school_dropout]
requires:
  wings: {that: has(flight), text: the Flight skill}
