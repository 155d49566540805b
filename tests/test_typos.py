"""A suggestion is made only when it is likely."""

import time

import pytest

from rulepress.problems import nearest, suggest

NAMES = [
    *("name", "race", "energy_weapons", "small_guns", "strength", "survival", "phobia", "left_foreleg", "ammo_9mm"),
    *("healing_potion", "épée", "dig", "bright_face", "big_guns", "weight", "notes"),
]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("strenght", "strength"),
        ("survivle", "survival"),
        ("fobia", "phobia"),
        ("rase", "race"),
        ("epee", "épée"),
        ("healing_potions", "healing_potion"),
        ("heeling_poton", "healing_potion"),
        ("stre", "strength"),
        ("guns_small", "small_guns"),
        ("smallguns", "small_guns"),
        ("potion", "healing_potion"),
        ("dgi", "dig"),
    ],
)
def test_a_likely_slip_is_named(word, meant):
    assert nearest(word, NAMES) == meant


@pytest.mark.parametrize(
    "word", ["melee_weapons", "damage", "right_foreleg", "ammo_5mm", "dog", "game", "face_paint", "guns", "st", "", "…"]
)
def test_another_word_is_no_slip(word):
    assert nearest(word, NAMES) is None


def test_a_tie_is_told_as_one():
    assert suggest("guns", NAMES) == " Did you mean 'big_guns' or 'small_guns'?"


def test_ten_thousand_names_are_searched_quickly():
    names = [
        f"{a}{b}{c}{d}_rifle" for a in "bcdfghjklm" for b in "aeiouyrlwn" for c in "nprstvwxzq" for d in "aeiouykmtd"
    ]
    start = time.process_time()
    assert nearest("bana_rilfe", names) == "bana_rifle"
    assert time.process_time() - start < 1
