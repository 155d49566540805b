name: Zony Shaman
labels: half_breed
height: 43 + 2d8
weight: 140 + 2d8 * 10
bonuses: {intelligence: 1, medicine: 3, sneak: 3, survival: 3, magic: 25}
effects:
  stigma: {target: [speechcraft.modifier, mercantile.modifier], add: -30, when: "with any equine, unless disguised"}
  spells: {target: starting_spells, set: ceil(intelligence / 3)}
  recipes: {target: starting_recipes, set: ceil(magic / 20)}
grants: [magic, unstable_genetics]
choices:
  required_hindrances:
    pick: 3
    from: [hallucinations, phobia, scavenger, studious, uncontrolled_magic]
    grant: true
