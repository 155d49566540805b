head:
  icon: horse-variant
  part: head
  vital: true
  hampers: [intelligence, perception, charisma]
  effects:
    crippled:
      name: Crippled head
      target: [hampers.steps, (every skill where attribute in hampers).steps]
      add: -crippled_steps
      if: crippled
      text: Crippled, it makes rolls based on INT, PER or CHA two steps harder.
    aim: {name: Crippled head, target: roll_steps, add: -1, rolls: accuracy, if: crippled, text: Her attacks are one step harder while her head is crippled.}
  examples:
    crippled:
      character: {attributes: {endurance: 4}, state: {wounds: {head: 2}}}
      expect: {perception.steps: -2, science.steps: -2, sneak.steps: 0}

torso:
  also_called: [Body, Chest]
  icon: vest
  part: torso
  vital: true
  hampers: [strength, endurance, agility]
  effects:
    crippled:
      name: Crippled torso
      target: [hampers.steps, (every skill where attribute in hampers).steps]
      add: -crippled_steps
      if: crippled
      text: Crippled, it makes rolls based on STR, END or AGI two steps harder.

left_hind_leg: &leg
  also_called: [Left Back Leg, Left Rear Leg]
  icon: horseshoe
  order: 2
  part: leg
  second_hand: true
  text: With one good leg or none she can only crawl.
  effects:
    limp: {target: ground_speed, add: -5, if: crippled and bears_weight, stage: exception, text: "While it is crippled, she is 5 feet slower"}
    stumble: {target: sneak.steps, add: -1, if: crippled and bears_weight, text: her Sneak is one step harder}
    saddle: {target: roll_steps, add: -1, rolls: battle_saddle, if: crippled and bears_weight, text: Battle-saddle fire is one step harder on a crippled leg.}
right_hind_leg: {<<: *leg, also_called: [Right Back Leg, Right Rear Leg]}
left_foreleg: &foreleg
  <<: *leg
  also_called: [Left Front Leg, Left Arm]
  order: 1
  arm: true
  text: On a biped it is an arm, and crippling it only makes work with that hand one step harder.
right_foreleg: {<<: *foreleg, also_called: [Right Front Leg, Right Arm]}

wings:
  icon: feathered-wing
  order: 3
  part: wings
  second_hand: true
  text: If they are crippled in the air, she rolls Flight at MFD 1/4 or falls.
  effects:
    grounded: {name: Crippled wings, target: flight_speed, at_most: 0, if: crippled, stage: cap, text: "Crippled, they cannot carry her."}

horn:
  icon: unicorn-variant
  order: 3
  part: horn
  second_hand: true
  effects:
    fizzle: {name: Crippled horn, target: roll_steps, add: -2, rolls: spell, if: crippled, text: Her spells are two steps harder while her horn is crippled.}
    drain: {name: Crippled horn, target: spell_strain_multiplier, multiply: 2, if: crippled, text: "Crippled, it doubles the strain of her spells."}
