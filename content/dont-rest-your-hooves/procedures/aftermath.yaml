name: Aftermath
summary: What the tone of a conflict does to the pony and to the table.
icon: ../art/tone.svg
colour: "#b5404f"

roles:
  pony: {record: character, optional: true}
  party: {record: party, optional: true}

inputs:
  tone: {words: [friendship, power, spark, discord], text: The tone of the conflict.}
  spark: {min: 0, max: npc_spark, default: pony.spark_dice otherwise 0}
  power: {min: 0, max: most_power, default: pony.permanent_power_dice otherwise 0, text: "The Power dice that she rolled, the permanent ones included."}
  permanent_power: {min: 0, max: if spared_villain then starting_friendship else starting_friendship - 1, default: pony.permanent_power_dice otherwise 0}
  aggressive: {min: 0, max: reaction_boxes, default: pony.aggressive_left, text: Her aggressive boxes left.}
  passive: {min: 0, max: reaction_boxes, default: pony.passive_left, text: Her passive boxes left.}
  reaction: {words: [aggressive, passive], default: aggressive, text: The kind of reaction that she would rather take.}
  drop_spark: {type: boolean, default: true, text: Whether she drops a Spark die on a Friendship tone.}

requires:
  reactions:
    that: aggressive + passive >= 1 and aggressive + passive <= reaction_boxes
    text: from 1 to {{ reaction_boxes }} reactions left in all

steps:
  was_the_last: tone == 'power' and aggressive + passive == 1
  # One whom the Stablemaster has brought back plays on, until the same thing befalls her again.
  spared_villain: pony is not none and 'villain' in pony.state.cleared
  spared_npc: pony is not none and 'npc' in pony.state.cleared

outputs:
  spark_after:
    name: Spark dice now
    # A pony who has rolled her last Spark die is lost already, and no tone brings her back.
    formula: >-
      if spark >= npc_spark and not spared_npc then spark
      else if tone == 'spark' then min(spark + 1, npc_spark)
      else if tone == 'friendship' and drop_spark then max(spark - 1, 0)
      else spark
  reaction_taken:
    cases:
      aggressive: tone == 'power' and aggressive > 0 and (reaction == 'aggressive' or passive == 0)
      passive: tone == 'power'
    otherwise: none
    tells:
      aggressive: >-
        She crosses off an aggressive reaction, {{ if passive == 0 then 'having no passive one left, ' else '' }}and is
        spoiling for a fight until the scene ends.
      passive: >-
        She crosses off a passive reaction, {{ if aggressive == 0 then 'having no aggressive one left, ' else '' }}and draws
        into herself until the scene ends.
  reactions_after:
    name: Reactions left
    formula: if was_the_last then reaction_boxes else aggressive + passive - (if tone == 'power' then 1 else 0)
  permanent_power_after:
    name: Permanent Power
    formula: min(permanent_power + (if was_the_last then 1 else 0), starting_friendship)
    says: "{{ if was_the_last then 'That was her last. A Friendship die turns into Power for good, and her reactions come back.' else '' }}"
  chaos_gained:
    formula: if tone == 'discord' then 1 else 0
    tells: {1: The Stablemaster gains a Chaos candy.}
  fate:
    cases:
      villain: permanent_power_after >= starting_friendship and (was_the_last or not spared_villain)
      npc: spark_after >= npc_spark and (tone == 'spark' or not spared_npc)
    otherwise: playing
    tells:
      npc: She has become just 'Nother Pony in the Crowd.
      villain: She has no Friendship left, and is now a villain.
  villain_dice:
    formula: if fate == 'villain' then power else 0
    tells: {0: ""}
    says: She rolls {{ villain_dice }} Discord dice from now on.

changes:
  spark: {target: pony.state.spark, add: spark_after - spark}
  aggressive: {target: pony.state.aggressive, add: -1, if: reaction_taken == 'aggressive' and not was_the_last}
  passive: {target: pony.state.passive, add: -1, if: reaction_taken == 'passive' and not was_the_last}
  aggressive_back: {target: pony.state.aggressive, reset: true, if: was_the_last}
  passive_back: {target: pony.state.passive, reset: true, if: was_the_last}
  permanent_power: {target: pony.state.permanent_power, add: permanent_power_after - permanent_power}
  villain: {target: pony.state.villain_dice, set: villain_dice, if: fate == 'villain'}
  falls_again: {target: pony.state.cleared, remove: fate, if: (fate == 'villain' and spared_villain) or (fate == 'npc' and spared_npc)}
  chaos: {target: party.state.chaos, add: chaos_gained}

how:
  spark:
    name: Settle her Spark
    text: On a Spark tone she gains a Spark die. On a Friendship tone she may drop one.
    story: A {{ entry('pool', tone) }} tone leaves her Spark at {{ spark_after }}.
  chaos:
    name: Pay the Stablemaster
    text: On a Discord tone the Stablemaster gains a Chaos candy.
    story: The Stablemaster gains {{ if chaos_gained > 0 then 'a' else 'no' }} Chaos candy.
  reaction:
    name: Cross off a reaction
    text: On a Power tone she crosses off a reaction of either kind that she has left, and plays it until the scene ends.
    story: She crosses off one {{ reaction_taken }} reaction.
  last:
    name: Was it her last?
    text: If so, a Friendship die turns into Power for good, and all {{ reaction_boxes }} reactions come back.
    story: "{{ if was_the_last then 'It was her last. A Friendship die turns into Power, and her reactions come back.' else 'She has reactions left.' }}"
  fate:
    name: Is she still herself?
    text: >-
      With no Friendship dice left she is a villain. With {{ npc_spark }} Spark dice she is an NPC, and no tone brings
      her back.
    story: >-
      With {{ starting_friendship - permanent_power_after }} Friendship left, she
      {{ if fate == 'playing' then 'plays on' else 'leaves the herd' }}.

examples:
  cold_supper:
    name: A cold supper
    story: >-
      {{ pony.name }} has carried the lamb home on a Power tone. It has been a long week, and she has only one reaction
      left, a passive one.
    character: {name: Tansy, spark: Kindness, reactions: {aggressive: 1, passive: 2}, state: {spark: 1, aggressive: 0, passive: 1}}
    inputs: {tone: power, power: 2}
    expect: {spark_after: 1, chaos_gained: 0, reaction_taken: passive, permanent_power_after: 1, reactions_after: 3, fate: playing, pony.friendship_dice: 2}
    ending: >-
      She takes her supper out to the barn and eats it alone. “I am perfectly well,” she tells the door.
    tally: [spark_after, reactions_after, permanent_power_after]
  friendship:
    hidden: true
    text: A Friendship tone lets her go from two Spark dice to one.
    inputs: {tone: friendship, spark: 2, aggressive: 2, passive: 1}
    expect: {spark_after: 1, reactions_after: 3, reaction_taken: none, chaos_gained: 0, fate: playing}
  sixth_spark:
    hidden: true
    text: A Spark tone on five Spark dice makes six, and an NPC.
    inputs: {tone: spark, spark: 5, aggressive: 2, passive: 1}
    expect: {spark_after: 6, fate: npc}
  discord:
    hidden: true
    text: A Discord tone puts a Chaos candy on the table.
    character: {reactions: {aggressive: 1, passive: 2}}
    party: {state: {chaos: 1}}
    inputs: {tone: discord}
    expect: {chaos_gained: 1, party.chaos_candy: 2}
  last_reaction:
    hidden: true
    text: She would rather sulk, but only an aggressive box is left. It is her last, so a Friendship die turns.
    character: {reactions: {aggressive: 1, passive: 2}, state: {passive: 0}}
    inputs: {tone: power, power: 3, reaction: passive}
    expect: {reaction_taken: aggressive, permanent_power_after: 1, reactions_after: 3, pony.friendship_dice: 2, pony.passive_left: 2}
  villain:
    hidden: true
    text: Her third Friendship die turns after a roll with five Power dice. She is a villain with five Discord dice.
    inputs: {tone: power, power: 5, permanent_power: 2, aggressive: 0, passive: 1}
    expect: {fate: villain, villain_dice: 5}
