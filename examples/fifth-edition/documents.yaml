rulebook:
  patch:
    colour: "#8a1f1f"
    chapters:
      introduction: {file: chapters/playing.md, summary: "One die, six abilities and eighteen skills.", icon: dice-d20, colour: "#1b4570"}
      characters: {file: chapters/characters.md, summary: From a blank sheet to a second class., icon: quill-ink, colour: "#1b4570"}
      races: {file: chapters/races.md, summary: "Dwarves, elves, halflings and humans.", icon: account-group, colour: "#2a6b30"}
      classes: {file: chapters/classes.md, summary: "The fighter and the wizard, to level 5.", icon: knight-helmet, colour: "#8a1f1f"}
      equipment: {file: chapters/equipment.md, summary: Weapons and armour., icon: anvil, colour: "#434b54"}
      combat: {file: chapters/combat.md, summary: "Six seconds at a time, and the rest that follows.", icon: crossed-swords, colour: "#8a1f1f"}
      magic: {file: chapters/magic.md, summary: "Slots, and the spells that spend them.", icon: crystal-wand, colour: "#5c3a8c"}

screen:
  patch:
    tables: [difficulties, advancement]
    kinds: [condition]
    procedures: [d20_roll, initiative, attack, cast_spell, long_rest]
