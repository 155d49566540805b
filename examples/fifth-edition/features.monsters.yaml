nimble_escape:
  name: Nimble Escape
  icon: run-fast
  labels: [monster]
  text: On each of its turns, it can Disengage or Hide as a bonus action.
