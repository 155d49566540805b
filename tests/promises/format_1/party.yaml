ruleset: ./fork
name: Tuesday
characters: [ash.yaml, ember.yaml]
opponents: [raider.yaml]
options: {sneak_load: heavy}
state: {gm_luck_cards: 1}
