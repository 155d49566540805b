import shutil

import pytest
from ruamel.yaml import YAML

from support import ROOT

# A game of turns that shares no name with the bundled ones. A fencer hits on 4 or more, for a d4 of cuts.
SALLE = {
    "rulesets/salle/ruleset.yaml": "name: Salle",
    "rulesets/salle/schemas/fencer.yaml": """
        reach: {type: integer, default: 1}
        state:
          type: dict
          schema:
            cuts: {type: integer, min: 0, default: 0}
            moods: {type: list, schema: {type: id, allowed: [dazed, down]}}
        """,
    "rulesets/salle/schemas/rival.yaml": "count: {type: integer, default: 1}",
    "rulesets/salle/records.yaml": """
        fencer:
          abstract: true
          play:
            turn_order: {use: salute, by: speed, ties: reach}
            out: state.cuts >= 5 or 'down' in state.moods
            conditions: {mood: {set_in: state.moods}}
            moves: {lunge: {use: lunge, against: foe, chance: {touch: [yes]}, harm: cuts}}
            each_round: {bleed: {if: state.cuts == 4, use: bleed}}
        character: {like: fencer}
        rival: {like: fencer}
        """,
    "rulesets/salle/procedures.yaml": """
        salute: {roles: {who: fencer}, dice: {speed: d6}, outputs: {speed: dice.speed + 0}}
        bleed: {roles: {who: fencer}, changes: {cut: {target: who.state.cuts, add: 1}}}
        lunge:
          roles: {who: fencer, foe: fencer}
          dice: {aim: d6, cut: d4}
          outputs:
            touch: dice.aim >= 4
            cuts: if touch then dice.cut + 0 else 0
            total: foe.state.cuts + cuts
          changes: {cuts: {target: foe.state.cuts, add: cuts}}
        """,
    "ines.yaml": "ruleset: salle\nname: Inès\nreach: 3\n",
    "otto.yaml": "ruleset: salle\nname: Otto\n",
    "guard.yaml": "ruleset: salle\nrecord: rival\nname: Guard\nreach: 2\ncount: 3\n",
    "party.yaml": "ruleset: salle\nname: The club\ncharacters: [ines.yaml, otto.yaml]\nopponents: [guard.yaml]\n",
}


@pytest.fixture
def do(run):
    """Run a command that has to succeed, and give what it printed."""

    def do(*words):
        ran = run(*(words[0].split() if len(words) == 1 else words))
        assert ran.status == 0, ran.text
        return ran.text

    return do


@pytest.fixture
def refused(run):
    def refused(words):
        ran = run(*words.split())
        assert ran.status == 1 and "fault of its own" not in ran.text, ran.text
        return ran.text

    return refused


@pytest.fixture
def saved(tmp_path):
    return lambda name: YAML(typ="safe").load(tmp_path / name)


@pytest.fixture
def files(tmp_path):
    return lambda: {file: file.read_bytes() for file in tmp_path.rglob("*.yaml")}


@pytest.fixture
def salle(write):
    return write(SALLE)


@pytest.fixture
def wasteland(write):
    return shutil.copytree(ROOT / "examples" / "wasteland-party", write({}), dirs_exist_ok=True)


@pytest.fixture
def herd(write):
    return shutil.copytree(ROOT / "examples" / "hooves-herd", write({}), dirs_exist_ok=True)
