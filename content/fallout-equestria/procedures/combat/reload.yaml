name: Reload
summary: One action's loading, from the ammunition in her gear.
icon: bullets
second_hand: true

roles:
  character: creature

inputs:
  weapon:
    one_of: character.weapons where magazine is not none
    default: first(character.weapons where magazine is not none and loaded < magazine) otherwise first(character.weapons where magazine is not none)
    text: The weapon to load.
  sats: {name: In SATS, type: boolean, default: false, text: "Whether she does it in SATS, which fills it."}
  telekinesis: {type: boolean, default: "has(entry('spell', 'telekinesis'), character)", text: "Whether she loads it by magic, which fills a revolver or a breech."}
  speedloader: {type: boolean, default: false, text: "For a revolver, whether she has a speedloader."}
  found: {min: 0, optional: true, text: "Rounds to load from that are not in her gear, as from a crate."}

requires:
  able: {that: character.out_of_action is none, text: "someone who can act, and {{ character.name }} is {{ character.out_of_action }}"}
  room: {that: room > 0, text: "a weapon with room in it, and {{ weapon }} is full"}
  recharges: {that: recharging not in weapon.qualities, text: a weapon that does not recharge by itself}
  rounds: {that: supply > 0, text: "some {{ weapon.ammo }} in her gear"}
  ap: {that: not sats or character.state.sats >= ap, text: "{{ ap }} AP, and she has {{ character.state.sats }}"}

dice:
  breech: d4

steps:
  room: weapon.magazine - weapon.loaded
  box: if found is none then first(character.gear where it is weapon.ammo and count > 0) else none
  # A weapon that names no ammunition from the list is never short of it.
  supply: found otherwise (if weapon.ammo is none then room else box.count otherwise 0)
  in_one_action: >-
    if sats or (telekinesis and weapon.reload in ['revolver', 'breech']) then room
    else if weapon.reload == 'revolver' and not speedloader then 2
    else if weapon.reload == 'internal' and weapon.skill.id != 'energy_weapons' and disintegration not in weapon.qualities then max(floor(weapon.magazine / 2), 1)
    else if weapon.reload == 'breech' and room > 2 then dice.breech + 1
    else room
  ap: max((tables.reloading[weapon.reload].ap otherwise 0) + weapon.reload_ap, 0)

outputs:
  rounds:
    formula: min(room, supply, in_one_action)
    says: "Rounds loaded: {{ rounds }}. {{ weapon }} now holds {{ weapon.loaded + rounds }} of {{ weapon.magazine }}."

changes:
  caps: {target: character.state.caps, keep: true, if: box is not none and not character.is_opponent}
  loaded: {target: weapon.loaded, add: rounds}
  taken: {target: box.count, add: -rounds, if: box is not none}
  ap: {target: character.state.sats, add: -ap, if: sats}

how:
  load: {name: Spend an action, text: "The weapon's sort of reload says how many rounds go in. Telekinesis fills a revolver or a breech at once."}
  sats: {name: Or pay AP, text: "In SATS a reload always fills the weapon, for the AP in the table."}
  count: {name: Cross off the rounds, text: They come from the ammunition that she carries.}

examples:
  short_of_rounds:
    hidden: true
    text: Her rifle has room for four, but she has only three rounds left.
    character: {weapons: [{id: hunting_rifle, loaded: 1}], gear: [{id: ammo_32, count: 3}]}
    expect: {rounds: 3, character.weapons.loaded: [4], character.gear.count: [0]}
  revolver:
    hidden: true
    text: Without a speedloader, a revolver takes two rounds an action.
    character: &gunslinger {attributes: {agility: 4}, weapons: [{id: magnum_357, loaded: 0}], gear: [{id: ammo_357, count: 20}]}
    expect: {rounds: 2}
  in_sats:
    hidden: true
    text: In SATS it is filled, for 20 AP.
    character: {<<: *gunslinger, state: {sats: 60}}
    inputs: {sats: true}
    expect: {rounds: 6, character.state.sats: 40}
