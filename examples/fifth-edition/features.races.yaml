darkvision:
  icon: eyeball
  labels: [racial]
  text: Within 60 feet, dim light is bright to you and darkness is dim, though without colour.
dwarven_resilience:
  name: Dwarven Resilience
  icon: bottle-tonic-skull
  labels: [racial]
  text: You have advantage on saves against poison, and take half damage from it.
dwarven_toughness:
  name: Dwarven Toughness
  icon: hearts
  labels: [racial]
  effects:
    tough: {target: hit_point_maximum, add: total_level, text: You have 1 more hit point for each level.}
stonecunning:
  icon: wall
  labels: [racial]
  text: On a History check about where stonework comes from, add twice your proficiency bonus, proficient or not.
fey_ancestry:
  name: Fey Ancestry
  icon: fairy
  labels: [racial]
  text: You have advantage on saves against being charmed, and no magic puts you to sleep.
trance:
  icon: meditation
  labels: [racial]
  text: You need no sleep. Four hours of meditation rest you as eight of sleep rest a human.
lucky:
  icon: clover
  labels: [racial]
  text: When the d20 shows 1 on your attack, check or save, you may roll it again. The new roll stands.
brave:
  icon: lion
  labels: [racial]
  text: You have advantage on saves against being frightened.
halfling_nimbleness:
  name: Halfling Nimbleness
  icon: run-fast
  labels: [racial]
  text: You can pass through the space of any creature of a larger size.
naturally_stealthy:
  name: Naturally Stealthy
  icon: hood
  labels: [racial]
  text: A creature of a larger size is cover enough for you to try to hide.
