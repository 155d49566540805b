"""The steps from a document's HTML to a PDF, or to a picture of each page."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from ...filenames import FileNames
from ...problems import Problems, RulepressError
from ..access import Access
from ..imposition import Grid
from ..paper import Size
from ..settings import PrintSettings
from .fitting import fit_deck
from .forms import FormPage, add_fields
from .imposed_pages import impose
from .proofing import Proof, proofread
from .typesetter import Fetcher, Typesetter, listening


class Typeset(NamedTuple):
    files: dict[str, bytes]  # `.pdf`, or each picture's name
    proof: Proof
    own_fonts: list[bytes]
    problems: Problems


def typeset(html: str, base_url: str, access: Access, settings: PrintSettings, card: Size | None) -> Typeset:
    """With a card's size, the document is a deck of cards."""
    problems = Problems()
    fetcher = Fetcher(access, problems)
    with listening(problems):
        typesetter = Typesetter(html, base_url, fetcher)
        if card:
            files, proof = _deck(typesetter, settings, card)
        else:
            files, proof = _pages(typesetter, settings)
    if lost := list(typesetter.dropped.values()):
        problems.warn(f"Text runs off the page and is not printed whole: '{lost[0][:60]}'.", None)
    problems.raise_errors()
    return Typeset(files, proof, fetcher.own_fonts, problems)


def _pages(typesetter: Typesetter, settings: PrintSettings) -> tuple[dict[str, bytes], Proof]:
    pages = typesetter.lay_out()
    proof = proofread(pages)
    if settings.format == "png":
        pictures = _pictures(typesetter.write(pages), settings.dpi)
        return {f"page-{number}.png": picture for number, picture in enumerate(pictures, 1)}, proof
    if settings.fillable:
        return {".pdf": typesetter.write([FormPage(page) for page in pages], add_fields)}, proof
    return {".pdf": typesetter.write(pages)}, proof


def _deck(typesetter: Typesetter, settings: PrintSettings, size: Size) -> tuple[dict[str, bytes], Proof]:
    deck = fit_deck(typesetter, with_backs=settings.backs != "none")
    named = [
        (card.name + (f"-{number}" if len(card.faces) > 1 else ""), face)
        for card in deck.cards
        for number, face in enumerate(card.faces, 1)
        if card.copies
    ]
    if not named:
        return {}, proofread([])
    named += deck.backs.items()
    pages = [page for _, page in named]
    if any(abs(page.width * 25.4 / 96 - size.width) > 0.1 for page in pages):
        raise RulepressError('A deck\'s template must start with {% extends "deck.html" %}, which sizes the cards.')
    if settings.format == "png":
        pictures = _pictures(typesetter.write(pages), settings.dpi)
        names = FileNames()
        files = [names.take(Path(), name, ".png").name for name, _ in named]
        return dict(zip(files, pictures, strict=True)), proofread(pages)
    sheets = list(impose(deck, Grid.fit(size, settings)))
    return {".pdf": typesetter.write(sheets, backs=settings.backs)}, proofread(pages)


def _pictures(pdf: bytes, dpi: int) -> Iterator[bytes]:
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            page.render(scale=dpi / 72).to_pil().save(picture := io.BytesIO(), "PNG", dpi=(dpi, dpi))
            yield picture.getvalue()
