name: Rolling the d20
icon: dice-d20
summary: Every check, save and attack starts with this roll.
inputs:
  advantage: {type: boolean, default: false}
  disadvantage: {type: boolean, default: false}
  reroll_a_one: {name: Lucky, type: boolean, default: false, text: Whether she rolls one die that shows 1 again.}
dice:
  die: (if advantage == disadvantage then 1 else 2) d20
  again: d20
steps:
  standing: if reroll_a_one and min(dice.die) == 1 then join(discard(dice.die, 1, 1), dice.again) else dice.die
outputs:
  natural: if disadvantage then min(standing) else max(standing)
how:
  roll: {name: Roll, text: "Roll a d20, or two if you have advantage or disadvantage. If you have both, from however many causes, roll one."}
  keep: {name: Keep one, text: "Advantage keeps the higher, and disadvantage the lower."}
examples:
  advantage: {text: "With advantage, a 5 and a 17 count as 17.", inputs: {advantage: true}, dice: {die: [5, 17]}, expect: {natural: 17}}
  disadvantage: {hidden: true, inputs: {disadvantage: true}, dice: {die: [5, 17]}, expect: {natural: 5}}
  only_one_again: {hidden: true, inputs: {disadvantage: true, reroll_a_one: true}, dice: {die: [1, 1], again: [18]}, expect: {natural: 1}}
  lucky: {hidden: true, inputs: {reroll_a_one: true}, dice: {die: [1], again: [18]}, expect: {natural: 18}}
  both: {hidden: true, inputs: {advantage: true, disadvantage: true}, dice: {die: [9]}, expect: {natural: 9}}
