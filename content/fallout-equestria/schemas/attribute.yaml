abbreviation: {type: string, required: true, hidden: true, description: Its short name on the sheet.}
most_bought: {type: integer, default: 9, name: Highest bought score, description: The highest score that creation points can buy.}
at_zero: {type: string, name: At 0, description: "What a character is while this score is 0, in a few words."}
