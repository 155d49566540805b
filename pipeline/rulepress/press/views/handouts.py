"""A handout or a chapter as the parts that its template prints."""

import re
from collections.abc import Iterator
from typing import Any

from ...formula import Formula
from ...problems import RulepressError
from ...record import Record
from ..chapters import unless_outdated
from ..handouts import Handout, Section
from ..prose import links_in, markdown
from ..templating import View
from .audience import Audience
from .listings import Listing, is_short
from .outline import Piece, pieces_of
from .plain import Plain
from .rolls import odds_view
from .teaching import story_of

_MARGINS = 60  # millimetres
_FEWEST_ROWS = 3  # beside entries that are rich
_MOST_ALIKE = 12  # so few that a chapter names together print in one way, and so keep their order
# What is left out as one, if a fork has outdated a formula in it: a paragraph, a list's item or a table's row.
_BLOCK_START = re.compile(r"\s*(?:$|[|#]|[-*+] |\d+[.)] )")


class PagePart(View):
    def __init__(self, sort: str, content: Any, section: Section | None) -> None:
        self.sort, self.content, self._section = sort, content, section
        self.gm_only = bool(section and section.gm_only)


def handout_view(handout: Handout, audience: Audience, page_width: float) -> View:
    maker = PartMaker(audience, page_width - _MARGINS, handout)
    parts = [part for each in handout.sections for piece in pieces_of(each, audience) for part in maker.parts(piece)]
    return Plain(title=handout.title, parts=parts, has_heading=handout.has_heading)


class PartMaker:
    """`width` is that of the text on the page, in millimetres."""

    def __init__(self, audience: Audience, width: float, file: Handout | None) -> None:
        self._audience, self._width, self._path = audience, width, file.path if file else None
        self._links = links_in("\n\n".join(each.text for each in file.sections if each.sort == "text")) if file else {}

    def parts(self, piece: Piece) -> list[PagePart]:
        try:
            return [PagePart(sort, content, piece.section) for sort, content in self._contents(piece)]
        except RulepressError as error:
            raise RulepressError(error.at(piece.section and piece.section.place)) from None

    def _contents(self, piece: Piece) -> Iterator[tuple[str, Any]]:
        sort, pages, section, example = piece
        if section and sort == "text":
            yield sort, markdown("".join(self._filled(section)), self._path, first_heading=1, links=self._links)
        elif section and sort in ("odds", "chart"):
            with unless_outdated(self._audience.ruleset, section.place):
                yield from self._odds(section)
        elif sort == "page":
            yield sort, None
        elif example:
            yield from (("story", each) for each in [story_of(example, self._audience)] if each)
        elif sort in ("entries", "list"):
            short = [each for each in pages if sort == "list" or is_short(each)]
            fewest = 1 if all(each.kind == "value" for each in pages) else 2 if short == list(pages) else _FEWEST_ROWS
            if sort == "entries" and len(short) < max(fewest, len(pages) / 5):
                short = []
            if sort == "entries" and section and len(short) < len(pages) <= _MOST_ALIKE:
                short = []
            listed = {each.anchor for each in short}
            yield from (("entry", each) for each in pages if each.anchor not in listed)
            yield from [("list", Listing(short, self._width))] if short else []
        else:
            yield from ((sort, each) for each in pages)

    def _filled(self, section: Section) -> Iterator[str]:
        ruleset, blocks = self._audience.ruleset, list[list[Formula]]()
        for number, line in enumerate(section.text.split("\n"), section.place.line):
            if not blocks or _BLOCK_START.match(line) or not blocks[-1][-1].text.strip():
                blocks.append([])
            blocks[-1].append(Formula(line, section.place._replace(line=number)))
        for block in blocks:
            with unless_outdated(ruleset, section.place):
                yield "".join(f"{line.filled(Record.blank(ruleset).scope)}\n" for line in block)

    def _odds(self, section: Section) -> Iterator[tuple[str, Any]]:
        question, _, outputs = section.text.partition("--of")
        words = question.split()
        procedure = " ".join(word for word in words if "=" not in word)
        inputs = dict(word.split("=", 1) for word in words if "=" in word)
        if self._audience.may_see("procedure", self._audience.ruleset.find("procedure", procedure) or ""):
            odds = odds_view(self._audience, procedure, outputs.replace(",", " ").split(), **inputs)
            yield "odds", odds.titled(odds._odds.heading, odds.given(inputs), as_chart=section.sort == "chart")
