name: Lanterns
version: "0.1"
summary: A made-up game about keeping a lighthouse.
stages: [nature, limits]
