ruleset: fallout-equestria
name: The Tuesday table
characters: [ash.yaml, bramble.yaml]
