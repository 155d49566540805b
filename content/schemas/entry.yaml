# What an entry of any kind can have, beside the fields of page.yaml, feature.yaml and its kind's own schema.
order: {type: number, description: "Where it stands in lists, lowest first. By default the entries of one file keep their order."}
levels: {type: integer, min: 1, description: The highest level at which it can be held. The default is 1.}
choices: {type: dict, valuesrules: {type: dict, like: choice}, description: Questions that its holder answers.}
requires:
  type: dict
  valuesrules: {type: dict, like: requirement, short: that}
  description: What has to be true of a record that takes it. An entry that is granted skips these.
excludes: {type: list, schema: {type: entry}, description: Entries that cannot be held together with it.}
