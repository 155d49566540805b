name: Gain a level
icon: arrow-up-bold-circle
summary: Take the next level in one of your classes, or the first in a new one.
roles:
  hero: character
inputs:
  class: {one_of: every class of hero}
requires:
  level_left: {that: class_level <= class.levels, text: "a class that is below level 5, where this ruleset stops"}
  new_class: {that: "has(class, hero) or class.prerequisite", text: "a score of 13 in the main ability of {{ class }}, to take it as a second class"}
  old_classes: {that: "has(class, hero) or all(hero.classes.prerequisite)", text: "a score of 13 in the main ability of each class that she has, to take another"}
outputs:
  class_level: if has(class, hero) then class.level + 1 else 1
  total_level: hero.total_level + 1
changes:
  level: {target: hero.classes, raise: class}
how:
  choose: {name: Choose a class, text: "To enter a new one, you need the ability scores of both it and the classes that you have."}
  hit_points: {name: Add hit points, text: "Gain a Hit Die. Your maximum rises by 6 as a fighter or 4 as a wizard, plus your Constitution modifier."}
  features: {name: Take the features, text: "Gain what the class gives at its new level, and make its choices."}
examples:
  second_class:
    text: A fighter 1 with Strength 15, Constitution 14 and Intelligence 13 becomes a wizard too, and goes from 12 hit points to 18.
    character: {classes: [fighter], scores: {strength: 15, constitution: 14, intelligence: 13}}
    inputs: {class: wizard}
    expect: {class_level: 1, total_level: 2, hero.hit_point_maximum: 18, hero.first_level_slots: 2}
