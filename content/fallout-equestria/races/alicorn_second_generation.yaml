name: Alicorn, Second Generation
also_called: [Second Generation Alicorn]
summary: A foal who was born an alicorn.
icon: unicorn
source: The original, and V-Cancrosa's character sheet
second_hand: true
incomplete: Agree on her height and weight.
labels: [alicorn, optional, unicorn_magic, massive]

body: horned_and_winged
bonuses: {magic: 5, flight: 5, gm_cards_for_her: 1}
grants: [magic, flight, channeler, {id: young, origin: required}]
choices:
  attribute_bonus: {from: [intelligence, endurance, luck], bonus: 1}
  skill_bonus: {pick: 2, from: [mercantile, speechcraft, big_guns, sneak], bonus: 3}
  first_spell: {optional: true, from: [shield, every spell where level <= 1], grant: true, text: "She starts with Shield, or with one spell of level 0 or 1."}
effects:
  strain: {target: strain, set: endurance + intelligence + 5}
  spells: {target: starting_spells, cancel: [trait], text: any more starting spells are for the GM to give}
  hindrance_rate: {target: unpaid_hindrances, set: 2, text: "her first {{ amount }} hindrances pay nothing"}
  hindrance_limit:
    target: [paid_hindrances, most_hindrances]
    set: 8
    text: "she may have {{ amount }} hindrances at most"

examples:
  foal:
    hidden: true
    text: Young and two more hindrances pay one point. Her Magic is a base of 17, +5 for her race and −3 for her youth.
    character:
      race: alicorn_second_generation
      attributes: {intelligence: 6, luck: 1}
      hindrances: [phobia, trusting]
      choices: {attribute_bonus: intelligence}
    expect: {hindrance_points: 1, magic: 19}
