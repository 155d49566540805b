name: Use SATS
summary: Spend action points from her SATS pool.
labels: [unlisted]

roles:
  character: creature

inputs:
  points: {min: 1, text: The action points that it costs.}

requires:
  able: {that: character.out_of_action is none, text: "someone who can act, and {{ character.name }} is {{ character.out_of_action }}"}
  points: {that: character.state.sats >= points, text: that many points in her pool}

outputs:
  points_left: character.state.sats - points

changes:
  sats: {target: character.state.sats, add: -points}

examples:
  a_shot: {character: {attributes: {agility: 4}}, inputs: {points: 25}, expect: {points_left: 35, character.state.sats: 35}}
