"""The steps from a document's HTML to a PDF, or to pictures."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import Document, Page

from ...filenames import FileNames
from ...problems import Place, Problems, RulepressError
from ..access import Access
from ..imposition import Grid
from ..jobs import Job
from ..worker_main import tell
from .balancing import balance_flows
from .booklet import Booklet
from .fetching import Fetcher
from .fitting import Deck, Fitter, check_count, copies_of
from .forms import FormPage, add_fields
from .html_reading import keep_patterns
from .imposed_pages import CardSide, alone, impose, pixels, run_of
from .line_breaks import mend_line_breaks
from .listening import listening
from .pictures import page_pictures, sheet_pictures
from .proofing import Proof, proofread
from .rare_styles import style_marks_when_asked
from .spare import without_spare_page
from .stamps import stamp_icons
from .stylesheets import our_fonts
from .typesetter import Typesetter
from .wide_tables import stack_wide_tables
from .workarounds import cut_at_new_pages, number_lists


def prepare() -> None:
    """What a worker can do while it waits for its first document."""
    our_fonts()


class Typeset(NamedTuple):
    files: dict[str, bytes]  # `.pdf`, or each picture's name
    proof: Proof
    own_fonts: list[bytes]
    problems: Problems
    anchors: dict[str, int]  # the page that each is on


class Setting:
    """One document, from its HTML on."""

    def __init__(self, html: str, base_url: str, access: Access, job: Job) -> None:
        keep_patterns()
        mend_line_breaks()
        stamp_icons()
        style_marks_when_asked()
        self.job, self.problems = job, Problems()
        self.fetcher = Fetcher(access, self.problems)
        with self.listening():
            self.typesetter = Typesetter(html, base_url, self.fetcher)
        number_lists(self.typesetter.body)
        self.owners = _owners(self.typesetter.body, job)

    def listening(self) -> AbstractContextManager[None]:
        return listening(self.fetcher, self.tell, counts_pages=not self.job.card_size)

    def tell(self, step: str) -> None:
        tell(f"{self.job.title}, {step}")

    def whole(self) -> Typeset:
        typesetter, job = self.typesetter, self.job
        with self.listening():
            pages = [] if job.card_size else _laid_out(typesetter)
            anchors = {name: number for number, page in reversed([*enumerate(pages, 1)]) for name in page.anchors}
            files, proof = _deck(typesetter, job, self.tell) if job.card_size else _pages(typesetter, pages, job)
        return self.result(files, proof, anchors)

    def result(self, files: dict[str, bytes], proof: Proof, anchors: dict[str, int]) -> Typeset:
        job, problems = self.job, self.problems
        for name, (place, text) in _by_owner(self.typesetter.dropped | proof.lost, self.owners, job).items():
            advice = "Shorten it, or choose a larger card." if job.card_size else "Shorten it, or give it more room."
            problems.error(f"Text{name} does not fit, and would not be printed whole: '{text[:60]}'. {advice}", place)
        problems.raise_errors()
        return Typeset(files, proof, self.fetcher.own_fonts, problems, anchors)


class DeckShare:
    """One of several runs of a deck's cards. It prints the sheets that start among them."""

    def __init__(self, setting: Setting, number: int, shares: int) -> None:
        self.setting = setting
        with setting.listening():
            self.fitter = Fitter(setting.typesetter, with_backs=setting.job.settings.backs != "none", tell=setting.tell)
            fronts = [each for each in self.fitter.fronts if copies_of(each)]
            start, end = (len(fronts) * each // shares for each in (number, number + 1))
            self.deck, self.later = self.fitter.deck(fronts[start:end]), fronts[end:]

    def printed(self, before: int) -> Typeset:
        """`before` is how many leaves the earlier shares have."""
        job, own = self.setting.job, self.deck.leaves
        check_count(before + own)
        grid = Grid.fit(job.page_size, job.settings)
        first, end = -before % grid.slots, own + -(before + own) % grid.slots
        with self.setting.listening():
            deck = replace(self.deck, cards=self.deck.cards + self.fitter.deck(self.later[: end - own]).cards)
            pages = [page for _, page in _all_sides(deck, job)]
            sheets = list(impose(deck, grid, slice(first, end)))
            files = _pdf(self.setting.typesetter, job, sheets) if sheets else {}
        return self.setting.result(files, proofread(pages), {})


def _owners(body: Element, job: Job) -> dict[Element, tuple[str, Place | None]]:
    """For each element, the name and the place of the entry or the card that it is a part of."""
    found: dict[Element, tuple[str, Place | None]] = {}
    for element in body.iter():  # outer ones first, so that inner ones take their parts back
        marks = [element.get("data-id"), element.get("id"), *(each.get("id") for each in element[:1])]
        kind, _, name = next((each for each in marks if each and "." in each), "").partition(".")
        entry = job.ruleset.entries.get(kind, {}).get(name)
        if title := element.get("data-name") or (entry is not None and job.ruleset.name_of(kind, name)):
            found |= dict.fromkeys(element.iter(), (title, entry.place if entry is not None else None))
    return found


def _by_owner(
    lost: dict[Element, str], owners: dict[Element, tuple[str, Place | None]], job: Job
) -> dict[str, tuple[Place | None, str]]:
    found: dict[str, tuple[Place | None, str]] = {}
    for element, text in lost.items():
        name, place = owners.get(element, (job.record.label if job.record else "", None))
        found.setdefault(f" of '{name}'" if name else "", (place, text))
    return found


def _laid_out(typesetter: Typesetter) -> list[Page]:
    body = typesetter.body
    balance_flows()
    pages = typesetter.lay_out(list(body) if cut_at_new_pages(body) else None)
    if stack_wide_tables(pages):
        pages.clear()  # a long book is not held twice
        pages = typesetter.lay_out(list(body))
    return without_spare_page(typesetter, pages)


def _pages(typesetter: Typesetter, pages: list[Page], job: Job) -> tuple[dict[str, bytes], Proof]:
    settings = job.settings
    proof, bleed = proofread(pages), pixels(settings.bleed_width)
    for page in pages if bleed else ():  # a template need not extend ours
        page.bleed = dict.fromkeys(page.bleed, bleed)
    if settings.format == "png":
        pictures = page_pictures(typesetter.write(pages), settings.dpi)
        return {f"page-{number}.png": picture for number, picture in enumerate(pictures, 1)}, proof
    if job.folds:
        booklet = Booklet(pages, job.page_size, bleed)
        return _pdf(typesetter, job, booklet.sides, lambda _, pdf: booklet.add_bookmarks(pdf)), proof
    if settings.fillable:
        return _pdf(typesetter, job, [FormPage(page) for page in pages], add_fields), proof
    return _pdf(typesetter, job, pages), proof


def _deck(typesetter: Typesetter, job: Job, tell: Callable[[str], object]) -> tuple[dict[str, bytes], Proof]:
    settings, size, bleed = job.settings, job.page_size, pixels(job.settings.bleed_width)
    fitter = Fitter(typesetter, with_backs=settings.backs != "none" or settings.format == "tts", tell=tell)
    if not (named := _all_sides(deck := fitter.deck(fitter.fronts), job)):
        return {}, proofread([])
    pages = [page for _, page in named]
    if settings.format != "pdf":
        pdf = typesetter.write([alone(CardSide(page, True), size, bleed, page) for page in pages])
        files = _card_sheets(pdf, deck, pages, job) if settings.format == "tts" else _card_pictures(pdf, named, job)
    elif settings.bleed is None:
        files = _pdf(typesetter, job, list(impose(deck, Grid.fit(size, settings))))
    else:
        sides = [side for leaf in run_of(deck) for side in (leaf if settings.duplex else leaf[:1])]
        files = _pdf(typesetter, job, [alone(side, size, bleed, pages[0]) for side in sides])
    return files, proofread(pages)


def _all_sides(deck: Deck, job: Job) -> list[tuple[str, Page]]:
    named = list(_own_sides(deck))
    named += deck.backs.items() if named else ()
    if any(abs(page.width * 25.4 / 96 - job.page_size.width) > 0.1 for _, page in named):
        raise RulepressError('A deck\'s template must start with {% extends "deck.html" %}, which sizes the cards.')
    return named


def _own_sides(deck: Deck) -> Iterator[tuple[str, Page]]:
    """Each front, and each back that a card's text continues on, with a name for its picture."""
    shared = {None, *deck.backs.values()}
    for card in (each for each in deck.cards if each.copies):
        for number, (front, back) in enumerate(card.leaves, 1):
            name = card.name + (f"-{number}" if len(card.leaves) > 1 else "")
            yield name, front
            if back not in shared:
                yield f"{name}-back", back


def _card_pictures(pdf: bytes, named: list[tuple[str, Page]], job: Job) -> dict[str, bytes]:
    names = FileNames()
    files = [names.take(Path(), name, ".png").name for name, _ in named]
    return dict(zip(files, page_pictures(pdf, job.settings.dpi), strict=True))


def _card_sheets(pdf: bytes, deck: Deck, pages: list[Page], job: Job) -> dict[str, bytes]:
    numbers = {page: number for number, page in enumerate(pages)}
    leaves = [(numbers[front.page], numbers.get(back.page)) for front, back in run_of(deck)]
    # Among several backs, none can stand for every card.
    hidden = numbers[next(iter(deck.backs.values()))] if len(deck.backs) == 1 else None
    return sheet_pictures(pdf, leaves, hidden, job.page_size, job.settings.dpi)


def _pdf(
    typesetter: Typesetter, job: Job, pages: Sequence[Page], finisher: Callable[[Document, Any], None] | None = None
) -> dict[str, bytes]:
    def finish(document: Document, pdf: Any) -> None:
        for number in pdf.pages["Kids"][::3]:  # WeasyPrint ends the bleed box at 10 pt, whatever the bleed
            pdf.objects[number]["BleedBox"] = pdf.objects[number]["MediaBox"]
        if finisher:
            finisher(document, pdf)

    return {".pdf": typesetter.write(pages, finish, job.edge)}
