"""What users stored in format 1 opens whole. The files in format_1/ are never edited: a change needs a migration."""

from pathlib import Path

import pytest

import rulepress

FORMAT_1 = Path(__file__).parent / "format_1"

# Worked out by hand from the rules.
EXPECTED = {
    "ash.yaml": {
        "sneak": 20 + 10 + 15 + 5,
        "repair": 16 + 15 + 10,
        "science": 16 + 2,
        "melee": 12 - 5,
        "luck_cards": 4 + 2,
        "damage_per_wound": 11,
        "torso": 1,
        "torso.dt": 6,
        "agility.target": 70,
        "state.luck_cards": 2,
        "count(gear)": 2,
    },
    "ember.yaml": {
        "charisma": 6,
        "medicine": 17,
        "lockpicking": 5,
        "sats": 75,
        "options.luck_boost": 5,
        "cider.kick": 2,
    },
    "raider.yaml": {"small_guns": 30, "flight": 20, "damage_per_wound": 8, "wings.dt": 2, "count": 3},
    "party.yaml": {
        "gm_luck_cards": 2,
        "state.gm_luck_cards": 1,
        "characters[1].sneak": 20 + 15 + 15 + 5,
        "characters[1].unarmed": 14 - 5,
        "characters[1].sneak_load_penalty": -15,
        "count(opponents)": 1,
    },
    "tansy.yaml": {"friendship_dice": 2, "spark_dice": 2, "aggressive_left": 1, "passive_left": 1},
    "herd.yaml": {"chaos_candy": 2, "harmony_candy": 1},
}


@pytest.mark.parametrize("file", sorted(file.name for file in FORMAT_1.glob("*.yaml")))
def test_a_file_of_format_1_opens_whole(file):
    assert rulepress.check(FORMAT_1 / file) == []
    record = rulepress.load_record(FORMAT_1 / file)
    assert {formula: record.ask(f"0 + {formula}") for formula in EXPECTED[file]} == EXPECTED[file]
