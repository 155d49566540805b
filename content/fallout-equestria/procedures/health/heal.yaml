name: Heal
summary: Remove wounds from one part, as many as the GM says the remedy is good for.
labels: [unlisted]

roles:
  character: creature

inputs:
  location:
    one_of: every location of character
    default: first(every location of character where wounds == max(every location of character))
    text: The part that is treated. By default it is the worst hurt.
  wounds: {min: 1, default: 1, text: The wounds that the remedy can remove.}

requires:
  alive: {that: not character.is_dead, text: "a patient who is alive, and {{ character.name }} is dead"}

steps:
  eased: {use: ease_blow, with: {location: location, lifted: healed}}

outputs:
  healed:
    formula: min(wounds, location.wounds)
    says: "{{ location }}: {{ healed }} healed, and {{ location.wounds - healed }} left."

changes:
  wounds: {target: "character.state.wounds[location]", add: -healed}

examples:
  worst_first:
    character: {attributes: {endurance: 6}, state: {wounds: {head: 1, torso: 2}}}
    inputs: {wounds: 3}
    expect: {healed: 2, character.torso: 0, character.head: 1}
