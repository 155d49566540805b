ruleset: ..
name: The Salt Flats caravan
characters: [ember.yaml, dusty.yaml]
