"""What to print, and on what."""

from dataclasses import dataclass
from fractions import Fraction

from .. import limits
from ..problems import Problems, RulepressError, suggest
from . import paper

FORMATS = ("pdf", "png", "html")
BACKS = ("none", "long-edge", "short-edge", "fold")
DPI = range(36, 601)
LARGEST_OFFSET = 10


@dataclass(frozen=True)
class PrintSettings:
    """How a build prints. A setting that makes no sense raises `RulepressError` at once."""

    paper: str = "a4"
    format: str = "pdf"
    only: tuple[str, ...] = ()  # documents; none means the usual ones for each target
    kinds: tuple[str, ...] = ()  # kinds, ids and tags pick the cards
    ids: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    copies: int | None = None  # of each card, in place of the document's own number
    card_size: str | None = None  # in place of the document's own size
    backs: str = "none"
    offset: str = "0,0"  # moves the backs right and down
    margin: str = "5mm"  # the edge of a page of cards that the printer cannot reach
    gap: str = "0mm"  # between cards
    crop_marks: bool = True
    ink_saving: bool = False
    fillable: bool = False
    gm: bool = False  # the GM's copies, with what is for the GM alone
    dpi: int = 200
    cache: bool = True

    def __post_init__(self) -> None:
        problems = Problems()
        for name, known in (("paper", tuple(paper.PAPERS)), ("format", FORMATS), ("backs", BACKS)):
            word = str(getattr(self, name)).strip().lower().replace("_", "-").replace(" ", "-")
            object.__setattr__(self, name, word)
            if word not in known:
                problems.error(f"'{word}' is not a choice of {name}.{suggest(word, known)}", None)
        for name in ("only", "kinds", "ids", "tags"):
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, str) else tuple(given))
        if self.copies is not None and not 1 <= self.copies <= limits.COPIES:
            problems.error(f"Copies must be from 1 to the limit of {limits.COPIES:,}, not {self.copies}.", None)
        if self.dpi not in DPI:
            problems.error(f"Dots per inch must be from {DPI[0]} to {DPI[-1]}, not {self.dpi}.", None)
        if self.fillable and self.format != "pdf":
            problems.error(f"Only a PDF can be fillable, not {self.format.upper()}.", None)
        try:
            self._check_lengths()
        except RulepressError as error:
            problems.extend(error.problems)
        problems.raise_errors()

    def _check_lengths(self) -> None:
        if self.card_size is not None:
            paper.card_size(self.card_size)
        if min(paper.length(self.margin), paper.length(self.gap)) < 0:
            raise RulepressError("A margin or a gap cannot be less than 0.")
        if max(map(abs, self.shift)) > LARGEST_OFFSET:
            raise RulepressError(f"An offset can be {LARGEST_OFFSET} mm at most, each way.")

    @property
    def shift(self) -> tuple[Fraction, Fraction]:
        return paper.shift(self.offset)

    @property
    def duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def picks_cards(self) -> bool:
        return bool(self.kinds or self.ids or self.tags)
