# How a type of record takes part at the table. Its formulas are that record's.
turn_order:
  type: dict
  description: When it acts in an encounter. In a game with none, nobody takes turns.
  schema:
    use: {type: entry, kind: procedure, dependencies: [by], description: "The procedure that is rolled for it. Without one, 'ties' alone decides."}
    by: {type: id, dependencies: [use], description: Its output that is the initiative.}
    lowest_first: {type: boolean, description: Whether the lowest goes first.}
    ties: {type: formula, gives: number, description: "Of two who tie, the one with more of this goes first."}
conditions:
  type: dict
  description: Each sort of condition that it can be in, such as a word like dead, or a crippled part.
  valuesrules:
    type: dict
    schema:
      now: {type: formula, description: "Those that it is in, as words or entries. By default they are those in set_in."}
      name: {type: text, description: "How one is named. Its formulas call it this."}
      set_in: {type: formula, description: "A list in its file, where the GM sets one."}
      one_of: {type: selector, description: Those that the GM can set. By default they are the words that set_in allows.}
      cleared_in: {type: formula, description: "A list in its file, for those that the rules give it and the GM has cleared."}
      severity: {type: formula, gives: number, dependencies: [cleared_in], description: "How bad one is, which the formula calls this. One that was cleared comes back when this rises. In any case the clearing is forgotten once its cause has passed."}
      counted_in: {type: formula, dependencies: [name], excludes: [now, set_in], description: "For one condition that the rules run down, the number in its file that has the rounds left. The GM sets and clears that."}
      ends_with_encounter: {type: formula, dependencies: [set_in], description: Those that are taken off that list when an encounter ends.}
      ends: {type: text, description: "With no cleared_in, what the GM is told of how one that the rules give is ended."}
out: {type: formula, gives: truth, description: "While this holds it is out of the fight, and its turn is passed over."}
glance:
  type: dict
  description: What is shown of it beside its name.
  valuesrules:
    type: dict
    short: text
    schema:
      name: {type: string, description: Its heading.}
      text: {type: text, required: true, description: A few words or numbers.}
      if: {type: formula, gives: truth, description: It is shown only while this holds.}
      for_each: {type: selector, description: "Say it for each of these, which the formulas call this."}
tracks:
  type: dict
  description: How high the numbers in its state can be raised by hand. A roll may go past that.
  valuesrules:
    type: dict
    schema:
      field: {type: formula, required: true, description: A number in its state.}
      max: {type: formula, gives: number, required: true, description: The most that it can be raised to.}
      if: {type: formula, gives: truth, description: It has a most only while this holds.}
      for_each: {type: selector, description: "There is one for each of these, which the formulas call this."}
moves: {type: dict, valuesrules: {type: dict, like: move}, description: The rolls that it can make at a press.}
each_round: {type: dict, valuesrules: {type: dict, like: move}, description: The rolls that are made for it at the end of each round.}
