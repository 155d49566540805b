# Settles what a source leaves open.
question: {type: text, description: What the source leaves open.}
option:
  type: dict
  description: Lets a table settle it another way. Formulas read it as options.ID.
  schema:
    type: {type: id, required: true, allowed: [id, integer, number, boolean], description: What sort of setting it takes.}
    default: {type: string, required: true, description: The setting unless a table says otherwise.}
    allowed: {type: list, schema: {type: string}, description: The only settings that it can have.}
    min: {type: number, description: The lowest setting.}
    max: {type: number, description: The highest setting.}
