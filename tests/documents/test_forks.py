"""The games' templates under forks that add, remove and switch things off."""

import pytest

from documents.lines import line_of, under
from press.reading_back import text_of


@pytest.fixture(scope="module")
def forked(printed):
    return printed("forked-party.yaml")


def test_what_a_fork_adds_is_on_the_sheet(forked):
    sheet = forked["forked/ash-kettle/sheet.pdf"]
    # Luck 4 gives a rank of 2 × 4 + 2 + 2, and a target of 12 + 20.
    assert line_of(sheet, "Gambling")[:5] == ["LUCK", "12", "64", "48", "32"]
    assert under(sheet, "Grit", page=1) == "15"
    assert "Mill Ford" in text_of(sheet)


def test_a_fork_changes_one_block(forked):
    text = text_of(forked["forked/ash-kettle/sheet.pdf"])
    assert "No notes allowed." in text
    assert "NOTES" not in text


def test_a_fork_s_rules_and_tables_are_on_the_screen(forked):
    text = text_of(forked["forked/screen.pdf"])
    assert "Caps end fights." in text
    assert "Ashfall" in text
    assert "Initiative" not in text


def test_what_is_switched_off_does_not_print(forked):
    assert "forked/luck-cards.pdf" not in forked
    for name in ("ash-kettle/sheet", "screen", "party"):
        text = text_of(forked[f"forked/{name}.pdf"]).lower()
        assert not any(words in text for words in ("luck card", "reroll", "experience"))


def test_a_fork_s_blank_cards_and_book_print_as_html(printed):
    pages = {path: file.read_text(encoding="utf-8") for path, file in printed("fork", format="html").items()}
    assert all("Gambling" in pages[f"fork/{name}.html"] for name in ("sheet", "cards", "rulebook"))
    assert 'data-id="race.zony"' in pages["fork/cards.html"]
    assert 'data-id="race.mule"' not in pages["fork/cards.html"]


def test_a_fork_of_hooves_changes_the_sheet_and_the_screen(printed):
    files = printed("meadow", only=("sheet", "screen"))
    assert "Roll up to 4." in text_of(files["meadow/sheet.pdf"])
    screen = text_of(files["meadow/screen.pdf"])
    assert "A nap gives back a reaction." in screen
    assert "Becoming a villain" not in screen
    assert "5 Power" not in screen
    # With ties lost, three dice beat three in 22 rolls of 64.
    assert screen.split("No Power ")[1].split()[2] == "34.4"
