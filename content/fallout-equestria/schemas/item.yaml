name: {type: string, required: true, description: Its name.}
count: {type: integer, min: 0, default: 1, description: How many she has.}
weight: {type: number, min: 0, default: 0, description: The weight of one.}
note: {type: string, description: Anything else about it.}
