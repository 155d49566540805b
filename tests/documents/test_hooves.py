"""The documents of Don't Rest Your Hooves, against numbers worked out from its rules."""

from math import comb

import pytest

from documents.lines import fields_of, ticked
from press.reading_back import pages_of, text_of


def wins(dice, discord, spark=0):
    """Half of a die's faces succeed, Spark is a floor, and the pony takes a tie."""
    ways = sum(
        comb(dice, hers) * comb(discord, theirs)
        for hers in range(dice + 1)
        for theirs in range(discord + 1)
        if max(hers, spark) >= theirs
    )
    return 100 * ways / 2 ** (dice + discord)


def test_the_sheet_is_one_page_that_says_who_she_is_and_how_a_conflict_goes(herd):
    (page,) = pages_of(herd["herd/tansy/sheet.pdf"])
    for words in (
        "Tansy",
        "Kindness",
        "A lantern",
        "Finds what is lost",
        "up to 6 Power dice",
        "A tie goes to the pony",
    ):
        assert words in page
    assert len(pages_of(herd["dont-rest-your-hooves/sheet.pdf"])) == 1


def test_her_dice_and_reactions_are_boxes(printed):
    fields = fields_of(printed("thistle.yaml", only="sheet", fillable=True, paper="letter")["thistle/sheet.pdf"])
    assert [fields[name] for name in ("spark", "friendship_dice", "spark_dice")] == ["Kindness", "2", "4"]
    assert ticked(fields, "spark") == [True] * 4 + [False] * 2
    assert ticked(fields, "friendship_lost") == [True, False, False]
    assert ticked(fields, "passive") == [True, False]
    assert fields["aggressive"] == "Off"


@pytest.mark.parametrize(("label", "dice", "spark"), [("No Power", 3, 0), ("2 Power", 5, 0), ("2 Spark", 5, 2)])
def test_the_screen_has_her_chances(herd, label, dice, spark):
    _, odds = pages_of(herd["herd/screen.pdf"])
    row = odds.split(label + " ")[1].split()[:10]
    assert list(map(float, row)) == pytest.approx([wins(dice, discord, spark) for discord in range(1, 11)], abs=0.051)


def test_the_screen_tells_each_tone(herd):
    rules = pages_of(herd["herd/screen.pdf"])[0]
    assert all(words in rules for words in ("drop one Spark", "gains one Spark", "crosses off", "gains a Chaos"))


def test_there_are_tokens_of_both_candies(herd):
    text = text_of(herd["herd/tokens.pdf"])
    assert text.count("Add a 1") == text.count("Discard a 6") == 21


def test_the_herd_has_a_line_for_each_pony(herd):
    text = text_of(herd["herd/party.pdf"])
    assert "Finds what is lost 3 0 Thistle" in text
    assert "Finds what is lost 2 1" in text


def test_switching_an_option_changes_the_card(herd, printed):
    assert "A tie goes to the pony" in text_of(herd["dont-rest-your-hooves/cards.pdf"])
    switched = printed("dont-rest-your-hooves", ids="conflicts", options={"ties": "stablemaster"})
    assert "A tie goes to the Stablemaster" in text_of(switched["dont-rest-your-hooves/cards.pdf"])


def test_the_book_works_out_every_formula(herd):
    text = text_of(herd["dont-rest-your-hooves/rulebook.pdf"])
    assert "on top of the 6 Power dice" in text
    assert "{{" not in text
