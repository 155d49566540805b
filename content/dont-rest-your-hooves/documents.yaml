sheet:
  patch: {name: Pony sheet}

tokens:
  patch:
    name: Candy tokens
    copies: 21  # of each, which fills a page
    pieces:
      harmony: {name: Harmony, text: "Add a {{ harmony_face }}, or help a friend"}
      chaos: {name: Chaos, text: "Discard a {{ chaos_face }}"}

party:
  patch: {name: The herd at a glance}

screen:
  patch:
    name: Stablemaster's screen
    odds:
      tone_by_power:
        name: What Power does to the tone
        text: A pony with one Spark die against four Discord dice.
        procedure: conflict
        inputs: {spark: 1, discord: 4, power: "0..{{ most_power }}"}
        of: tone
        chart: true
      tone_by_discord:
        name: What Discord does to the tone
        text: A pony with one Spark die and two Power dice.
        procedure: conflict
        inputs: {spark: 1, power: 2, discord: 1..10}
        of: tone
        chart: true

# The game has no turn order, and an opponent is only a number of Discord dice.
encounter: {remove: true}
opponents: {remove: true}
