chaos:
  also_called: [Chaos candy]
  icon: art/chaos.svg
  colour: "#47701c"
  name: Chaos candy
  summary: The Stablemaster's, gained on a Discord tone.
  text: >-
    Once the dice have fallen, the Stablemaster may spend as many as she likes. Each one discards a die that shows
    {{ chaos_face }}, from any pool, and then passes to the players as a Harmony candy.

harmony:
  also_called: [Harmony candy]
  icon: art/harmony.svg
  colour: "#bd3a80"
  name: Harmony candy
  summary: The ponies', made from spent Chaos.
  text: >-
    Spend one in a conflict to add a die showing {{ harmony_face }} to a pony's Friendship, or at any time to give
    another pony back a reaction that she has crossed off. Then it is gone.
