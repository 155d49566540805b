head:
  part: head
  vital: true
  effects:
    crippled:
      name: Crippled head
      target:
        - (every attribute where it in [intelligence, perception, charisma]).steps
        - (every skill where attribute in [intelligence, perception, charisma]).steps
      add: -2
      if: crippled
      text: Crippled, it makes rolls based on INT, PER or CHA two steps harder.
    aim: {name: Crippled head, target: roll_steps, add: -1, rolls: accuracy, if: crippled, text: "Crippled, it makes attacks one step harder."}
  examples:
    crippled:
      character: {attributes: {endurance: 4}, state: {wounds: {head: 2}}}
      expect: {perception.steps: -2, science.steps: -2, sneak.steps: 0}

torso:
  part: torso
  vital: true
  effects:
    crippled:
      name: Crippled torso
      target:
        - (every attribute where it in [strength, endurance, agility]).steps
        - (every skill where attribute in [strength, endurance, agility]).steps
      add: -2
      if: crippled
      text: Crippled, it makes rolls based on STR, END or AGI two steps harder.

left_foreleg: &leg
  part: leg
  second_hand: true
  text: With one good leg or none she can only crawl. A crippled arm makes work with that hand one step harder.
  effects:
    limp: {target: ground_speed, add: -5, if: crippled, stage: exception, text: "Crippled, it takes 5 feet off her speed."}
    stumble: {target: sneak.steps, add: -1, if: crippled, text: "Crippled, it makes Sneak one step harder."}
    saddle: {target: roll_steps, add: -1, rolls: battle_saddle, if: crippled, text: "Crippled, it makes battle-saddle fire one step harder."}
right_foreleg: *leg
left_hind_leg: *leg
right_hind_leg: *leg

wings:
  part: wings
  second_hand: true
  text: If they are crippled in the air, she rolls Flight at MFD 1/4 or falls.
  effects:
    grounded: {name: Crippled wings, target: flight_speed, at_most: 0, if: crippled, stage: cap, text: "Crippled, they cannot carry her."}

horn:
  part: horn
  second_hand: true
  effects:
    fizzle: {name: Crippled horn, target: roll_steps, add: -2, rolls: spell, if: crippled, text: "Crippled, it makes her spells two steps harder."}
    drain: {name: Crippled horn, target: spell_strain_multiplier, multiply: 2, if: crippled, text: "Crippled, it doubles the strain of her spells."}
