ruleset: ../fifth-edition
name: The Lantern Company
characters: [dagny.yaml, corin.yaml]
opponents: [goblin.yaml]
