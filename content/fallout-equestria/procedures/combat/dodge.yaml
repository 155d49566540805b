name: Dodge
summary: An MFD roll with all her bonuses and penalties to dodging.
incomplete: What a dodge is rolled on, and at what MFD, is not known. Give it as using=agility, or whatever the GM says.
like: mfd_roll
labels: [dodge]

examples:
  nimble:
    character: {attributes: {agility: 6}}
    inputs: {using: agility, mfd: 3/4}
    dice: {roll: 45}
    expect: {target: 45, result: success}
