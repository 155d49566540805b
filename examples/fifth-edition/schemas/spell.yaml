level: {type: integer, min: 0, max: 3, required: true, description: A cantrip is level 0.}
school:
  type: id
  allowed: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
  required: true
casting_time: {type: string, name: Time, default: Action}
range: {type: string, required: true}
components: {type: string, name: Needs, required: true, description: "V for words, S for gestures and M for a material."}
duration: {type: string, name: Lasts, default: Instant}
# The spell's text says these in words. The roll reads them here.
attack: {type: boolean, default: false, hidden: true, description: Whether it takes a spell attack roll.}
save: {type: entry, kind: ability, hidden: true, description: The saving throw that halves its damage.}
damage: {type: dice, hidden: true, description: "Its damage. A higher slot adds one die for each level."}
