from fractions import Fraction
from itertools import combinations, product

import pytest

from rulepress.press.imposition import Grid
from rulepress.press.paper import CARDS, card_size
from rulepress.press.settings import PrintSettings
from rulepress.problems import RulepressError


def grid(size, **settings):
    return Grid.fit(card_size(size), PrintSettings(**settings))


@pytest.mark.parametrize(
    ("size", "settings", "slots"),
    [
        ("poker", {}, 9),
        ("poker", {"paper": "letter"}, 9),
        ("poker", {"paper": "letter", "margin": "0.25in"}, 9),  # 3 × 3.5 in is exactly 11 in less the margins
        ("poker", {"paper": "letter", "margin": "0.2501in"}, 8),
        ("70x99", {"margin": "0"}, 9),
        ("4.25x5.5in", {"paper": "letter", "margin": "0"}, 4),
        ("66.6x95.6", {"gap": "0.1"}, 9),
        ("index", {}, 4),
        ("poker", {"backs": "fold"}, 4),
    ],
)
def test_cards_that_fit_exactly_do_fit(size, settings, slots):
    assert grid(size, **settings).slots == slots


@pytest.mark.parametrize(
    ("size", "settings"), [("210x297", {}), ("poker", {"margin": "80"}), ("150x150", {"backs": "fold"})]
)
def test_a_layout_that_cannot_fit_is_refused(size, settings):
    with pytest.raises(RulepressError, match="does not fit on A4"):
        grid(size, **settings)


@pytest.mark.parametrize(("size", "paper", "gap"), list(product(CARDS, ["a4", "letter"], ["0", "2"])))
def test_slots_keep_apart_and_inside_the_margin(size, paper, gap):
    layout = grid(size, paper=paper, gap=gap)
    slots = [layout.front(index) for index in range(layout.slots)]
    width, height = layout.card
    assert all(
        5 <= x <= layout.page.width - 5 - width and 5 <= y <= layout.page.height - 5 - height for x, y, _ in slots
    )
    assert all(abs(a.x - b.x) >= width or abs(a.y - b.y) >= height for a, b in combinations(slots, 2))


@pytest.mark.parametrize(("size", "edge"), list(product(CARDS, ["long-edge", "short-edge"])))
def test_the_top_of_each_back_lies_behind_the_top_of_its_front(size, edge):
    layout = grid(size, backs=edge)
    (width, height), page = layout.card, layout.page
    hinge_is_upright = (page.height if edge == "long-edge" else page.width) == max(page)
    for index in range(layout.slots):
        front, back = layout.front(index), layout.back(index)
        x, y = back.x + width / 2, back.y + (height if back.upside_down else 0)
        seen_from_the_front = (page.width - x, y) if hinge_is_upright else (x, page.height - y)
        assert seen_from_the_front == (front.x + width / 2, front.y)


def test_an_offset_moves_only_the_backs():
    plain, moved = grid("poker", backs="long-edge"), grid("poker", backs="long-edge", offset="1.5,-2")
    assert moved.front(4) == plain.front(4)
    assert (moved.back(4).x - plain.back(4).x, moved.back(4).y - plain.back(4).y) == (Fraction(3, 2), -2)
