topic:
  type: id
  required: true
  allowed: [rolls, creation, advancement, skills, luck, combat, wounds, movement, magic]
  hidden: true
  description: The chapter that it belongs to.
