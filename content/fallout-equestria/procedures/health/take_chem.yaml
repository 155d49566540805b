name: Take a chem
summary: One dose, her own or a friend's. It helps for a while, and may hook her.
icon: pills
second_hand: true

roles:
  character: creature
  giver: {record: creature, optional: true}

inputs:
  chem: {one_of: "[owner.chems where count > 0, if found then every chem of character else []]", text: The chem.}
  found: {type: boolean, default: false, text: Whether the dose is one that nobody has written down.}

requires:
  alive: {that: not character.is_dead, text: "a patient who is alive, and {{ character.name }} is dead"}
  able: {that: owner.out_of_action is none, text: "someone who can act, and {{ owner.name }} is {{ owner.out_of_action }}"}

steps:
  owner: giver otherwise character
  running: first(character.state.chems where it is chem)
  risks: chem.addicts_to where not has(it, character)
  penalty: chem.chance + 10 * count(character.state.chems except chem)
  tests:
    repeat: count(risks)
    start: {done: 0, hooked: "[]", needed: "[]"}
    use: resist_addiction
    with: {addiction: "risks[done + 1]", penalty: penalty}
    next: {done: done + 1, hooked: "[hooked, if turn.addicted then risks[done + 1] else []]", needed: turn.targets}
  cure:
    if: chem.removes_rads
    use: remove_rads
    with: {rads: "clamp(2 * owner.medicine, 50, 200)"}

outputs:
  given: {if: owner is not character, formula: chem, says: "{{ owner.name }} gives {{ chem }} to {{ character.name }}, who takes it."}
  lasts:
    formula: chem.duration
    says: >-
      {{ chem }} lasts {{ if lasts mod 3600 == 0 then lasts / 3600 else if lasts mod 60 == 0 then lasts / 60 else lasts }}
      {{ if lasts == 3600 then 'hour' else if lasts mod 3600 == 0 then 'hours' else if lasts == 60 then 'minute'
      else if lasts mod 60 == 0 then 'minutes' else 'seconds' }}{{ if running is none then '' else ' afresh' }}.
  targets: {if: count(risks) > 0, formula: tests.needed, says: "To escape addiction she needs one of these, on END and on INT: {{ targets }}."}
  addicted_to: {if: count(risks) > 0, formula: tests.hooked, tells: {none: She gains no new addiction.}, says: "She now has {{ addicted_to }}."}
  rads_removed: {formula: cure.removed, says: "It removes {{ rads_removed }} rads."}

changes:
  caps: {target: owner.state.caps, keep: true, if: not found and chem.price is not none and not owner.is_opponent}
  dose: {target: chem.count, add: -1, if: not found}
  afresh: {target: running.seconds_left, reset: true, if: running is not none}
  active: {target: character.state.chems, add: chem, if: running is none and not chem.removes_rads and lasts is not none}
  worse:
    for_each: held habit of character where it in chem.addicts_to and level < levels
    target: character.state.addictions
    add: this

how:
  dose:
    name: Take the dose
    text: Its effects last for the time that is listed. A second dose only starts that time afresh.
    story: For a few minutes she is a good deal stronger.
  resist:
    name: Roll Endurance and Intelligence
    text: If it is addictive, roll both at MFD 1, less its addictiveness and 10 for each other chem that is active.
    story: >-
      Each target drops by {{ penalty }}. She rolls {{ dice.endurance }} against {{ targets[1] }}, and then
      {{ dice.intelligence }} against {{ targets[2] }}.
  hooked:
    name: If both fail, she is addicted
    text: She is then in withdrawal, unless a chem of that group, or Fixer, is active.
    story: The first fails, but one success is enough.

examples:
  just_this_once:
    name: Just this once
    story: A fallen girder lies across the only way out. {{ character.name }} swallows a dose of {{ chem }}.
    ending: She shifts the girder, and can stop whenever she likes.
    character:
      name: Ash Kettle
      attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
      tags: [small_guns, sneak, survival]
      chems: [buck]
    inputs: {chem: buck}
    dice: {endurance: 77, intelligence: 24}
    expect: {targets: [50, 30], addicted_to: []}
  hooked:
    text: She fails both rolls, and is addicted. The withdrawal waits until the dose wears off.
    character: {attributes: {strength: 5, endurance: 5, intelligence: 5}, chems: [{id: buck, count: 2}]}
    inputs: {chem: buck}
    dice: {endurance: 90, intelligence: 90}
    expect: {addicted_to: [buck_addiction], character.chems.count: [1], character.conditions: []}
  radaway:
    text: At Medicine 60, Radaway removes 120 rads.
    character: {record: opponent, attributes: {endurance: 5}, skills: {medicine: 60}, chems: [radaway], state: {rads: 300}}
    inputs: {chem: radaway}
    expect: {character.state.rads: 180}
