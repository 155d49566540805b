name: Share out healing
summary: Spread some wounds' worth of healing over her parts, the head and the torso first, and then the worst hurt.
second_hand: true
labels: [unlisted]

roles:
  character: creature

inputs:
  wounds: {min: 0, text: The wounds that can be healed in all.}
  first_to: {one_of: every location of character, optional: true, text: A part to heal before the others.}
  each_at_most: {min: 0, default: wounds, text: The most that one part is healed.}
  crippled_at_most: {min: 0, default: each_at_most, text: The most that a crippled part is healed.}
  limbs_set: {type: boolean, default: false, text: "Whether her crippled limbs have been set, so that they can heal."}

requires:
  alive: {that: not character.is_dead, text: "a patient who is alive, and {{ character.name }} is dead"}

steps:
  hurt: every location of character where it.wounds > 0 and condition != 'lost'
  treatable: hurt where vital or limbs_set or not crippled
  parts: sort(treatable, (-each.wounds - (if each is first_to then 2000 else if each.vital then 1000 else 0) for each in treatable))
  rooms: min(each.wounds, if each.crippled then crippled_at_most else each_at_most) for each in parts
  shares: clamp(wounds - sum(rooms[before] for before in range(1, number - 1)), 0, rooms[number]) for number in range(1, count(parts))
  healing: range(1, count(parts)) where shares[it] > 0
  round:
    repeat: count(healing)
    start: {done: 0}
    use: heal
    with: {location: "parts[healing[done + 1]]", wounds: "shares[healing[done + 1]]"}
    next: {done: done + 1}

outputs:
  healed: {formula: sum(shares), tells: {0: No wound is healed.}, says: "Wounds healed: {{ healed }}."}
  unset: {formula: hurt except treatable, tells: {none: ""}, says: "To be set first, with Medicine at MFD 3/4: {{ unset }}."}

examples:
  torso_first:
    text: Of three wounds healed, two go to her torso and one to a leg. The crippled leg has not been set, and gets none.
    character: {attributes: {endurance: 6}, state: {wounds: {torso: 2, left_foreleg: 3, right_foreleg: 2}}}
    inputs: {wounds: 3}
    expect: {healed: 3, character.torso: 0, character.right_foreleg: 1, character.left_foreleg: 3, unset: [left_foreleg]}
