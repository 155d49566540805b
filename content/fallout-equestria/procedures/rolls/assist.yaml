name: Assist
summary: A helper rolls the same skill at the same MFD, and moves the real roll by a step.
icon: handshake
second_hand: true
like: skill_roll

outputs:
  steps_given:
    formula: if result in ['success', 'critical_success'] then 1 else if result == 'critical_failure' then -1 else 0
    tells: {1: The real roll is one step easier., 0: She is no help., -1: The real roll is one step harder.}

how:
  help: {name: Helpers roll first, text: Each rolls the same skill at the same MFD.}
  count: {name: Count the steps, text: "Each success makes the real roll one step easier, and each critical failure makes it one step harder."}

examples:
  helpful:
    character: {attributes: {intelligence: 5, luck: 4}}
    inputs: {skill: repair}
    dice: {roll: 39}
    expect: {target: 39, steps_given: 1}
  in_the_way:
    character: {attributes: {intelligence: 5, luck: 4}}
    inputs: {skill: repair}
    dice: {roll: 97}
    expect: {steps_given: -1}
