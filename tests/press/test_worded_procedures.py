"""What a rulebook says of a procedure that has no `how`."""

import pypdfium2

GAME = {
    "road/ruleset.yaml": "name: Road",
    "road/kinds.yaml": "calling: {plural: callings}",
    "road/callings.yaml": "guide: {levels: 3}",
    "road/schemas/character.yaml": """
        callings: {type: list, schema: {type: holding, kind: calling}}
        state: {type: dict, schema: {luck: {type: integer, min: 0, default: 3}}}
        """,
    "road/tables.yaml": "omen: {faces: [sun, skull]}\ntarot: {cards: [Fool, Tower]}",
    "road/procedures.yaml": """
        omens:
          roles: {hero: character}
          inputs: {calling: {one_of: every calling}}
          dice: {omen: 3d(omen) reroll it.skull > 0, spread: "draw(tarot, 2)"}
          outputs: {suns: dice.omen.sun, towers: count(dice.spread where name is 'Tower')}
          changes:
            level: {target: hero.callings, raise: calling}
            more: {target: hero.callings, add: calling}
            pay: {target: hero.state.luck, add: -1}
            back: {shuffle: tarot, if: towers > 0}
          follow_ups: {tempt_fate: {cost: 2, paid_from: hero.state.luck}}
        wager:
          inputs: {stake: {min: 1}, pushed: {type: boolean, default: false}}
          dice: {own: stake d(omen), wild: d(omen)}
          steps: {all: "join(dice.own, dice.wild)"}
          outputs: {suns: all.sun}
          follow_ups: {push: {if: not pushed and suns < 2, with: {pushed: true}}}
        reading:
          inputs: {cards: {min: 1, max: 2}}
          dice: {hand: "draw(tarot, cards)"}
          outputs: {best: highest(dice.hand)}
        """,
}


def test_its_changes_costs_symbols_and_cards_are_worded(write, run):
    folder = write(GAME)
    assert run("build", "road", "--only", "rulebook").status == 0
    book = pypdfium2.PdfDocument(next(folder.rglob("rulebook.pdf")))
    text = " ".join(word for page in book for word in page.get_textpage().get_text_range().split())
    for words in (
        "Roll 3 Omen dice, rerolling each once if there is at least one Skull on that die.",
        "2 cards drawn from Tarot.",
        "Roll as many Omen dice as Stake.",
        "Roll 1 Omen die.",
        "The number of Sun symbols on all the dice.",
        "Push (once only, if Suns is less than 2).",
        "As many cards as the number chosen, drawn from Tarot.",
        "The number of Sun symbols on the omen dice.",
        "The number of spread cards where Name is Tower.",
        "Gain a level in the chosen calling,",
        "Add Calling to Callings. Take 1 from Luck.",
        "If Towers is more than 0: shuffle every card back into Tarot.",
        "Tempt fate (costs 2 from Luck).",
    ):
        assert words in text
