dt: {type: integer, also_called: [damage threshold], min: 0, required: true, name: DT, description: Its damage threshold.}
covers:
  type: list
  required: true
  schema: {type: entry, kind: location}
  bundles:
    all: [head, torso, left_foreleg, right_foreleg, left_hind_leg, right_hind_leg, wings, horn]
    forelegs: [left_foreleg, right_foreleg]
    hind_legs: [left_hind_leg, right_hind_leg]
    all_legs: [left_foreleg, right_foreleg, left_hind_leg, right_hind_leg]
  description: The locations that it protects.
class: {type: id, description: "Its class: clothing, light, medium, heavy, helmet or accessory. She can wear one of each, and any number of accessories."}
layer: {type: boolean, hidden: true, description: "Whether it counts as a layer, of which more than one slows her."}
weight: {type: number, also_called: [wt], min: 0, default: 0, hidden_if_usual: true, description: Its weight.}
price: {type: number, also_called: [value, cost], min: 0, unit: caps, description: What it costs.}
