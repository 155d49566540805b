"""The characters and forks that the two games' documents are tested on."""

from support import ASH, BRAMBLE, FORK, TANSY

LONG_NAME = ("Her Most Serene Radiance Wilhelmina Thistledown-Featherstonehaugh " * 2)[:119] + "!"
LONG_WORD = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogochxy"
SCRIPTS = "Ζέβρα Подкова Ærøskøbing — × ½ ’ & % < _ { <b>bold</b>"
ABILITIES = [f"Knack {number:02} does its own thing." for number in range(80)]
GEAR = [f"Trinket {number:02}" for number in range(40)]
LONG_NOTE = " ".join(f"Day {number} was dusty." for number in range(220))

VETERAN = """\
weapons: [{name: Rifle, skill: small_guns, damage: 3d10, critical: 2, weight: 6}]
armour:
  - {name: Barding, dt: 8, covers: [torso]}
  - {name: Coat, dt: 2, covers: [torso, head]}
adjustments: [{target: medicine, add: 5, reason: Raised by a nurse}]
waivers: {overspent: A veteran of the last campaign}
state: {wounds: {left_foreleg: 2}, luck_cards: 3, used: {second_chance: 1}}
"""

FILES = {
    "ash.yaml": ASH,
    "bramble.yaml": BRAMBLE,
    "veteran.yaml": ASH.replace("Ash Kettle", "Veteran").replace("[hind_leg_stance]", "[{id: lucky, level: 2}, faith]")
    + VETERAN,
    "cursed.yaml": ASH + "adjustments: [{target: melee.target, add: -50, reason: A curse}]\n",
    "quill.yaml": """
        ruleset: fallout-equestria
        name: Quill
        race: zony
        attributes: {strength: 1, perception: 9, endurance: 7, charisma: 6, intelligence: 7, agility: 4, luck: 1}
        choices: {attribute_bonus: intelligence, magic_attribute: charisma, instead_of_magic: [medicine, repair]}
    """,
    "raider.yaml": """
        ruleset: fallout-equestria
        record: opponent
        name: Raider
        count: 2
        attributes: {strength: 5, perception: 4, endurance: 4, charisma: 2, intelligence: 3, agility: 6, luck: 3}
        skills: {small_guns: 30}
        weapons: [{name: Pistol, skill: small_guns, damage: 2d10}]
        armour: [{name: Pads, dt: 4, covers: [torso]}]
    """,
    "party.yaml": """
        ruleset: fallout-equestria
        name: Party
        characters: [ash.yaml, bramble.yaml, quill.yaml]
        opponents: [raider.yaml]
    """,
    "tansy.yaml": TANSY,
    "thistle.yaml": TANSY.replace("Tansy", "Thistle") + "state: {spark: 4, permanent_power: 1, passive: 1}\n",
    "herd.yaml": "ruleset: dont-rest-your-hooves\nname: Herd\ncharacters: [tansy.yaml, thistle.yaml]\n",
    # A fork that adds, removes and switches off.
    "fork/ruleset.yaml": FORK + "options: {live_by_luck: false, experience: unused}\n",
    "fork/skills.yaml": "gambling: {attribute: luck}\n",
    "fork/races/mule.yaml": "remove: true\n",
    "fork/rules.yaml": """
        initiative: {remove: true}
        bribes: {topic: combat, labels: screen, summary: Caps end fights.}
    """,
    "fork/values.yaml": "grit: {formula: 3 * endurance}\n",
    "fork/schemas/character.yaml": "patch: {hometown: {type: string, description: Where she is from.}}\n",
    "fork/tables.yaml": "weather: {columns: {roll: Roll, sky: Sky}, rows: {one: [1, Ashfall]}}\n",
    "fork/templates/sheet.html": '{% extends "sheet.html" %}{% block notes %}<p>No notes allowed.</p>{% endblock %}',
    "forked.yaml": ASH.replace("fallout-equestria", "fork") + "hometown: Mill Ford\n",
    "forked-party.yaml": "ruleset: fork\nname: Forked\ncharacters: [forked.yaml]\n",
    "meadow/ruleset.yaml": "name: Meadow\nextends: dont-rest-your-hooves\noptions: {ties: stablemaster}\n",
    "meadow/values.yaml": "most_power: {patch: {formula: 4}}\n",
    "meadow/rules.yaml": "becoming_a_villain: {remove: true}\nnaps: {text: A nap gives back a reaction.}\n",
    # Far too much of everything.
    "hoard/ruleset.yaml": FORK,
    "hoard/traits/gifted.yaml": "cost: 0\nabilities:\n"
    + "".join(f"  knack_{number}: {{text: {text}, uses: 2}}\n" for number, text in enumerate(ABILITIES)),
    "hoarder.yaml": ASH.replace("fallout-equestria", "hoard")
    .replace("Ash Kettle", LONG_NAME)
    .replace("[hind_leg_stance]", "[hind_leg_stance, gifted]")
    .replace("[phobia]", f"[phobia: {LONG_WORD}]")
    + f"gender: {LONG_WORD}\nnotes: '{SCRIPTS} {LONG_NOTE}'\ngear: [{', '.join(GEAR)}, {LONG_WORD}]\n"
    + f"weapons: [{{name: {LONG_WORD}, skill: melee, damage: 2d6, range: {LONG_WORD}}}]\n"
    + f"armour: [{{name: '{SCRIPTS}', dt: 3, covers: [torso]}}]\n",
    "horde.yaml": f"""
        ruleset: hoard
        record: opponent
        name: {LONG_NAME}
        weapons: [{{name: {LONG_WORD}, skill: melee, damage: 2d6}}]
        notes: '{SCRIPTS}'
    """,
    "hoard-party.yaml": f"ruleset: hoard\nname: {LONG_NAME}\ncharacters: [hoarder.yaml]\nopponents: [horde.yaml]\n",
    "chatterbox.yaml": f"""
        ruleset: dont-rest-your-hooves
        name: {LONG_NAME}
        spark: {LONG_WORD}
        cutie_mark: '{SCRIPTS}'
        power: {LONG_NAME}
        reactions: {{aggressive: 3}}
        notes: {LONG_NOTE}
    """,
    "chatter-herd.yaml": f"ruleset: dont-rest-your-hooves\nname: {LONG_NAME}\ncharacters: [chatterbox.yaml]\n",
}
