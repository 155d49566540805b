name: Help a friend
summary: Spend a Harmony candy to give another pony back one reaction.
icon: ../art/two-hearts.svg
colour: "#bd3a80"

roles:
  helper: character
  friend: character
  party: party

inputs:
  reaction:
    words: [aggressive, passive]
    default: if aggressive_crossed > 0 then 'aggressive' else 'passive'
    text: The kind of reaction that the friend gets back.

requires:
  another_pony: {that: helper is not friend, text: "two ponies, since nopony can do this for herself"}
  playing: {that: helper.fate == 'playing' and friend.fate == 'playing', text: "two ponies who are still in play, not NPCs or villains"}
  candy: {that: party.harmony_candy > 0, text: a Harmony candy on the table}
  crossed_off:
    that: (if reaction == 'aggressive' then aggressive_crossed else passive_crossed) > 0
    text: a friend who has crossed off that kind of reaction

steps:
  aggressive_crossed: friend.reactions.aggressive - friend.aggressive_left
  passive_crossed: friend.reactions.passive - friend.passive_left

outputs:
  reactions_after:
    formula: friend.aggressive_left + friend.passive_left + 1
    says: "{{ helper.name }} is there for {{ friend.name }}, who gets back one {{ reaction }} reaction."

changes:
  candy: {target: party.state.harmony, add: -1}
  reaction: {target: "friend.state[reaction]", add: 1}

how:
  friend:
    name: Go to her
    text: Choose another pony who has crossed off a reaction. Nopony can do this for herself.
    story: "{{ friend.name }} has crossed off one {{ reaction }} reaction."
  candy:
    name: Spend the candy
    text: Take one Harmony candy off the table.
    story: "{{ helper.name }} spends a Harmony candy."
  reaction:
    name: Give it back
    text: The friend gets back one reaction that she had crossed off.
    story: "{{ friend.name }} has {{ reactions_after }} reactions again."

examples:
  a_kind_word:
    text: Tansy spends one of two Harmony candies, and Bluebell gets back her passive reaction.
    name: A kind word
    story: "{{ friend.name }} has been under the porch since noon. {{ helper.name }} crawls in beside her with two mugs of cocoa."
    ending: “Budge up,” she says. “There is room for two to sulk.”
    roles:
      helper: {name: Tansy}
      friend: {name: Bluebell, reactions: {aggressive: 2, passive: 1}, state: {passive: 0}}
    party: {state: {harmony: 2}}
    expect: {reactions_after: 3, friend.passive_left: 1, party.harmony_candy: 1}
