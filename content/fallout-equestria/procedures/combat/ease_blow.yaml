name: Ease a blow
summary: When wounds are taken off a part, she comes round, unless some part still fells her.
labels: [unlisted]

roles:
  character: {record: creature, optional: true}

inputs:
  location: {one_of: every location of character, text: The part.}
  lifted: {min: 0, text: The wounds that are taken off it.}
  standing: {min: 0, optional: true, text: "For a blow that is being negated, the wounds of it that are left."}
  lifted_by_part: {type: numbers, default: "(if each is location then lifted else 0) for each in parts", text: "For a blow to several parts, the wounds that are taken off each."}
  standing_by_part: {type: numbers, default: "(if each is location then standing otherwise 0 else 0) for each in parts", text: And those of it that are left on each.}

steps:
  parts: every location of character
  felled: count(parts where vital and wounds - lifted_by_part[position(it, parts)] >= character.lost_at + extra_wounds) > 0
  whole: >-
    standing is not none and not felled
    and count(parts where standing_by_part[position(it, parts)] >= max(character.crippled_at + extra_wounds, 1)) == 0

  stays_dead: >-
    character.is_dead and ((felled and not character.state.knocked_out) or (character.state.disintegrated and not whole)
    or 'dead' in [character.state.conditions, (every attribute of character where current == 0 and (score > 0 or not character.has_stat_block)).at_zero])
  is_out: character.out_of_action == 'knocked out'
outputs:
  fate:
    cases:
      unchanged: character is none
      dead: stays_dead
      alive: character.is_dead
      knocked_out: is_out and (felled or 'knocked out' in character.state.conditions)
      awake: is_out
    otherwise: unchanged
    tells:
      dead: "{{ character.name }} is still dead."
      alive: "{{ character.name }} is alive after all."
      knocked_out: "{{ character.name }} is still knocked out."
      awake: "{{ character.name }} is not knocked out after all."
  spared:
    formula: >-
      parts where crippled and it not in character.state.crippled
      and wounds - lifted_by_part[position(it, parts)] < max(character.crippled_at + extra_wounds, 1)
    tells: {none: ""}
    says: "Not crippled after all: {{ spared }}."
changes:
  comes_round: {target: character.state.knocked_out, reset: true, if: not felled}
  no_ash: {target: character.state.disintegrated, reset: true, if: whole}

examples:
  comes_round:
    character: {attributes: {endurance: 3}, state: {wounds: {head: 3}, knocked_out: true}}
    inputs: {location: head, lifted: 1}
    expect: {character.state.knocked_out: false}
