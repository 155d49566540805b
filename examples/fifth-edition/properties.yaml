ammunition: {summary: Each attack spends an arrow or a bolt.}
finesse: {summary: "Use Strength or Dexterity, the same for attack and damage."}
heavy: {summary: A Small creature attacks with disadvantage.}
light_weapon: {name: Light, summary: Fit for fighting with two weapons.}
loading: {summary: "One shot for each action, bonus action or reaction."}
thrown: {summary: "It can be thrown, with the same ability as in melee."}
two_handed: {name: Two-handed, summary: Attacking with it takes both hands.}
versatile: {summary: It rolls a larger die in two hands.}
