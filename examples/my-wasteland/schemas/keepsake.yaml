worth: {type: integer, min: 0, required: true, unit: caps, description: What a trader would give for it.}
found_in: {type: string, description: Where such a thing turns up.}
