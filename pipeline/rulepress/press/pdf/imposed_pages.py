"""Paints laid-out cards onto sheets of paper, at the slots that the imposition gives."""

import copy
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from weasyprint import Page
from weasyprint.anchors import rectangle_aabb
from weasyprint.matrix import Matrix

from ..imposition import MARK_GAP, Grid, Slot, Stroke
from ..paper import INCH, Size
from .fitting import Deck
from .proofing import children

CAPTION_INSET = 3  # millimetres from the crop mark beside it

Rectangle = tuple[float, float, float, float]  # left, top, width and height


class CardSide(NamedTuple):
    page: Page | None
    is_read: bool  # by a screen reader: a card's first copy is, but not the back that it shares with others


def pixels(millimetres: Fraction | float) -> float:
    return float(millimetres * 96 / INCH)


class ImposedPage(Page):  # type: ignore[misc]
    """A page made of other pages. Each card is laid out once, however many copies are painted."""

    def __init__(self, size: Size, like: Page, bleed: float = 0) -> None:
        self.width, self.height = pixels(size.width), pixels(size.height)
        self.bleed = dict.fromkeys(like.bleed, bleed)
        self.bookmarks: list[Any] = []
        self.links: list[Any] = []
        self.anchors: dict[str, Any] = {}
        self.forms: dict[Any, Any] = {}
        self.strokes: list[tuple[Stroke, float, bool]] = []  # with a shade of grey, and whether it is dashed
        self.caption: tuple[Page, Matrix] | None = None
        self._placed: list[tuple[Page, Matrix, bool, Rectangle]] = []
        # WeasyPrint builds the tags from this tree.
        self._page_box = copy.copy(like._page_box)
        self._page_box.children = []

    def place(self, page: Page, matrix: Matrix, first: bool = False, within: Rectangle | None = None) -> None:
        """Only a card's first copy is tagged and bookmarked. The rest are decoration to a screen reader."""
        self._placed.append((page, matrix, first, within or _covered(page, matrix)))
        if first:
            self._page_box.children.append(page._page_box)
            self.bookmarks += [
                (level, label, tuple(matrix.transform_point(*point)), state)
                for level, label, point, state in page.bookmarks
            ]

    def take_links(self, page: Page, matrix: Matrix) -> None:
        self.links += [(sort, target, _moved(corners, matrix), box) for sort, target, corners, box in page.links]
        self.anchors |= {name: _moved(corners, matrix) for name, corners in page.anchors.items()}

    def paint(self, stream: Any, scale: float = 1) -> None:
        with stream.stacked():
            stream.transform(a=scale, d=scale)
            for page, matrix, tagged, within in self._placed:
                with stream.stacked():
                    stream.rectangle(*within)
                    stream.clip()
                    stream.end()
                    if any(self.bleed.values()):
                        _paint_ground(page, within, stream)
                    stream.transform(*matrix.values)
                    if tagged:
                        page.paint(stream)
                    else:
                        _paint_untagged(page, stream)
            with stream.artifact(), stream.stacked():
                self._paint_strokes(stream)
            if self.caption:  # last, so that no crop mark strikes it through
                stream.transform(*self.caption[1].values)
                _paint_untagged(self.caption[0], stream)

    def _paint_strokes(self, stream: Any) -> None:
        stream.set_line_width(0.35)
        for line, grey, dashed in self.strokes:
            stream.set_color_rgb(grey, grey, grey, stroke=True)
            stream.set_dash([3, 3] if dashed else [], 0)
            stream.move_to(*map(pixels, line[:2]))
            stream.line_to(*map(pixels, line[2:]))
            stream.stroke()


def _moved(corners: Sequence[float], matrix: Matrix) -> tuple[float, ...]:
    left, top, right, bottom = corners
    return tuple(rectangle_aabb(matrix, left, top, right - left, bottom - top))


def _covered(page: Page, matrix: Matrix) -> Rectangle:
    left, top, right, bottom = _moved((0, 0, page.width, page.height), matrix)
    return left, top, right - left, bottom - top


def _paint_ground(page: Page, within: Rectangle, stream: Any) -> None:
    """A colour that covers the page runs on into the bleed, even if its stylesheet knows of none."""
    box, colour = page._page_box, None
    while box := next(children(box), None):
        gaps = (
            box.border_box_x(),
            box.border_box_y(),
            page.width - box.border_box_x() - box.border_width(),
            page.height - box.border_box_y() - box.border_height(),
        )
        if max(gaps) > 0.5:
            break
        if box.background and box.background.color.alpha == 1 and not any(box.border_top_left_radius):
            colour = box.background.color
    if colour:
        with stream.artifact(), stream.stacked():
            stream.set_color(colour)
            stream.rectangle(*within)
            stream.fill()


def _paint_untagged(page: Page, stream: Any) -> None:
    with stream.artifact():
        tags, stream._tags = stream._tags, None
        page.paint(stream)
        stream._tags = tags


def _at(slot: Slot, card: Size) -> Matrix:
    if slot.upside_down:
        return Matrix(a=-1, d=-1, e=pixels(slot.x + card.width), f=pixels(slot.y + card.height))
    return Matrix(e=pixels(slot.x), f=pixels(slot.y))


def run_of(deck: Deck) -> list[tuple[CardSide, CardSide]]:
    """The front and the back of every piece of card, in order."""
    shared = set(deck.backs.values())
    return [
        (CardSide(front, number == 0), CardSide(back, number == 0 and back not in shared))
        for card in deck.cards
        for number in range(card.copies)
        for front, back in card.leaves
    ]


def alone(side: CardSide, size: Size, bleed: float, like: Page) -> ImposedPage:
    """One side of one card, on a page of its own size."""
    sheet = ImposedPage(size, like, bleed)
    if side.page:
        within = (-bleed, -bleed, sheet.width + 2 * bleed, sheet.height + 2 * bleed)
        sheet.place(side.page, Matrix(), side.is_read, within)
    return sheet


def impose(deck: Deck, grid: Grid, leaves: slice | None = None) -> Iterator[ImposedPage]:
    settings, run = grid.settings, run_of(deck)[leaves or slice(None)]
    for start in range(0, len(run), grid.slots):
        fronts = ImposedPage(grid.page, run[0][0].page)
        backs = ImposedPage(grid.page, run[0][0].page) if settings.duplex else fronts
        for index, (front, back) in enumerate(run[start : start + grid.slots]):
            fronts.place(front.page, _at(grid.front(index), grid.card), front.is_read)
            if back.page:
                backs.place(back.page, _at(grid.back(index), grid.card), back.is_read)
            if settings.backs == "fold":
                fronts.strokes.append((grid.fold(index), 0.5, True))
            if settings.crop_marks:
                fronts.strokes += [(line, 0.75, False) for line in _outline(grid.front(index), grid.cell)]
        if settings.crop_marks:
            fronts.strokes += [(line, 0, False) for line in grid.crop_marks()]
        if deck.caption and (matrix := _caption_place(deck.caption, grid)):
            fronts.caption = backs.caption = deck.caption, matrix
        yield fronts
        if settings.duplex:
            yield backs


def _outline(slot: Slot, size: Size) -> list[Stroke]:
    """A faint guide for scissors."""
    left, top, right, bottom = slot.x, slot.y, slot.x + size.width, slot.y + size.height
    return [
        (left, top, right, top),
        (right, top, right, bottom),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
    ]


def _caption_place(caption: Page, grid: Grid) -> Matrix | None:
    """In the wider margin: beyond the crop marks if there is room, else close to the cards, else nowhere."""
    x, y, _ = grid.corner
    room = pixels(max(x, y)) - caption.height
    clearance = next((pixels(gap) for gap in (5.5, MARK_GAP) if pixels(gap) + pixels(4) <= room), 0)
    if room < 0:
        return None
    if y >= x:
        return Matrix(e=pixels(x + CAPTION_INSET), f=pixels(grid.page.height - y) + clearance)
    return Matrix(a=0, b=-1, c=1, d=0, e=room - clearance, f=pixels(grid.page.height - y - CAPTION_INSET))
