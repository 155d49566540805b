parts: {type: list, schema: {type: id, allowed: [head, torso, leg, wings, horn]}, required: true, description: The sorts of part that it has.}
upright: {type: boolean, description: "Whether it walks on its hind legs, and has arms."}
faces:
  type: list
  schema: {type: entry, kind: location}
  maxlength: 20
  hidden: true
  description: The location that each face of a d20 strikes, from 1 up. A face past the end of the list is rolled again.
