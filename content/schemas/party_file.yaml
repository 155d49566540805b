# What a party's file can hold, beside the fields of record_file.yaml and those that its ruleset declares.
characters: {type: list, unique: true, schema: {type: string}, description: "The characters' files, as paths from this file."}
opponents: {type: list, unique: true, schema: {type: string}, description: The files of the GM's opponents.}
handouts: {type: list, unique: true, schema: {type: string}, description: Markdown files to print with the party's kit.}
options: {type: dict, valuesrules: {type: string}, description: This table's setting of each ruling that has an option.}
