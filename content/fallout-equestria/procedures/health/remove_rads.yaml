name: Remove radiation
summary: Take off as many rads as the GM says a cure is good for. Radaway is taken as a chem.
labels: [unlisted]

roles:
  character: creature

inputs:
  rads: {min: 1, text: The rads that the cure can remove.}

requires:
  alive: {that: not character.is_dead, text: "a patient who is alive, and {{ character.name }} is dead"}

outputs:
  removed:
    formula: min(rads, character.state.rads)
    says: "{{ removed }} rads are removed, and {{ character.state.rads - removed }} are left."

changes:
  rads: {target: character.state.rads, add: -removed}

examples:
  all_gone: {character: {state: {rads: 30}}, inputs: {rads: 50}, expect: {removed: 30, character.state.rads: 0}}
