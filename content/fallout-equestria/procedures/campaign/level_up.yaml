name: Level up
summary: One more level, its skill points, and a perk.
icon: stairs-up

roles:
  character: character

inputs:
  perk: {type: string, optional: true, text: "A perk to write down at once: its id, or words of her own. Left out, those that she qualifies for are offered."}

requires:
  room: {that: character.level < highest_level, text: "a character under level {{ highest_level }}"}

steps:
  has_a_perk: character.perks_left + (if perk is none then 1 else 0) > 0

outputs:
  level: character.level + 1
  skill_points: {name: Skill points to spend, formula: character.skill_points_left + character.skill_points_per_level}

changes:
  level: {target: character.advancement.level, add: 1}
  perk: {target: character.advancement.perks, add: perk}

follow_ups:
  buy_ranks: {name: Spend skill points, asks: {skill: true, ranks: true}, use: buy_ranks}
  take_perk: {name: Pick a perk, asks: {perk: true}, if: has_a_perk, use: take_perk, offers: perk}
  learn_spell: {name: Or learn a spell, asks: {spell: true}, if: has_a_perk, use: learn_spell, offers: spell}
  learn_recipe: {name: Or learn a recipe, asks: {recipe: true}, if: has_a_perk, use: learn_recipe, offers: recipe}
  level_up:
    name: Her experience is enough for the next level too
    if: character.next_level_at is not none and character.advancement.experience >= (tables.experience[level + 1][options.experience] otherwise 1000000000)
    use: level_up

how:
  points:
    name: Gain skill points
    text: She gets 10, plus half her Intelligence. Some races, traits and perks change that.
    story: With Intelligence {{ character.intelligence.score }}, he gets {{ skill_points }}.
  ranks:
    name: Buy ranks
    text: A point buys one rank, up to {{ highest_rank }}. She may keep points for later.
    story: He puts them all into Medicine, in view of the company that he keeps.
  perk:
    name: Take a perk
    text: She has to meet its level and its requirements, with her new ranks. A caster may learn a spell or a recipe in its place.
    story: He may take any perk of level {{ level }} that he qualifies for, or a spell.
  tougher:
    name: Toughen up
    text: Every third level adds 1 to her damage per wound.

examples:
  older_and_wiser:
    name: Older and wiser
    story: "{{ character.name }} has lived through his first month outside, and reaches level {{ level }}."
    character: {name: Quill, attributes: {intelligence: 8}}
    expect: {level: 2, skill_points: 14}
  third_level:
    text: With Intelligence 5 a level gives 12 points. She had saved the 12 from level 2, and level 3 raises her damage per wound.
    character: {attributes: {intelligence: 5}, advancement: {level: 2}}
    inputs: {perk: Gun Nut}
    expect: {level: 3, skill_points: 24, character.damage_per_wound: 11, character.advancement.perks.name: [Gun Nut]}
