"""Long names, long words, long lists and other scripts print whole, on the paper, with nothing overlapping."""

import pytest

from documents.tables import ABILITIES, GEAR, LONG_NAME, LONG_NOTE, LONG_WORD, SCRIPTS
from press.reading_back import letters_of, overlaps, pages_of, size_of, squeezed, text_of

MARGIN = 8  # mm


def by_document(files):
    return {file.stem: file for file in files.values() if file.stem != "everything"}


@pytest.fixture(scope="module")
def hoard(printed):
    return by_document(printed("hoard-party.yaml", paper="letter", only=("sheet", "party", "encounter", "opponents")))


@pytest.fixture(scope="module")
def chatter(printed):
    return by_document(printed("chatter-herd.yaml", only=("sheet", "party", "cards")))


@pytest.fixture(params=["hoard", "chatter"])
def crowded(request):
    return request.getfixturevalue(request.param)


def test_long_and_foreign_words_print_whole(crowded):
    sheet = squeezed(text_of(crowded["sheet"]))
    assert all(squeezed(words) in sheet for words in (LONG_NAME, LONG_WORD, SCRIPTS))
    for file in crowded.values():
        text = squeezed(text_of(file))
        assert squeezed(LONG_NAME).lower() in text.lower()
        assert LONG_WORD in text


def test_a_long_note_runs_onto_another_page(crowded):
    words = text_of(crowded["sheet"]).split()
    assert words.count("dusty.") == words.count("Day") == LONG_NOTE.count("Day")


def test_every_ability_and_item_prints(hoard):
    text = text_of(hoard["sheet"])
    assert [words for words in ABILITIES + GEAR if text.count(words) != 1] == []


def test_every_letter_is_legible_and_inside_the_margins(crowded):
    for name, file in crowded.items():
        width, height = size_of(file)
        margin = 0 if name in ("opponents", "cards") else MARGIN
        for page in range(len(pages_of(file))):
            letters = letters_of(file, page)
            assert min(letter.points for letter in letters) > 6.95
            assert min(min(each.left, each.top, width - each.right, height - each.bottom) for each in letters) >= margin
            assert list(overlaps(letters)) == [], (name, page)
