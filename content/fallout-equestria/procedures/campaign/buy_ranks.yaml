name: Buy ranks
summary: Spend skill points on one skill, a point to a rank.
labels: [unlisted]

roles:
  character: character

inputs:
  skill: {one_of: every skill of character, text: The skill to raise.}
  ranks: {min: 1, default: 1}

requires:
  points: {that: skill_points_left >= 0, text: "{{ ranks }} skill points, and she has {{ character.skill_points_left }}"}
  cap: {that: rank <= highest_rank, text: "a rank that stays within {{ highest_rank }}"}

steps:
  picks_now: skill_points_left == 0 and character.perks_left > 0

outputs:
  rank: {formula: skill + ranks, says: "{{ skill }} rises to {{ rank }}."}
  skill_points_left: character.skill_points_left - ranks

changes:
  ranks: {target: "character.advancement.ranks[skill]", add: ranks}

follow_ups:
  more: {name: Spend more, asks: {skill: true, ranks: true}, if: skill_points_left > 0, use: buy_ranks}
  take_perk: {name: Pick a perk, asks: {perk: true}, if: picks_now, use: take_perk, offers: perk}
  learn_spell: {name: Or learn a spell, asks: {spell: true}, if: picks_now, use: learn_spell, offers: spell}
  learn_recipe: {name: Or learn a recipe, asks: {recipe: true}, if: picks_now, use: learn_recipe, offers: recipe}

examples:
  repair:
    character: {attributes: {intelligence: 5, luck: 2}, advancement: {level: 2}}
    inputs: {skill: repair, ranks: 10}
    expect: {rank: 23, skill_points_left: 2, character.repair: 23}
