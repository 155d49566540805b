mfd_roll:
  patch:
    examples:
      small_boost:
        text: At this table three luck cards take a target of 30 to 45, so a 46 fails.
        inputs: {base: 30, boost: 3}
        dice: {roll: 46}
        expect: {target: 45, result: failure}

# These inherited examples count SATS points, so they take this table's numbers. `rulepress diff` lists such ones.
recover:
  patch:
    examples:
      three_rounds: {expect: {sats_regained: 8}}
use_sats:
  patch:
    examples:
      a_shot: {expect: {points_left: 33, character.state.sats: 33}}
