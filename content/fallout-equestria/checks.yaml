# Points

overspent:
  that: creation_points_left >= 0
  message: More creation points are spent than there are, by {{ -creation_points_left }}.
  at: attributes
  examples:
    one_too_many:
      character: {attributes: {strength: 6, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}}
      problems: [overspent, no_race]

unspent:
  that: creation_points_left <= 0
  message: "Creation points left to spend: {{ creation_points_left }}."
  at: attributes
  severity: warning

bought_too_high:
  for_each: every attribute
  that: attributes[this] <= this.most_bought
  message: "{{ this }} can be bought up to {{ this.most_bought }}, not {{ attributes[this] }}."
  at: attributes[this]
  examples:
    luck_alone:
      text: Luck may be bought up to 10.
      character: {attributes: {strength: 9, perception: 4, endurance: 3, charisma: 3, intelligence: 3, agility: 3, luck: 10}}
      problems: [no_race]

# Race

no_race:
  that: race is not none
  message: She has no race yet.
  severity: warning

odd_height:
  if: height is not none and race.height is not none
  that: height >= least(race.height) and height <= most(race.height)
  message: A {{ race }} stands {{ least(race.height) }} to {{ most(race.height) }} inches tall, not {{ height }}.
  at: height
  severity: warning

odd_weight:
  if: weight is not none and race.weight is not none
  that: weight >= least(race.weight) and weight <= most(race.weight)
  message: A {{ race }} weighs {{ least(race.weight) }} to {{ most(race.weight) }} macs, not {{ weight }}.
  at: weight
  severity: warning

# Hindrances and traits

too_many_hindrances:
  if: most_hindrances is not none
  that: hindrances_counted <= most_hindrances
  message: She can have no more than {{ most_hindrances }} hindrances, and has {{ hindrances_counted }}.
  at: hindrances

many_hindrances:
  if: hindrances_counted <= paid_hindrances
  that: hindrances_counted <= advised_hindrances
  message: A first character is best kept to {{ advised_hindrances }} hindrances; hers count as {{ hindrances_counted }}.
  at: hindrances
  severity: warning

unpaid_hindrances:
  if: most_hindrances is none or hindrances_counted <= most_hindrances
  that: hindrances_counted <= paid_hindrances
  message: Only {{ paid_hindrances }} hindrances pay a point; hers count as {{ hindrances_counted }}.
  at: hindrances
  severity: warning

many_traits:
  that: traits_counted <= advised_traits
  message: A first character is best kept to {{ advised_traits }} traits, and she has {{ traits_counted }}.
  at: traits
  severity: warning

few_traits:
  that: traits_counted >= hindrances_counted - hindrances_before_traits
  message: Each hindrance past {{ hindrances_before_traits }} should go toward a trait, not toward attributes.
  at: hindrances
  severity: warning

# Skills

too_many_tags:
  that: count(tags) <= tags_allowed
  message: She can tag {{ tags_allowed }} skills, not {{ count(tags) }}.
  at: tags

tag_without_skill:
  for_each: tags
  that: this in every skill
  message: She cannot tag {{ this }}, a racial skill that she does not have.
  at: tags

ranks_without_skill:
  for_each: [advancement.ranks, advancement.books]
  that: this in every skill
  message: She cannot raise {{ this }}, a racial skill that she does not have.
  at: advancement

too_many_ranks:
  if: count(advancement.hindrances) == 0
  that: skill_points_left >= 0
  message: More skill points are spent than she has earned, by {{ -skill_points_left }}.
  at: advancement.ranks

# Levels

top_level:
  that: level <= highest_level
  message: Levels stop at {{ highest_level }}.
  at: advancement.level

many_perks:
  that: count(advancement.perks) <= level - 1
  message: A level gives one perk, from level 2. She has {{ count(advancement.perks) }}, which is right only if quests gave her some.
  at: advancement.perks
  severity: warning

# Magic

too_many_spells:
  if: starting_spells is not none and count(advancement.hindrances) == 0
  that: count(spells) <= starting_spells
  message: She starts with {{ starting_spells }} spells, not {{ count(spells) }}. Those learnt in play go under advancement.
  at: spells

too_many_recipes:
  if: starting_recipes is not none and count(advancement.hindrances) == 0
  that: count(recipes) <= starting_recipes
  message: She starts with {{ starting_recipes }} recipes, not {{ count(recipes) }}. Those learnt in play go under advancement.
  at: recipes

starting_spell_level:
  for_each: spells
  that: this.level <= 1
  message: A starting spell is of level 0 or 1, and {{ this }} is of level {{ this.level }}.
  at: this

spell_level:
  if: highest_spell_level is not none
  for_each: advancement.spells
  that: this.level <= highest_spell_level
  message: She can learn spells up to level {{ highest_spell_level }}, and {{ this }} is of level {{ this.level }}.
  at: this

recipe_level:
  if: highest_recipe_level is not none
  for_each: [recipes, advancement.recipes]
  that: this.level <= highest_recipe_level
  message: She can make recipes up to level {{ highest_recipe_level }}, and {{ this }} is of level {{ this.level }}.
  at: this

magic_without_skill:
  for_each: [spells, advancement.spells, "if starting_recipes is none then [recipes, advancement.recipes] else []"]
  that: magic in every skill
  message: She cannot know {{ this }} without the Magic skill.
  at: this

# Gear and wounds

one_barding_of_a_class:
  of: creature
  for_each: armour where class is not none
  that: count(armour where class == this.class) == 1 or this is first(armour where class == this.class)
  message: She can wear one piece of {{ this.class }} barding at a time.
  at: this

wound_without_part:
  of: creature
  for_each: state.wounds
  that: this in every location
  message: She has no {{ this.id }} to be wounded.
  at: state.wounds[this]

ranks_owed:
  if: count(advancement.hindrances) > 0
  that: skill_points_left >= 0
  message: She has spent {{ -skill_points_left }} more skill points than her present Intelligence gives.
  at: advancement.ranks
  severity: warning
starting_recipe_level:
  if: "'zebra' in race.labels"
  for_each: recipes
  that: this.level <= 1
  message: A zebra's starting recipe is of level 0 or 1, and {{ this }} is of level {{ this.level }}.
  at: this
spells_without_horn:
  for_each: spells
  that: starting_spells is not none or 'unicorn_magic' in race.labels
  message: Her race starts with no spells, so she cannot know {{ this }}.
  at: this
recipes_without_lore:
  for_each: recipes
  that: starting_recipes is not none or has(zebra_magic)
  message: Her race starts with no recipes, so she cannot know {{ this }}.
  at: this
score_of_zero:
  for_each: every attribute where at_zero is not none
  that: this.score >= 1
  message: "{{ this }} comes to 0, which leaves her {{ this.at_zero }}."
  at: attributes[this]
  severity: warning

pools_overfull:
  of: creature
  that: state.sats <= sats and state.strain <= (strain otherwise 0)
  message: She has more SATS or strain left than her pool holds.
  at: state
  severity: warning

unknown_ability:
  for_each: state.used
  that: this in abilities.id
  message: She has no ability called '{{ this }}'.
  at: state.used[this]
  severity: warning
