like: {type: entry, kind: procedure, description: Another procedure to start from. What is given here adds to it or takes the place of its parts.}
roles:
  type: dict
  description: The records that take part.
  valuesrules:
    type: dict
    short: record
    schema:
      record: {type: id, description: The type of record. The default is character.}
      optional: {type: boolean, description: Whether the procedure can run with nobody in this role.}
      name: {type: string, description: Its name as it prints.}
      others: {type: id, description: "When several are given this role, the follow-up that all but the first take. Without one, the roll is made for each."}
inputs:
  type: dict
  description: What the person rolling says.
  valuesrules:
    type: dict
    schema:
      type: {type: id, allowed: [integer, number, boolean, string, dice, numbers], excludes: [one_of, words], description: "What it holds. The default is integer, and numbers is a list of those."}
      words: {type: list, schema: {type: id}, excludes: [one_of], description: The words that it can be.}
      one_of: {type: selector, description: "All that it can be: entries, items of a record's list, or numbers."}
      default: {type: formula, description: "A formula, or one of its words, for when it is not given. Without one it has to be given."}
      optional: {type: boolean, description: Whether it can be none.}
      min: {type: formula, gives: number, description: The lowest number allowed.}
      max: {type: formula, gives: number, description: The highest number allowed.}
      name: {type: string, description: Its name as it prints.}
      text: {type: text, description: What it means.}
requires:
  type: dict
  valuesrules: {type: dict, like: requirement, short: that}
  description: What has to be true before any die falls.
dice: {type: dict, valuesrules: {type: formula}, description: "The dice, each read as dice.NAME. They are rolled only if a step needs them."}
dice_left: {type: dict, valuesrules: {type: formula}, description: "For dice that the rules add to or take from, those that lie on the table at the end."}
steps: {type: dict, valuesrules: {type: dict, like: step, short: formula}, description: "Results along the way, in any order."}
outputs: {type: dict, valuesrules: {type: dict, like: step, short: formula}, description: The steps that are told at the end.}
changes:
  type: dict
  description: What applying the roll writes to the records, in order.
  valuesrules:
    type: dict
    schema:
      target: {type: formula, required: true, excludes: [shuffle], description: A field of a record.}
      shuffle: {type: entry, kind: table, required: true, excludes: [target], description: "In place of a target, a deck that gets all its cards back once this roll has drawn."}
      add: {type: formula, excludes: [remove, set, reset, keep], description: "An amount to add, or for a list an item."}
      remove: {type: formula, excludes: [set, reset, keep], description: "For a list, an item to take out."}
      count: {type: formula, gives: number, description: "For a list whose items have a count, how many to add or take out. The item then goes as it is, with what its holder has changed in it."}
      with: {type: dict, valuesrules: {type: formula}, dependencies: [count], description: "Fields to give an item that is added, such as that it is not worn."}
      raise: {type: formula, excludes: [add, remove, set, reset, keep], description: "For a list of held entries, one to raise by a level. If she does not hold it, she gets it at level 1."}
      set: {type: formula, excludes: [reset, keep], description: The new value.}
      reset: {type: boolean, excludes: [keep], description: Whether the field goes back to how it starts.}
      keep: {type: boolean, description: "Whether a field that is left out is written down as it stands, so that it stops following its 'starts'."}
      if: {type: formula, gives: truth, description: It happens only when this holds.}
      for_each: {type: selector, description: "Make the change for each of these, which the formulas call this."}
follow_ups:
  type: dict
  description: What the rules allow once the dice have fallen.
  valuesrules:
    type: dict
    schema:
      name: {type: text, description: The offer in words.}
      if: {type: formula, gives: truth, description: It is offered only when this holds.}
      use: {type: entry, kind: procedure, description: "The procedure that follows. By default it is this one, with the same inputs."}
      with: {type: dict, valuesrules: {type: formula}, description: Its inputs and roles.}
      asks: {type: dict, valuesrules: {type: formula, gives: truth}, description: "The inputs and roles that it asks about, each with when it does. What 'with' gives is the usual answer."}
      due: {type: boolean, description: Whether the roll is not finished until it is taken.}
      token: {type: entry, description: "The entry for the token that it spends, whose colour its button takes."}
      keeps: {type: list, schema: {type: id}, dependencies: [use], description: The dice that stay as they fell for that procedure.}
      typed_as: {type: dict, valuesrules: {type: id}, description: "Inputs that mean another when they are typed in for this follow-up, each with the one that it means."}
      offers: {type: id, dependencies: [use], description: "An input of that procedure. What it could be is listed in the offer, which is withheld if there is nothing."}
      same_dice: {type: boolean, excludes: [use], description: "Whether these dice are judged again, in place of this roll."}
      cost: {type: formula, gives: number, description: What it costs.}
      paid_from: {type: formula, description: The field of a record that pays.}
      from: {type: id, description: "A step that passes this follow-up up. What is given here takes the place of what it says, and 'with' adds to it."}
how:
  type: dict
  description: How to do it at the table, as the rulebook's numbered steps. Without it, they are made from the formulas.
  valuesrules:
    type: dict
    short: text
    schema:
      name: {type: string, description: "The step's bold first words, such as Roll to hit."}
      text: {type: text, required: true, description: "What to do, in Markdown."}
      story: {type: text, description: "How this step went in the printed example. Its {{ formulas }} read that very roll. One that comes to nothing is left out."}
      if: {type: formula, gives: truth, description: "It prints only when this holds, as when an option is on."}
