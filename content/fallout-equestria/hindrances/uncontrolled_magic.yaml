name: Uncontrolled Magic
bonuses: {gm_cards_for_her: 1}
