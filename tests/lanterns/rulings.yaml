bright_face:
  question: Which faces count?
  text: A die that shows {{ options.bright_face }} or more is bright.
  option: {type: integer, min: 4, max: 6, default: 5}
