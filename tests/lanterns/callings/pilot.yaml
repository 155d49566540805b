name: Pilot
summary: She brings the boats in.
wage: 3d6
bonuses: {row: 2}
effects:
  fog_sense: {target: row.dice, add: 1, when: in fog}
