name: Scarred
summary: Her looks put folk off, and frighten them.
source: V-Cancrosa's character sheet
second_hand: true
effects:
  ugly:
    target: [charisma.modifier, (every skill where attribute is charisma).modifier]
    add: -10
    text: −10 on rolls based on Charisma
  fearsome:
    target: [charisma.modifier, (every skill where attribute is charisma).modifier]
    add: 15
    rolls: intimidation
    text: +15 on them to intimidate, which leaves +5
examples:
  threat:
    text: When she threatens, the penalty turns into a bonus of 5.
    character: {hindrances: [scarred]}
    with: [intimidation]
    expect: {speechcraft.modifier: 5}
