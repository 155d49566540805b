spark:
  type: string
  also_called: [virtue]
  description: Her virtue, something selfless that she offers to others, such as Kindness, Loyalty or Honesty.
  suggestions: [Kindness, Loyalty, Honesty, Generosity, Patience, Good cheer]
cutie_mark:
  type: string
  also_called: [cutiemark, mark]
  description: The picture on her flank.
  suggestions: [A lantern, Three acorns, A paper kite, A silver bell, A watering can, A compass rose]
power:
  type: string
  also_called: [talent, special talent]
  description: What her cutie mark lets her do to change the world.
  suggestions: [Finds what is lost, Makes things grow, Calls up a wind, Mends what is broken, Lights the dark]
reactions:
  type: dict
  also_called: [responses]
  description: How her three reactions are split between the two kinds.
  spend: reactions_to_place
  schema:
    aggressive: {type: integer, also_called: [fight], min: 0, default: 0, description: Boxes for lashing out.}
    passive: {type: integer, also_called: [flight], min: 0, default: 0, description: Boxes for drawing back.}
notes: {type: string, description: Anything else about her.}
state:
  type: dict
  description: What has happened to her in play.
  schema:
    spark: {type: integer, min: 0, default: 0, name: Spark dice, description: The Spark dice that she now rolls.}
    permanent_power: {type: integer, min: 0, default: 0, name: Permanent Power dice, description: Friendship dice that have turned into Power.}
    aggressive: {type: integer, also_called: [fight], min: 0, starts: reactions.aggressive, name: Aggressive reactions left, description: Aggressive boxes not yet crossed off.}
    passive: {type: integer, also_called: [flight], min: 0, starts: reactions.passive, name: Passive reactions left, description: Passive boxes not yet crossed off.}
    conditions: {type: list, unique: true, schema: {type: id, allowed: [villain, npc]}, description: "What the Stablemaster says that she has become, whatever her dice."}
    cleared: {type: list, unique: true, schema: {type: id, allowed: [villain, npc]}, name: Cleared conditions, description: "What her dice would make her, and the Stablemaster says that she is not."}
    villain_dice: {type: integer, min: 0, default: 0, name: Discord dice as a villain, description: The Discord dice that she rolls once she is a villain.}
