ruleset: fallout-equestria
name: The Tuesday table
characters: [ash.yaml, bramble.yaml, quill.yaml, nub.yaml]
opponents: [opponents/raider.yaml, opponents/toll-boss.yaml]
handouts: [the-toll-bridge.md]
