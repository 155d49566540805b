"""The fifth edition example. Each expected number is worked out from the SRD 5.1."""

import pytest

import rulepress
from support import ROOT

GAME = ROOT / "examples" / "fifth-edition"
FIGHTER = """
race: human
classes: [{id: fighter, choices: {fighting_style: defense}}]
skills: [athletics, survival]
"""
WIZARD = """
race: human
classes: [wizard]
skills: [arcana, history]
spellbook: [magic_missile]
prepared: [magic_missile]
"""


@pytest.fixture
def hero(write):
    """Write a character, and give a function that reads her file back."""

    def hero(fields):
        write({"hero.yaml": f"ruleset: {GAME.as_posix()}\nname: Maud{fields}"})
        return lambda: rulepress.load_record("hero.yaml").data

    return hero


@pytest.fixture
def apply(run):
    return lambda *words: run("roll", GAME, *words, "--character", "hero.yaml", "--apply")


def test_it_is_sound_and_its_examples_hold():
    assert rulepress.check(GAME) == []
    assert rulepress.check(ROOT / "examples" / "fifth-edition-party" / "party.yaml") == []
    results = rulepress.run_examples(rulepress.load_ruleset(GAME))
    assert results
    assert [str(problem) for result in results for problem in result.problems] == []


def test_random_characters_are_legal_and_have_rolled_scores():
    ruleset = rulepress.load_ruleset(GAME)
    for seed in range(8):
        record = rulepress.random_record(ruleset, seed=seed)
        assert not record.problems
        assert len(set(record.data["scores"].values())) > 1


def test_a_second_class_is_gained_and_then_raised(hero, apply):
    read = hero(FIGHTER + "scores: {strength: 12, intelligence: 12}")
    for _ in range(2):
        ran = apply("level_up", "class=wizard")
        assert ran.status == 0, ran.text
    assert read()["classes"][1] == {"id": "wizard", "level": 2}
    assert rulepress.check("hero.yaml") == []


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ("{strength: 12, intelligence: 11}", "13 in the main ability of Wizard"),
        ("{strength: 11, intelligence: 12}", "13 in the main ability of each class that she has"),
    ],
)
def test_multiclassing_needs_13_for_both_classes(hero, apply, scores, words):
    read = hero(f"{FIGHTER}scores: {scores}")
    ran = apply("level_up", "class=wizard")
    assert ran.status != 0
    assert words in ran.text
    assert len(read()["classes"]) == 1
    assert apply("level_up", "class=fighter").status == 0


def test_slots_are_spent_and_regained(hero, apply):
    read = hero(WIZARD)
    for _ in range(2):
        for left in (1, 0):
            assert apply("cast_spell", "spell=magic_missile").status == 0
            assert read()["state"]["slots"]["first"] == left
        assert "an unspent slot" in apply("cast_spell", "spell=magic_missile").text
        assert apply("long_rest").status == 0
