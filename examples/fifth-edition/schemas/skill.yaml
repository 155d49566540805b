ability: {type: entry, kind: ability, required: true, description: The ability whose modifier it adds.}
