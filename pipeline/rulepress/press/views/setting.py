"""Sorts a chapter's parts into runs: those that flow in two columns, and those that take the page's width."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from markupsafe import Markup

from ...formula import shown
from ..templating import View
from .entries import EntryView, Page
from .handouts import PagePart
from .listings import LONG_LIST, is_featured
from .rules import TableView

_GUTTER, _NARROWEST, _LETTER = 7, 140, 1.5  # millimetres. A page that is narrower has one column.
# In characters:
_ROW = 55  # what a table's row or a heading counts as
_PICTURE = 700  # and a picture or a story
_BRIEF = 260  # too little to share between two columns
_LONGEST_PAIR = 2300  # half of a pair, which never breaks across pages


class Stretch(View):
    """One run of parts. With `is_wide`, an entry's box or story stands beside it."""

    def __init__(self, parts: list[PagePart], length: int, *, is_wide: bool) -> None:
        self.parts, self.length, self.is_wide = parts, length, is_wide


class Setter:
    def __init__(self, width: float, story: Callable[[Page], Any]) -> None:
        self._width, self._column, self._story = width, (width - _GUTTER) / 2, story

    def runs(self, parts: Sequence[PagePart]) -> list[Stretch]:
        lengths = [self._length(each) for each in parts]
        wide = [self._is_wide(each, length) for each, length in zip(parts, lengths, strict=True)]
        # Featured entries that stand together are set alike: beside their boxes, if they have words enough.
        for are_featured, group in groupby(range(len(parts)), lambda at: is_featured(parts[at].content)):
            words = {at: _words(parts[at].content) for at in group} if are_featured else {}
            for at, own in words.items():
                wide[at] = (len(words) == 1 or sum(words.values()) > _BRIEF * len(words)) and own < _LONGEST_PAIR
                wide[at] |= self._width < _NARROWEST
        # A heading and a few words of introduction go with what they introduce.
        lead_in = 0
        for at in reversed(range(len(parts) - 1)):
            lead_in = 0 if wide[at] else lead_in + lengths[at] * (parts[at].sort != "heading")
            starts_section = parts[at + 1].sort == "heading" and parts[at].sort != "heading"
            if wide[at + 1] and parts[at].sort in ("heading", "text", "lead") and not starts_section:
                wide[at] = wide[at] or lead_in <= _BRIEF or parts[at].sort == "heading"
        # Where the page changes between one column and two, a heading in a column would seem to head too little.
        if any(is_wide and part.sort == "entry" for part, is_wide in zip(parts, wide, strict=True)):
            wide = [is_wide or _is_main_heading(part) for part, is_wide in zip(parts, wide, strict=True)]
        runs = []
        for is_wide, group in groupby(range(len(parts)), wide.__getitem__):
            places = list(group)
            length = sum(lengths[at] for at in places)
            is_aside = any(wide) and length <= 2 * _BRIEF and all(_is_words(parts[at]) for at in places)
            # A table does not break, so alone between wide parts it would leave a column empty.
            is_lone = any(wide) and len(places) == 1 and _is_short_table(parts[places[0]])
            runs.append(Stretch([parts[at] for at in places], length, is_wide=is_wide or is_aside or is_lone))
        return runs

    def _is_wide(self, part: PagePart, length: int) -> bool:
        content = part.content
        if self._width < _NARROWEST or part.sort == "page":
            return True
        if part.sort == "list":
            return (
                bool(part._section and part._section.sort == "list")
                or not content._fits(self._column)
                or len(content.rows) < LONG_LIST
            )
        if part.sort == "odds":
            return not content.as_chart and len(content.headings) > 7
        if isinstance(content, TableView):
            return _least_width(content) > self._column
        if part.sort != "entry" or length > 2 * _LONGEST_PAIR:
            return False
        return bool((story := self._story(content)) and story.is_story)

    def _length(self, part: PagePart) -> int:
        """Roughly how much room it takes, in characters."""
        content = part.content
        if part.sort == "text":
            html = Markup(content)
            return len(html.striptags()) + _PICTURE * html.count("<img") + _ROW * html.count("<tr")
        if part.sort == "list":
            return sum(2 * _ROW + each.length for each in content.rows)
        if isinstance(content, Page):
            data, story = content._data, self._story(content)
            texts = [
                data.get("summary", ""),
                data.get("text", ""),
                *(each["text"] for each in data.get("how", {}).values()),
            ]
            lines = len(content.rows) if isinstance(content, TableView) else len(content.statements)
            return sum(map(len, texts)) + _ROW * (2 + lines) + _PICTURE * (is_featured(content) or bool(story))
        return _ROW * (2 if part.sort == "heading" else 10)


def _is_main_heading(part: PagePart) -> bool:
    return bool(part.sort == "heading" and part.content.level == 2)


def _is_short_table(part: PagePart) -> bool:
    return isinstance(part.content, TableView) and len(part.content.rows) < LONG_LIST


def _is_words(part: PagePart) -> bool:
    """Whether it has no box, table or example, and so reads as well across the page."""
    if not isinstance(part.content, EntryView):
        return part.sort in ("heading", "text")
    return not (part.content.statements or is_featured(part.content) or "examples" in part.content._data)


def _words(page: Page) -> int:
    return len(page._data.get("text", "")) + sum(
        len(each.get("text", "")) for each in page._data.get("abilities", {}).values()
    )


def _least_width(table: TableView) -> float:
    """With long cells on a few lines each."""
    rows: Any = table.rows
    columns: Any = table.columns
    cells = (
        [shown(getattr(row[column.id], "name", row[column.id])) for row in rows] + column.name.split()
        for column in columns
    )
    return sum(min(max(map(len, each), default=0), 24) * _LETTER + 2.4 for each in cells)
