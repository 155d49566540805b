figure:
  abstract: true
  summary: A pony, or anything that stands in her way.

character:
  like: figure
  name: Pony
  icon: art/pony.svg
  colour: "#1f6b6b"
  names: [Apple Butter, Bluebell, Button Bright, Clover Patch, Dewdrop, Ginger Snap, Honey Comb, Lantern Glow,
          Maple Song, Moon Thistle, Paper Kite, Pebble Skip, Plum Pudding, Sugar Reed, Tansy, Willow Whistle]
  effects:
    villain: {name: A villain, target: discord_dice, set: villain_dice, if: (villain_dice otherwise 0) > 0}
  play:
    out: fate == 'npc'
    conditions:
      fate:
        now: "[fate] where it != 'playing'"
        name: "{{ if this == 'npc' then 'NPC' else this }}"
        set_in: state.conditions
        cleared_in: state.cleared
    glance:
      friendship: {if: fate == 'playing', text: "{{ friendship_dice }}"}
      spark: {if: fate == 'playing', text: "{{ spark_dice }}"}
      power: {name: Permanent Power, if: fate == 'playing' and permanent_power_dice > 0, text: "{{ permanent_power_dice }}"}
      reactions: {if: fate == 'playing', text: "{{ aggressive_left }} aggressive, {{ passive_left }} passive"}
      discord: {if: discord_dice is not none, text: "{{ discord_dice }} dice"}
    moves:
      conflict: {if: fate == 'playing', use: conflict, at_hand: true, against: foe, chance: {winner: [pony]}}
      help: {name: Help a friend, if: fate == 'playing', use: help_a_friend, at_hand: true, against: friend}

opponent:
  like: figure
  summary: A storm, a locked gate or a bully, as a number of Discord dice.
  icon: art/discord.svg
  colour: "#403a4a"
  effects:
    dice: {name: Stated, target: discord_dice, set: discord}
  play:
    glance:
      discord: "{{ discord_dice }} dice"

party:
  name: Herd
  icon: art/two-hearts.svg
  colour: "#1f6b6b"
  play:
    glance:
      chaos: {name: Chaos candy, text: "{{ chaos_candy }}"}
      harmony: {name: Harmony candy, text: "{{ harmony_candy }}"}
