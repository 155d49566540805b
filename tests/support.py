"""Samples and helpers that tests in several folders use."""

from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parents[1]
LANTERNS = ROOT / "tests" / "lanterns"  # a made-up game, with none of the bundled games' kinds or fields

ASH = """\
ruleset: fallout-equestria
name: Ash Kettle
race: zonkey
attributes: {strength: 4, perception: 6, endurance: 5, charisma: 4, intelligence: 6, agility: 7, luck: 3}
hindrances: [phobia]
traits: [hind_leg_stance]
tags: [small_guns, repair, sneak]
load: 72
choices:
  attribute_bonus: [agility, luck]
  magic_attribute: intelligence
"""

BRAMBLE = """\
ruleset: fallout-equestria
name: Bramble
race: mule
attributes: {strength: 9, perception: 4, endurance: 5, charisma: 4, intelligence: 5, agility: 5, luck: 5}
hindrances: [hot_blooded]
choices:
  first_bonus: endurance
  second_bonus: strength
  skill_bonus: [melee, sneak]
"""

TANSY = """\
ruleset: dont-rest-your-hooves
name: Tansy
spark: Kindness
cutie_mark: A lantern
power: Finds what is lost
reactions: {aggressive: 1, passive: 2}
"""

FORK = "name: My Wasteland\nextends: fallout-equestria\n"


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder
