name: Alicorn, Post-Unity
also_called: [Post-Unity Alicorn]
summary: An alicorn who has her own mind again.
icon: queen-crown
source: The original, and V-Cancrosa's character sheet
second_hand: true
incomplete: Agree on her height and weight. She may start with more spells.
labels: [alicorn, optional, unicorn_magic, massive]

body: horned_and_winged
bonuses: {big_guns: 5, sneak: 3, magic: 15, flight: 5, gm_cards_for_her: 1}
grants: [magic, flight, large, channeler, {id: flight_school_dropout, origin: required},
         telekinesis, access_memory, magical_arrow, mighty_telekinesis_i, telepathy_ii, teleportation_ii]
choices:
  attribute_bonus: {from: [intelligence, endurance, luck], bonus: 1}
  coat:
    optional: true
    text: A purple alicorn also knows Teleportation III.
    options:
      purple: {grants: [teleportation_iii]}
effects:
  stigma: {target: speechcraft.modifier, add: -20, when: with ponies, labels: with_ponies}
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
  eight_hindrances:
    hidden: true
    text: All eight of her hindrances count, and they pay four points.
    character:
      race: alicorn_post_unity
      hindrances: [phobia, trusting, cowardly, oblivious, literal_minded, optimistic, faithless]
    with: [stigma]
    expect: {hindrances_counted: 8, hindrance_points: 4, speechcraft.modifier: -30}
