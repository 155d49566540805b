name: Rolling the d20
icon: dice-d20
summary: Every check, save and attack starts with this roll.
inputs:
  advantage: {type: boolean, default: false}
  disadvantage: {type: boolean, default: false}
dice:
  die: (if advantage == disadvantage then 1 else 2) d20
outputs:
  natural: if disadvantage then min(dice.die) else max(dice.die)
how:
  roll: {name: Roll, text: "Roll a d20, or two if you have advantage or disadvantage. If you have both, from however many causes, roll one."}
  keep: {name: Keep one, text: "Advantage keeps the higher, and disadvantage the lower."}
examples:
  advantage: {text: "With advantage, a 5 and a 17 count as 17.", inputs: {advantage: true}, dice: {die: [5, 17]}, expect: {natural: 17}}
  disadvantage: {hidden: true, inputs: {disadvantage: true}, dice: {die: [5, 17]}, expect: {natural: 5}}
  both: {hidden: true, inputs: {advantage: true, disadvantage: true}, dice: {die: [9]}, expect: {natural: 9}}
