ruleset: dont-rest-your-hooves
name: The herd
characters: [tansy.yaml]
options: {ties: stablemaster}
state: {chaos: 2, harmony: 1}
