"""What a validated ruleset means: its references, its formulas and its procedures."""
