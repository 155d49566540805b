name: {type: string, required: true, description: The weapon's name.}
skill: {type: entry, kind: skill, required: true, description: The skill that it is used with.}
damage: {type: dice, required: true, description: "Its damage dice, without the bonus from her skill."}
critical: {type: number, min: 1, default: 1, description: What a critical hit multiplies its damage by.}
ignores_dt: {type: integer, min: 0, default: 0, name: DT ignored, description: How much DT it passes through.}
area: {type: boolean, description: "Whether it hits an area, so that her rank scales its damage."}
fire: {type: boolean, description: "Whether it burns, so that DT against fire counts."}
weight: {type: number, min: 0, default: 0, description: Its weight.}
range: {type: string, description: "Its range, in the table's own words."}
ammunition: {type: string, description: What it fires and how much is left.}
note: {type: string, description: Anything else about it.}
