name: Earth Pony
also_called: [Earth, Earthpony]
summary: No horn and no wings, but hardy and quick to learn.
icon: horse
source: The original, and V-Cancrosa's character sheet
second_hand: true
incomplete: Agree on her height and weight.

body: hooved
bonuses: {lockpicking: -10, skill_points_per_level: 1}
choices:
  attribute_bonus: {pick: 2, from: [strength, endurance, intelligence], bonus: 1}
  skill_bonus: {pick: 2, from: [science, repair, unarmed, big_guns, survival], bonus: 5}
  build:
    options:
      fleet: {bonuses: {ground_speed: 5}}
      sturdy: {bonuses: {carry_limit: 50}}
  free_trait: {from: every trait where cost == 1, grant: true, text: Pick one trait that costs 1 point. It is free.}

examples:
  hauler:
    hidden: true
    text: With Strength 6 a sturdy earth pony carries 210. Her Lucky is free, so all 35 points go on attributes.
    character:
      race: earth_pony
      attributes: {strength: 5, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 5, luck: 5}
      choices:
        attribute_bonus: [strength, intelligence]
        skill_bonus: [repair, survival]
        build: sturdy
        free_trait: lucky
    expect: {carry_limit: 210, repair: 21, skill_points_per_level: 14, luck_cards: 6, creation_points_left: 0}
    problems: []
  ash_kettle:
    name: Making Ash Kettle
    story: |
      Her player wants a scavenger who shoots straight and cannot leave a door shut.

      1. She is an **earth pony**, and picks +1 Strength, +1 Endurance, a bonus to Repair and Survival, a sturdy build, and
         Iron Stomach as her free trait.
      2. **Curious** and **Trusting** pay {{ character.hindrance_points }} points. **Brave** costs one.
      3. The rest go on attributes. With her race, she has STR {{ character.strength.score }}, PER {{ character.perception.score }},
         END {{ character.endurance.score }}, CHA {{ character.charisma.score }}, INT {{ character.intelligence.score }},
         AGI {{ character.agility.score }} and Luck {{ character.luck.score }}.
      4. Her base rank in Small Guns is twice her Agility, plus half her Luck, plus 2. That is {{ character.small_guns.rank - tag_bonus }}.
      5. She tags Sneak, Survival and Small Guns, which rises to {{ character.small_guns.rank }}. Five times her Agility
         makes its target {{ character.small_guns.target }}.
      6. A varmint rifle, twenty rounds, a trenchcoat and two healing potions leave her {{ character.caps_to_spend }} caps.
    ending: You will meet her again, usually just before something goes wrong.
    character:
      name: Ash Kettle
      race: earth_pony
      attributes: {strength: 5, perception: 6, endurance: 5, charisma: 3, intelligence: 4, agility: 7, luck: 6}
      choices:
        attribute_bonus: [strength, endurance]
        skill_bonus: [repair, survival]
        build: sturdy
        free_trait: iron_stomach
      hindrances: [curious, trusting]
      traits: [brave]
      tags: [small_guns, sneak, survival]
      weapons: [varmint_rifle]
      armour: [trenchcoat]
      gear: [{id: ammo_556mm, count: 20}, {id: healing_potion, count: 2}]
    tally: [ground_speed, carry_limit, crippled_at, sats]
    expect: {creation_points_left: 0, small_guns: 34, small_guns.target: 69, survival: 37, caps_to_spend: 115, carry_limit: 210, crippled_at: 3}
    problems: []
