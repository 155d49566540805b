# An encounter's file.
ruleset: {type: string, description: "The ruleset: an id, or a path from this file. Its party's is the one that holds."}
record: {type: id, description: It has to be encounter.}
format: {type: integer, min: 1, description: The version of the file format.}
name: {type: string, description: The name that prints.}
party: {type: string, description: "The party's file, from this one. By default it is party.yaml, in this folder or the one above."}
characters: {type: list, unique: true, schema: {type: string}, description: "Those of the party who are in it, by name. By default they all are."}
opponents:
  type: list
  description: "Who they are up against. 'raider: 3' is short for {from: raider, count: 3}."
  schema:
    type: dict
    short: from
    schema:
      from: {type: string, required: true, description: "An opponent's file or name, or an entry that an opponent can start from, such as a creature."}
      count: {type: integer, min: 0, max: 50, description: "How many. By default it is its file's count, or 1."}
      names: {type: list, schema: {type: string}, description: Names for the first few. The rest are numbered.}
without: {type: list, unique: true, schema: {type: id}, description: "Copies that have been taken out, such as raider_2. The others keep their numbers."}
notes: {type: string, description: Anything else about it.}
state:
  type: dict
  description: How it stands. Rulepress writes this, and a reset takes it away.
  schema:
    round: {type: integer, min: 1, description: "The round. With none, it has not begun."}
    turn: {type: id, description: Whose turn it is.}
    over: {type: boolean, description: Whether it has ended.}
    initiative: {type: dict, valuesrules: {type: number}, description: Each one's initiative.}
    lasting:
      type: list
      description: What lasts for some rounds.
      schema:
        type: dict
        schema:
          name: {type: string, required: true, description: "A condition, or any words."}
          who: {type: id, description: "Whom it is on. With nobody, it is on the scene."}
          rounds: {type: integer, min: 1, required: true, description: "The rounds that are left, this one among them."}
    opponents: {type: dict, valuesrules: {type: any}, description: "For each copy, the fields in which it now differs from what it was made from."}
