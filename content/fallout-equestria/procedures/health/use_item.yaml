name: Take a potion, a meal or a remedy
summary: Use up a healing potion, food, a bandage or a talisman's charge, her own or a friend's.
icon: heart-bottle
second_hand: true

roles:
  character: creature
  giver: {record: creature, optional: true}

inputs:
  item: {one_of: remedies, default: first(remedies where potency is not none), text: What is used.}
  first_to: {one_of: every location of character, optional: true, text: A part to heal before the others.}
  limbs_set: {type: boolean, default: item.potency is not none and item.potency >= 4, text: Whether her crippled limbs have been set.}
  half_hours: {min: 1, max: 6, default: 6, text: "For a bandage, how long it stays on."}

requires:
  alive: {that: not character.is_dead, text: "a patient who is alive, and {{ character.name }} is dead"}
  able: {that: owner.out_of_action is none, text: "someone who can act, and {{ owner.name }} is {{ owner.out_of_action }}"}
  hurt: {that: item.potency is none or character.total_wounds > 0, text: "a wound to heal, and {{ character.name }} has none"}

dice:
  potion: pool(1, band.sides)
  talisman: roll(item.healing)

steps:
  owner: giver otherwise character
  remedies: >-
    owner.gear where count > 0 and (charges otherwise 1) > 0
    and (potency is not none or category == 'food' or healing is not none or 'bandage' in labels)
  band: last(tables.potions where owner.medicine >= lowest) otherwise tables.potions[1]
  bandage: "'bandage' in item.labels"
  worth: >-
    if item.potency is not none then item.potency * (dice.potion + band.plus) + character.healing_bonus
    else if item.healing is not none then dice.talisman
    else if bandage then character.total_wounds
    else item.heals otherwise 0
  shared:
    use: share_healing
    with:
      wounds: worth
      first_to: first_to
      limbs_set: limbs_set and not bandage
      each_at_most: if bandage then half_hours else worth
  dose: {if: (item.rads otherwise 0) > 0, use: take_rads, with: {rads: item.rads}, follow_ups: false}
  drawn: sum(item.draws_rads, max(-(item.rads otherwise 0), 0))

outputs:
  given: {if: owner is not character, formula: item, says: "{{ owner.name }} gives {{ item }} to {{ character.name }}."}
  taken: {formula: item, says: "{{ character.name }} uses {{ item }}."}
  can_heal: {if: not bandage, formula: worth, says: "Wounds that {{ item }} can heal: {{ worth }}."}
  healed: {formula: shared.healed, tells: {0: No wound is healed.}, says: "Wounds healed: {{ healed }}."}
  unset: {formula: shared.unset, tells: {none: ""}, says: "To be set first, with Medicine at MFD 3/4: {{ unset }}."}
  rads:
    formula: sum(dose.rads_taken) - min(drawn, character.state.rads)
    tells: {0: ""}
    says: "Rads: {{ signed(rads) }}."

changes:
  caps: {target: owner.state.caps, keep: true, if: item.price is not none and not owner.is_opponent}
  used: {target: item.count, add: -1, if: item.charges is none}
  charge: {target: item.charges, add: -1, if: item.charges is not none}
  rads: {target: character.state.rads, add: "-min(drawn, character.state.rads)"}

how:
  set:
    name: Set any crippled limb
    text: That takes Medicine at MFD 3/4. Until it is set, only a Restoration Potion can heal it.
    story: He has already set the leg.
  roll:
    name: See what it heals
    text: >-
      A potion goes by the Medicine rank of whoever gives it, and a stronger one multiplies the roll by its potency. Food
      and talismans heal what their entries say.
    story: At Medicine {{ giver.medicine.rank }} he rolls a d{{ band.sides }} and adds {{ band.plus }}. His {{ dice.potion }} makes {{ worth }}.
  share:
    name: Share it out
    text: Spread the healing among her wounded parts. A part that is lost stays lost.
    story: One goes to her torso and the rest to her leg, which is no longer crippled.
  rads: {name: Count any rads, text: Much of the wasteland's food gives some.}

examples:
  hold_still:
    name: Hold still
    story: "{{ character.name }} has a wound to her torso and three to a foreleg. {{ giver.name }} uncorks a healing potion."
    ending: “Next time,” he says, “try walking round it.”
    roles:
      character:
        name: Ash Kettle
        attributes: {strength: 6, perception: 6, endurance: 6, charisma: 3, intelligence: 4, agility: 7, luck: 6}
        tags: [small_guns, sneak, survival]
        state: {wounds: {torso: 1, left_foreleg: 3}}
      giver: {record: opponent, name: Quill, skills: {medicine: 35}, gear: [{id: healing_potion, count: 2}]}
    inputs: {limbs_set: true}
    dice: {potion: 2}
    expect: {healed: 3, character.torso: 0, character.left_foreleg: 1}
  from_a_medic:
    text: A medic of rank 50 gives a potion, which heals 2 + 1d8. A 3 makes five wounds.
    roles:
      character: {attributes: {endurance: 8}, state: {wounds: {torso: 3, head: 1, left_foreleg: 2}}}
      giver: {record: opponent, skills: {medicine: 50}, gear: [{id: healing_potion, count: 2}]}
    dice: {potion: 3}
    expect: {healed: 5, character.torso: 0, character.left_foreleg: 1, giver.gear.count: [1]}
  a_meal:
    text: A tin of corn heals one wound, and gives 5 rads.
    character: {attributes: {endurance: 8}, gear: [{id: canned_corn}], state: {wounds: {torso: 2}}}
    inputs: {item: canned_corn}
    expect: {character.torso: 1, character.state.rads: 5}
