"""Gives each card a page. One that overflows is set smaller, and failing that continues on its back, or on more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import Page
from weasyprint.formatting_structure import boxes

from ... import limits
from ...problems import RulepressError
from .filling import fill_out
from .proofing import children, descendants
from .typesetter import Typesetter
from .wide_tables import stack_wide_tables

# The classes that deck.css sets smaller, each with how much more text it could hope to hold.
STEPS = {"tight": 1.3, "tighter": 1.7}
_ROOMIER = 1.3  # how much more room `tight` may need than `tighter`
BATCH = 60  # WeasyPrint slows down as one document grows


@dataclass(frozen=True)
class Card:
    faces: list[Page]  # more than one when it continues
    back: Page | None
    copies: int
    name: str
    is_two_sided: bool

    @property
    def leaves(self) -> list[tuple[Page, Page | None]]:
        """The front and the back of each piece of card. Where there are backs, its text goes on there."""
        if not self.is_two_sided:
            return [(face, self.back) for face in self.faces]
        return list(zip_longest(self.faces[::2], self.faces[1::2], fillvalue=self.back))


@dataclass(frozen=True)
class Deck:
    cards: list[Card]
    backs: dict[str, Page]
    caption: Page | None  # for the margin of each page

    @property
    def leaves(self) -> int:
        return sum(len(card.leaves) * card.copies for card in self.cards)


class Fitter:
    """Fits a deck's cards: all of them, or some at a time."""

    def __init__(self, typesetter: Typesetter, with_backs: bool, tell: Callable[[str], object]) -> None:
        self.tell = tell
        self.typesetter, self.with_backs, elements = typesetter, with_backs, list(typesetter.body)
        self.fronts = [element for element in elements if "card" in _classes(element)]
        wanted = {front.get("data-back") for front in self.fronts} if with_backs else set()
        backs = {each.get("id", ""): each for each in elements if "back" in _classes(each) and each.get("id") in wanted}
        captions = [element for element in elements if "caption" in _classes(element)][:1]
        check_count(sum(map(copies_of, self.fronts)))
        pages = _fit(typesetter, [*backs.values(), *captions])
        for name, back in backs.items():
            if len(pages[back]) > 1:
                raise RulepressError(f"The back '{name}' holds more than fits on a card. Choose a larger card.")
        self.backs = {name: pages[back][0] for name, back in backs.items()}
        self.caption = pages[captions[0]][0] if captions else None

    def deck(self, fronts: Sequence[Element]) -> Deck:
        pages, backs = _fit(self.typesetter, fronts, self.tell), self.backs
        cards = [
            Card(
                pages[each],
                backs.get(each.get("data-back", "")),
                copies_of(each),
                each.get("data-id", "card"),
                self.with_backs,
            )
            for each in fronts
        ]
        check_count((deck := Deck(cards, backs, self.caption)).leaves)
        return deck


def _classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def copies_of(card: Element) -> int:
    text = card.get("data-copies", "1")
    if not (text.isdecimal() and len(text) < 9 and int(text) <= limits.COPIES):
        raise RulepressError(f"A card asks for '{text[:20]}' copies. The limit is {limits.COPIES:,}.")
    return int(text)


def check_count(cards: int) -> None:
    if cards > limits.CARDS:
        raise RulepressError(f"That is {cards:,} cards. The limit is {limits.CARDS:,} in one document.")


def _fit(
    typesetter: Typesetter, cards: Sequence[Element], tell: Callable[[str], object] = str
) -> dict[Element, list[Page]]:
    pages: dict[Element, list[Page]] = {}
    for start in range(0, len(cards), BATCH):
        tell(f"{start / len(cards):.0%} laid out")
        pages |= _lay_out(typesetter, cards[start : start + BATCH])
    tell("fitting the long ones")
    pages |= _lay_out(typesetter, [card for card in cards if stack_wide_tables(pages[card])])
    filled = {card: _filled(pages[card]) for card in cards if len(pages[card]) > 1}
    plain = {card: card.get("class") for card in filled}
    for step, reach in STEPS.items():
        hopeful = [card for card in filled if len(pages[card]) > 1 and filled[card] <= reach]
        for card in hopeful:
            card.set("class", f"{plain[card]} {step}")
        pages |= _lay_out(typesetter, hopeful)
    for card in filled:
        if len(pages[card]) > 1:
            pages[card] = _continued(typesetter, card, f"{plain[card]} continued")
    for page in (page for each in pages.values() for page in each):
        fill_out(page, typesetter)
    return pages


def _continued(typesetter: Typesetter, card: Element, classes: str) -> list[Page]:
    """On as few faces as can be, in larger type if they have the room. Alone, so that the page counters are its own."""
    card.set("class", f"{classes} tighter")
    fewest = typesetter.lay_out([card])
    if _filled(fewest) * _ROOMIER > len(fewest):
        return fewest
    card.set("class", f"{classes} tight")
    return larger if len(larger := typesetter.lay_out([card])) == len(fewest) else fewest


def _lay_out(typesetter: Typesetter, cards: Sequence[Element]) -> dict[Element, list[Page]]:
    pages: dict[Element, list[Page]] = {card: [] for card in cards}
    for start in range(0, len(cards), BATCH):
        for page in typesetter.lay_out(cards[start : start + BATCH]):
            owner = next((box.element for box in descendants(page._page_box) if box.element in pages), None)
            if owner is not None:
                pages[owner].append(page)
    return pages


def _filled(pages: list[Page]) -> float:
    """How many cards' worth of room the text took. The gap left before a break does not count."""

    def share(page_box: Any) -> float:
        lines = [box for box in descendants(next(children(page_box))) if isinstance(box, boxes.LineBox)]
        top = page_box.content_box_y()
        return float(max((line.position_y + line.height - top for line in lines), default=0) / page_box.height)

    return sum(share(page._page_box) for page in pages)
