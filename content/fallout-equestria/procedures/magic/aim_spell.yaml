name: Aim a spell
summary: The second Magic roll. Someone without Magic, who has the spell from a potion, aims with Intelligence.
like: mfd_roll
labels: [spell, aiming]

roles:
  character: {optional: false}

inputs:
  could_cast_it: {type: boolean, default: magic in every skill of character, text: Whether she could cast this spell herself.}

steps:
  using: if could_cast_it and magic in every skill of character then character.magic else character.intelligence
  base: using.target

examples:
  from_a_potion:
    text: She has no Magic, so she aims the potion's spell with Intelligence 4.
    character: {attributes: {intelligence: 4}}
    dice: {roll: 40}
    expect: {target: 40, result: success}
