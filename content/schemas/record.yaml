# A type of file that users keep, such as a character. Its own fields are in the schema with the same id.
like: {type: id, description: "Another type of record, whose fields, values, checks and effects this one has too."}
abstract: {type: boolean, description: Whether it exists only for other types to be like.}
exempt: {type: boolean, description: "Whether it may hold entries without meeting their requirements or answering their choices, as a GM's opponent may."}
effects: {type: dict, valuesrules: {type: dict, like: effect}, description: Effects that every such record has.}
play: {type: dict, like: play, description: "How it takes part at the table: its turn order, its conditions and its moves."}
names: {type: list, schema: {type: string}, description: Names for random records.}
