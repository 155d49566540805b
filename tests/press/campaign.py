"""A fork of the made-up game that has everything awkward in it, with a party and a handout."""

import io

from PIL import Image

from support import LANTERNS

LONG_TEXT = " ".join(f"word{number:03}" for number in range(500))  # 4,000 characters
LONG_WORD = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogochau"
LONG_NAME = ("Wilhelmina Maximiliana of the Windward Light " * 3)[:119] + "X"
ALPHABETS = "Ærøskøbing Łódź Ωμέγα ψυχή Жук съёмка — × ½ ’ & % < _ {"
MARKUP = "<b>bold</b> <img src=x.png> **star** &amp; </style>"
FORK = f"name: Harbour\nversion: '2.1'\nextends: '{LANTERNS.as_posix()}'\n"


def picture(colour="navy"):
    Image.new("RGB", (300, 120), colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


FILES = {
    "harbour/ruleset.yaml": FORK + "text: Read about the [Pilot](#calling.pilot) first.\n",
    "harbour/charms/saga.yaml": f"text: {LONG_TEXT}",
    "harbour/charms/place.yaml": f"name: {LONG_NAME}\ntext: {LONG_WORD}\nlabels: odd",
    "harbour/charms/alphabets.yaml": f'name: "Ωμέγα Жук"\nsummary: "{ALPHABETS}"\ntext: "{ALPHABETS}"\nlabels: odd',
    "harbour/charms/markup.yaml": f'name: "{MARKUP}"',
    "harbour/charms/toolbox.yaml": "price: 0\nabilities:\n"
    + "".join(f"  trick_{n}: {{text: Does thing number {n} well., uses: 2}}\n" for n in range(80)),
    "harbour/charms/curse.yaml": """
        name: Wrecker Curse
        price: 0
        gm_only: true
        text: The sea wants her back.
        effects: {pull: {target: row.dice, add: -1, when: near the drowned bell}}
    """,
    "harbour/charms/locket.yaml": "price: 0\ntext: It is shut.\ngm_text: It holds a tooth.\ngrants: curse",
    "harbour/records.yaml": "beast: {name: Beast}",
    "harbour/schemas/beast.yaml": """
        bite: {type: integer, description: Its bite.}
        lair: {type: string, description: Its home.}
    """,
    "harbour/schemas/character.yaml": """
        patch:
          motto: {type: string, description: What she says.}
          sworn: {type: boolean, description: Whether she has sworn the oath.}
          diary: {type: text, description: What she has seen.}
          gear:
            type: list
            description: What she carries.
            schema:
              type: dict
              schema:
                name: {type: string, description: What it is.}
                weight: {type: integer, description: How heavy.}
    """,
    "harbour/tables.yaml": """
        weather:
          columns: {roll: Roll, sky: Sky}
          rows: {clear: [1, Clear], fog: ["{{ options.bright_face }}", Thick fog]}
        prices:
          for_each: every charm
          columns: {charm: {formula: this}, price: {formula: this.price}}
    """,
    "harbour/procedures/toss.yaml": """
        text: Toss some dice; a {{ options.bright_face }} is enough.
        inputs: {count: {default: 1, min: 1}}
        dice: {pool: count d6}
        steps: {needed: options.bright_face + count - 1}
        outputs: {lit: count(dice.pool where it >= options.bright_face) > 0}
    """,
    "harbour/documents.yaml": """
        tokens:
          patch:
            pieces: {oil: {emblem: "1", name: Oil, copies: marks * 2}}
        screen:
          patch:
            odds:
              tosses: {procedure: toss, inputs: {count: "1..{{ marks - 2 }}"}, of: lit}
              curve: {procedure: toss, inputs: {count: 1..6}, of: lit, chart: true}
    """,
    "maren.yaml": f"""
        ruleset: harbour
        name: Maren Ωμέγα Жук
        calling: pilot
        grades: {{row: 3, mend: 2}}
        charms: [{{id: locket, note: "{MARKUP}"}}]
        motto: Keep it lit
        sworn: true
        gear: [{{name: Rope, weight: 7}}]
        adjustments: [{{target: oil_flask, add: 6, reason: A gift from the guild}}]
    """,
    "wilhelmina.yaml": f"""
        ruleset: harbour
        name: {LONG_NAME}
        calling: keeper
        charms: [toolbox]
        motto: {LONG_WORD}
        diary: {LONG_TEXT}
        choices: {{hobby: row}}
    """,
    "eel.yaml": "ruleset: harbour\nrecord: beast\nname: Great Eel\nbite: 17\nlair: Under the pier",
    "party.yaml": """
        ruleset: harbour
        name: Night Watch
        characters: [maren.yaml, wilhelmina.yaml]
        opponents: [eel.yaml]
        handouts: [letter.md]
    """,
    "art/sea map.png": picture(),
    "letter.md": """
        ---
        ruleset: harbour
        ---
        # A letter

        Come at **dusk**, with {{ marks }} marks. <script>alert(1)</script>

        ![The coast](<art/sea map.png>)

        ::: gm
        The letter is a forgery.

        ::: entry curse
        :::

        ::: entry calling.pilot
        ::: table weather
        ::: odds toss count=2 --of lit
        ::: chart toss count=1..4 --of lit
    """,
}
