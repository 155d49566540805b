name: Alicorn, Unity
also_called: [Unity Alicorn]
summary: Winged, horned and huge, and one mind with her sisters.
icon: overmind
source: The original, and V-Cancrosa's character sheet
second_hand: true
incomplete: Agree on her height and weight. She may start with more spells.
labels: [alicorn, optional, unicorn_magic, massive]

body: horned_and_winged
bonuses: {big_guns: 5, sneak: 3, magic: 15, flight: 5, gm_cards_for_her: 1}
grants: [magic, flight, large, channeler, {id: flight_school_dropout, origin: required},
         telekinesis, access_memory, magical_arrow, mighty_telekinesis_i, telepathy_ii, teleportation_ii]
choices:
  attribute_bonus: {from: [intelligence, endurance], bonus: 1}
  coat:
    optional: true
    text: A purple alicorn also knows Teleportation III.
    options:
      purple: {grants: [teleportation_iii]}
effects:
  stigma: {target: speechcraft.modifier, add: -40, when: with ponies, labels: with_ponies}
  strain: {target: strain, set: endurance + intelligence + 5}
  spells: {target: starting_spells, cancel: [trait], text: any more starting spells are for the GM to give}
  hindrance_rate: {target: hindrances_per_point, set: 2, text: "it takes {{ amount }} hindrances to pay her a point"}
  hindrance_limit:
    target: [paid_hindrances, most_hindrances]
    set: 8
    text: "she may have {{ amount }} hindrances at most"
abilities:
  immunity: Neither taint nor Pink Cloud harms her.

examples:
  half_pay:
    hidden: true
    text: Flight School Dropout and two more make three hindrances, which pay one point.
    character:
      race: alicorn_unity
      attributes: {endurance: 5, intelligence: 7, luck: 2}
      hindrances: [phobia, trusting]
      choices: {attribute_bonus: intelligence, channel: deeper}
    expect: {hindrance_points: 1, magic: 34, strain: 22, damage_per_wound: 12, gm_cards_for_her: 2}
