patch:
  keepsakes:
    type: list
    maxlength: 2
    schema: {type: holding, kind: keepsake}
    random: 1
    description: What she carries from before.
