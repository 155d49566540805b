kick: {type: integer, required: true, description: How strong it is.}
