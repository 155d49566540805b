name: Put on or take off
summary: Put on armour that she has stowed, or stow what she wears.
labels: [unlisted]

roles:
  character: creature

inputs:
  armour: {one_of: character.armour, default: first(character.armour where stowed), text: The piece.}

outputs:
  worn:
    formula: armour.stowed
    tells: {yes: "{{ character.name }} puts on {{ armour }}.", no: "{{ character.name }} stows {{ armour }}."}

changes:
  stowed: {target: armour.stowed, set: not worn}

examples:
  put_on:
    hidden: true
    text: Once it is on, its DT counts.
    character: {armour: [{name: Coat, dt: 6, covers: [torso], stowed: true}]}
    expect: {worn: true, character.torso.dt: 6}
