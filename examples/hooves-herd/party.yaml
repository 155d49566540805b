ruleset: dont-rest-your-hooves
name: The Orchard Lane herd
characters: [tansy.yaml, ginger-snap.yaml, moon-thistle.yaml]
state: {chaos: 1, harmony: 1}
