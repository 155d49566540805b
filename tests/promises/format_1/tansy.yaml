ruleset: dont-rest-your-hooves
name: Tansy
spark: Kindness
cutie_mark: A lantern
power: Finds what is lost
reactions: {aggressive: 1, passive: 2}
notes: Keeps a spare bed.
state: {spark: 2, permanent_power: 1, passive: 1}
