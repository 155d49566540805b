icon: campfire
summary: Eight hours of rest restore hit points, spell slots and some Hit Dice.
roles:
  hero: character
requires:
  conscious: {that: hero.state.hit_points >= 1, text: at least 1 hit point}
outputs:
  hit_points_regained: hero.hit_point_maximum - hero.state.hit_points
  hit_dice_regained: min(max(floor(hero.total_level / 2), 1), hero.total_level - hero.state.hit_dice)
changes:
  hit_points: {target: hero.state.hit_points, reset: true}
  slots: {target: hero.state.slots, reset: true}
  hit_dice: {target: hero.state.hit_dice, add: hit_dice_regained, if: hit_dice_regained > 0}
how:
  rest: {name: Rest, text: "Rest for 8 hours, starting with at least 1 hit point. Only one long rest in 24 hours counts."}
  recover: {name: Recover, text: "Regain all hit points and spell slots, and spent Hit Dice up to half your level (at least one)."}
examples:
  worn_out:
    text: A wizard of level 5 who has spent everything wakes with all 22 hit points, every slot and two Hit Dice.
    character: {classes: [{id: wizard, level: 5}], state: {hit_points: 3, hit_dice: 0, slots: {first: 0, second: 0, third: 0}}}
    expect: {hero.state.hit_points: 22, hero.state.hit_dice: 2, hero.state.slots.first: 4, hero.state.slots.third: 2}
