"""A long deck is laid out by several workers, and has to come out as one."""

import re

import pypdf
import pytest

from press.reading_back import pages_of
from rulepress.press import PrintSettings, build, sharing, worker_pool

CARDS = 161
LONG = {7, 79, 80, 81}  # they run on to a second card, around the seam


@pytest.fixture
def deck(write, monkeypatch):
    def card(number):
        text = f"Start{number}x " + "and on it goes " * 140 * (number in LONG) + f"End{number}x"
        return f"charm_{number}: {{text: {text}}}"

    write({"deck/ruleset.yaml": "name: Deck", "deck/kinds.yaml": "charm: {}"})
    write({"deck/charms.yaml": "\n".join(map(card, range(CARDS)))})
    joins, join = [], sharing.print_in_shares
    monkeypatch.setattr(worker_pool, "how_many", lambda: 2)
    monkeypatch.setattr(sharing, "print_in_shares", lambda *given: joins.append(1) or join(*given))
    return joins


def test_every_card_prints_once_and_in_order_and_no_sheet_is_left_part_empty(deck):
    built = build("deck", "out", PrintSettings(only="cards"))
    assert deck and not built.problems
    pages = pages_of(file := built.files[0])
    marks = re.findall(r"(?:Start|End)\d+x", " ".join(pages))
    assert marks == [f"{mark}{number}x" for number in range(CARDS) for mark in ("Start", "End")]
    faces = [len(re.findall(r"Charm \d+", page)) for page in pages]
    assert set(faces[:-1]) == {9} and sum(faces) >= CARDS + len(LONG)
    reader = pypdf.PdfReader(file)
    assert reader.metadata.title == "Deck: Cards" and "/StructTreeRoot" in reader.root_object
    assert len(reader.pages[0]["/Resources"]["/XObject"]) < 20  # each icon is drawn once, and not once a card
