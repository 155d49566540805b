name: Dumb
summary: One of the burdens that a shaman may bear.
source: Rulebook, half-breed races
incomplete: Only its name is known.
