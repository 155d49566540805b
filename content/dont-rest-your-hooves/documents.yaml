sheet:
  patch: {name: Pony sheet}

rulebook:
  patch:
    chapters:
      introduction:
        file: chapters/introduction.md
        summary: What the game is, and what its dice stand for.
        icon: art/book.svg
        colour: "#6b2d5c"
      pony:
        file: chapters/pony.md
        summary: Who she is, and what she can do.
        icon: art/pony.svg
        colour: "#1f6b6b"
      trouble:
        file: chapters/trouble.md
        summary: One roll says who wins, and how it feels.
        icon: art/dice.svg
        colour: "#3a55a0"
      price:
        file: chapters/price.md
        summary: What it costs, and how a pony is lost.
        icon: art/storm.svg
        colour: "#b5404f"
      candy:
        file: chapters/candy.md
        summary: Sour turns sweet, and friend helps friend.
        icon: art/harmony.svg
        colour: "#bd3a80"
      stablemaster:
        file: chapters/stablemaster.md
        summary: How much trouble is enough.
        icon: art/lantern.svg
        colour: "#47701c"
      rulings:
        file: chapters/rulings.md
        summary: Answers for when the table cannot agree.
        icon: art/crown.svg
        colour: "#96660a"
        appendix: true
      glossary:
        file: chapters/glossary.md
        summary: What they mean, and where to read more.
        icon: art/book.svg
        colour: "#6b2d5c"
        appendix: true

tokens:
  patch:
    name: Candy tokens
    copies: 21  # of each, which fills a page
    pieces:
      harmony: {name: Harmony, text: "Add a {{ harmony_face }}, or help a friend", icon: art/harmony.svg, colour: "#bd3a80"}
      chaos: {name: Chaos, text: "Discard a {{ chaos_face }}", icon: art/chaos.svg, colour: "#47701c"}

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

# The game has no turn order.
encounter: {remove: true}
