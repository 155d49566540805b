# Points

overspent:
  that: creation_points_left >= 0
  message: More creation points are spent than there are, by {{ -creation_points_left }}.
  mend: Lower an attribute, give up a trait or take a hindrance.
  at: attributes
  examples:
    one_too_many:
      character: {attributes: {strength: 6, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}}
      problems: [overspent, no_race]

unspent:
  that: creation_points_left <= 0
  message: "Creation points left to spend: {{ creation_points_left }}."
  mend: Raise an attribute, or take a trait.
  left: creation_points_left
  at: attributes
  severity: warning

bought_too_high:
  for_each: every attribute
  that: attributes[this] <= this.most_bought
  message: "{{ this }} can be bought up to {{ this.most_bought }}, not {{ attributes[this] }}."
  mend: Lower it.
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
  mend: Pick one.
  left: if race is none then 1 else 0
  at: race
  severity: warning

odd_height:
  if: height is not none and race.height is not none
  that: height >= least(race.height) and height <= most(race.height)
  message: A {{ race }} stands {{ least(race.height) }} to {{ most(race.height) }} inches tall, not {{ height }}.
  mend: Change it, unless she is meant to stand out.
  at: height
  severity: warning

odd_weight:
  if: weight is not none and race.weight is not none
  that: weight >= least(race.weight) and weight <= most(race.weight)
  message: A {{ race }} weighs {{ least(race.weight) }} to {{ most(race.weight) }} macs, not {{ weight }}.
  mend: Change it, unless she is meant to stand out.
  at: weight
  severity: warning

# Hindrances and traits

too_many_hindrances:
  if: most_hindrances is not none
  that: hindrances_counted <= most_hindrances
  message: She can have no more than {{ most_hindrances }} hindrances, and has {{ hindrances_counted }}.
  mend: Give up {{ hindrances_counted - most_hindrances }}.
  at: hindrances

many_hindrances:
  if: hindrances_counted <= paid_hindrances
  that: hindrances_counted <= advised_hindrances
  message: A first character is best kept to {{ advised_hindrances }} hindrances; hers count as {{ hindrances_counted }}.
  mend: Give one up, unless the GM agrees.
  at: hindrances
  severity: warning

unpaid_hindrances:
  if: most_hindrances is none or hindrances_counted <= most_hindrances
  that: hindrances_counted <= paid_hindrances
  message: Only {{ paid_hindrances }} hindrances pay a point; hers count as {{ hindrances_counted }}.
  mend: Give up the rest, or keep them for the story.
  at: hindrances
  severity: warning

many_traits:
  that: traits_counted <= advised_traits
  message: A first character is best kept to {{ advised_traits }} traits, and she has {{ traits_counted }}.
  mend: Give one up, unless the GM agrees.
  at: traits
  severity: warning

few_traits:
  that: traits_counted >= hindrances_counted - hindrances_before_traits
  message: Each hindrance past {{ hindrances_before_traits }} should go toward a trait, not toward attributes.
  mend: Take a trait, or give up a hindrance.
  at: hindrances
  severity: warning

# Skills

too_many_tags:
  that: count(tags) <= tags_allowed
  message: She can tag {{ tags_allowed }} skills, not {{ count(tags) }}.
  mend: Untick {{ count(tags) - tags_allowed }}.
  left: tags_allowed - count(tags)
  at: tags

tag_without_skill:
  for_each: tags
  that: this in every skill
  message: She cannot tag {{ this }}, a racial skill that she does not have.
  mend: Tag another in its place.
  at: tags

ranks_without_skill:
  for_each: [advancement.ranks, advancement.books]
  that: this in every skill
  message: She cannot raise {{ this }}, a racial skill that she does not have.
  mend: Clear those ranks.
  at: advancement

too_many_ranks:
  if: count(advancement.hindrances) == 0
  that: skill_points_left >= 0
  message: More skill points are spent than she has earned, by {{ -skill_points_left }}.
  mend: Take some ranks back, or raise her level.
  left: skill_points_left
  at: advancement.ranks

# Levels

top_level:
  that: level <= highest_level
  message: Levels stop at {{ highest_level }}.
  mend: Lower hers.
  at: advancement.level

many_perks:
  that: perks_left >= 0
  message: A level gives one perk, from level 2. She has {{ level - 1 - perks_left }}, which is right only if quests gave her some.
  mend: If not, give one up or raise her level.
  left: perks_left
  at: advancement.perks
  severity: warning

late_perks:
  if: perks_left >= 0
  for_each: held perk where origin == 'gained'
  that: sum((held perk where origin == 'gained' and from_level >= this.from_level).level) <= max(level + 1 - this.from_level, 1)
  message: She has more perks of level {{ this.from_level }} and up than she has had levels to take them at.
  mend: Swap one for a perk of a lower level.
  at: this
  severity: warning

# Magic. What is on the lists has its kind's requirements too, so these that overlap with them judge only the rest.

too_many_spells:
  if: starting_spells is not none and count(advancement.hindrances) == 0
  that: count(spells) <= starting_spells
  message: She starts with {{ starting_spells }} spells, not {{ count(spells) }}. Those learnt in play go under advancement.
  left: starting_spells - count(spells)
  at: spells

too_many_recipes:
  if: starting_recipes is not none and count(advancement.hindrances) == 0
  that: count(recipes) <= starting_recipes
  message: She starts with {{ starting_recipes }} recipes, not {{ count(recipes) }}. Those learnt in play go under advancement.
  left: starting_recipes - count(recipes)
  at: recipes

starting_spell_level:
  for_each: spells
  that: this.level <= 1
  message: A starting spell is of level 0 or 1, and {{ this }} is of level {{ this.level }}.
  mend: Swap it, or list it under Advancement.
  at: this

spell_level:
  if: highest_spell_level is not none
  for_each: advancement.spells except held spell
  that: this.level <= highest_spell_level
  message: She can learn spells up to level {{ highest_spell_level }}, and {{ this }} is of level {{ this.level }}.
  mend: Swap it for one of a lower level.
  at: this

recipe_level:
  if: highest_recipe_level is not none
  for_each: "[recipes, advancement.recipes] except held recipe"
  that: this.level <= highest_recipe_level
  message: She can make recipes up to level {{ highest_recipe_level }}, and {{ this }} is of level {{ this.level }}.
  mend: Swap it for one of a lower level.
  at: this

magic_without_skill:
  for_each: "[spells, advancement.spells, if starting_recipes is none then [recipes, advancement.recipes] else []] except [held spell, held recipe]"
  that: magic in every skill
  message: She cannot know {{ this }} without the Magic skill.
  mend: Remove it, or pick a race that has Magic.
  at: this

manoeuvres_to_learn:
  if: manoeuvres_allowed is not none
  that: true # a manoeuvre's own requirements refuse one too many
  message: Her ranks in Flight give her {{ manoeuvres_allowed }} manoeuvres.
  left: manoeuvres_allowed - count(manoeuvres where level > 0)
  at: manoeuvres

# Gear and wounds

one_barding_of_a_class:
  of: creature
  for_each: worn_armour where class is not none and class != 'accessory'
  that: count(worn_armour where class == this.class) == 1 or (this is first(worn_armour where class == this.class) and count(worn_armour where it is this) == 1)
  message: She can wear one piece of {{ this.class }} barding at a time.
  mend: Tick Stowed on one that she only carries.
  in_a_file: "For one that she only carries, add 'stowed: true'."
  at: this

kit_too_dear:
  if: level == 1 and advancement.experience == 0
  unless_written: state.caps
  that: caps_to_spend >= 0
  message: >-
    Her kit costs {{ kit_price }} caps, and she starts with {{ starting_caps }}. If she found some of it, give that
    a price of 0. If she was given more, write down the caps that she has left, or have the GM waive this.
  at: weapons
  severity: warning

weapon_too_heavy:
  for_each: held weapon where not telekinesis and not mounted
  that: this.weight <= weapon_weight_limit
  message: "{{ this }} weighs {{ this.weight }}, and she handles {{ weapon_weight_limit }} well. Her attacks with it are harder."
  mend: Pick a lighter one, or raise her Strength.
  at: this
  severity: warning

telekinesis_without_magic:
  of: creature
  for_each: weapons where telekinesis
  that: telekinetic_weight_limit is not none
  message: She cannot hold {{ this }} by telekinesis without the Magic skill.
  mend: Untick Telekinesis.
  at: this

telekinesis_without_horn:
  if: telekinetic_weight_limit is not none and race is not none
  for_each: weapons where telekinesis
  that: "'unicorn_magic' in race.labels or starting_spells is not none"
  message: Her race casts no spells, so ask the GM whether she can hold {{ this }} by telekinesis.
  at: this
  severity: warning

saddle_full:
  of: creature
  if: count(weapons where mounted) > 0
  that: count(weapons where mounted) <= (battle_saddle.mounts otherwise 0)
  message: >-
    {{ if battle_saddle is none then 'She has no battle saddle among her gear to mount a weapon on.'
    else 'She has more weapons mounted than her battle saddle holds.' }}
  mend: Untick Mounted on a weapon, or give her a saddle that holds it.
  at: weapons

saddle_overloaded:
  of: creature
  if: battle_saddle.total_limit is not none
  that: sum((weapons where mounted).weight) <= battle_saddle.total_limit
  message: Her {{ battle_saddle }} bears weapons that weigh {{ battle_saddle.total_limit }} together, not {{ sum((weapons where mounted).weight) }}.
  mend: Untick Mounted on one of them.
  at: weapons
  severity: warning

overfilled:
  of: creature
  for_each: weapons where magazine is not none and belt_fed not in qualities
  that: this.loaded <= this.magazine
  message: "{{ this }} holds {{ this.magazine }} rounds, not {{ this.loaded }}."
  mend: Lower its rounds loaded.
  at: this
  severity: warning

untrained_in_power_armour:
  for_each: worn_armour where 'powered' in labels
  that: "'power_armor_training' in (held trait).id"
  message: Without Power Armor Training, {{ this }} gives her none of its bonuses to attributes and skills.
  mend: Take that trait, or wear something else.
  at: this
  severity: warning

wound_without_part:
  of: creature
  for_each: state.wounds
  that: this in every location
  message: She has no {{ this.id }} to be wounded.
  mend: Clear those wounds.
  at: state.wounds[this]

ranks_owed:
  if: count(advancement.hindrances) > 0
  that: skill_points_left >= 0
  message: She has spent {{ -skill_points_left }} more skill points than her present Intelligence gives.
  mend: Take some ranks back, or let her next levels pay for them.
  left: max(skill_points_left, 0)
  at: advancement.ranks
  severity: warning
starting_recipe_level:
  if: "'zebra' in race.labels"
  for_each: recipes
  that: this.level <= 1
  message: A zebra's starting recipe is of level 0 or 1, and {{ this }} is of level {{ this.level }}.
  mend: Swap it, or list it under Advancement.
  at: this
spells_without_horn:
  for_each: spells except held spell
  that: starting_spells is not none or 'unicorn_magic' in race.labels
  message: Her race starts with no spells, so she cannot know {{ this }}.
  mend: Remove it, or pick another race.
  at: this
recipes_without_lore:
  for_each: recipes except held recipe
  that: starting_recipes is not none or has(zebra_magic)
  message: Her race starts with no recipes, so she cannot know {{ this }}.
  mend: Remove it, or pick another race.
  at: this
score_of_zero:
  for_each: every attribute where at_zero is not none
  that: this.score >= 1
  message: "{{ this }} comes to 0, which leaves her {{ this.at_zero }}."
  mend: Raise it, unless that is meant.
  at: attributes[this]
  severity: warning

pools_overfull:
  of: creature
  that: state.sats <= sats and state.strain <= (strain otherwise 0)
  message: She has more SATS or strain left than her pool holds.
  mend: Lower it, or clear it to fill the pool.
  at: state
  severity: warning

unknown_ability:
  for_each: state.used
  that: this in abilities.id
  message: She has no ability called '{{ this }}'.
  mend: Remove it.
  at: state.used[this]
  severity: warning
