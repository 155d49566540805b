name: Dumb
summary: The book lists it by name among a shaman's burdens.
source: Rulebook, half-breed races
incomplete: Only its name is known.
