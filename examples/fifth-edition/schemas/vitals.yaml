# The state that every creature has. A character's adds to it.
hit_points: {type: integer, min: 0, starts: hit_point_maximum, key_number: true, frame: heart}
conditions: {type: list, schema: {type: entry, kind: condition}}
