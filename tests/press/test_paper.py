from fractions import Fraction

import pytest

from rulepress.press import paper
from rulepress.press.settings import PrintSettings
from rulepress.problems import RulepressError


@pytest.mark.parametrize(
    ("text", "width", "height"),
    [
        ("Poker", "63.5", "88.9"),
        ("bridge", "57.15", "88.9"),
        ("tarot", "69.85", "120.65"),
        ("index", "127", "76.2"),
        ("60x90", "60", "90"),
        ("60,5 × 90 mm", "60.5", "90"),
        ("3x4in", "76.2", "101.6"),
        ("6cm x 4in", "60", "101.6"),
    ],
)
def test_card_sizes(text, width, height):
    assert paper.card_size(text) == (Fraction(width), Fraction(height))


def test_settings_are_read_as_people_type_them():
    settings = PrintSettings(paper="Letter", backs="Long Edge", only="cards", offset="1,5; −0,5")
    assert (settings.paper, settings.backs, settings.only) == ("letter", "long-edge", ("cards",))
    assert settings.shift == (Fraction(3, 2), Fraction(-1, 2))


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"paper": "leter"}, "Did you mean 'letter'"),
        ({"card_size": "pokr"}, "Did you mean 'poker'"),
        ({"card_size": "2.5x3.5"}, "too small"),
        ({"card_size": "-60x90"}, "too small"),
        ({"copies": 0}, "from 1"),
        ({"copies": 1001}, "limit of 1,000"),
        ({"offset": "3"}, "not an offset"),
        ({"offset": "30,0"}, "10 mm at most"),
        ({"margin": "wide"}, "not a length"),
        ({"gap": "-1"}, "less than 0"),
        ({"dpi": 100_000}, "Dots per inch"),
        ({"fillable": True, "format": "png"}, "Only a PDF"),
    ],
)
def test_senseless_settings_are_refused(given, words):
    with pytest.raises(RulepressError, match=words):
        PrintSettings(**given)
