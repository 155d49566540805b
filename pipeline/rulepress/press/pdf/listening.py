"""Passes on what WeasyPrint only logs: that something is missing from the page, and how far it has come."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from weasyprint import CSS

from ...problems import Problems
from ..access import Access
from .fetching import Fetcher
from .style_places import place_of_slip
from .stylesheets import forget_styles


class _Listener(logging.Handler):
    def __init__(self, fetcher: Fetcher, tell: Callable[[str], object], counts_pages: bool) -> None:
        super().__init__()
        self.problems, self.fetcher, self.tell = fetcher.problems, fetcher, tell
        self.counts_pages = counts_pages

    def emit(self, record: logging.LogRecord) -> None:
        start, parts = str(record.msg), record.args if isinstance(record.args, tuple) else ()
        if start.startswith("Step 5 - Creating layout - Page") and self.counts_pages:
            self.tell(f"page {parts[0]}")
        elif start.startswith("Step 6"):
            self.tell("writing")
        elif record.levelno >= logging.WARNING and parts and not self.problems.errors:
            self.complain(start, [str(each) for each in parts], record.getMessage())

    def complain(self, start: str, parts: list[str], message: str) -> None:
        subject = parts[0][:200]
        if start.startswith(("Failed to load image", "Failed to render SVG")):
            self.problems.error(f"'{subject.rpartition('/')[2]}' is not a picture that can be printed.", None)
        elif start.startswith("Font-face"):
            self.problems.error(f"The font '{subject}' could not be loaded: its file is not a font.", None)
        elif start.startswith("Ignored `"):
            is_placed = start.startswith(("Ignored `%s:%s` at %d:%d", "Ignored `%s: %s` at %d:%d"))
            place = place_of_slip(self.fetcher.stylesheets, subject, *map(int, parts[2:4])) if is_placed else None
            words = re.sub(r"\s*` at \d+:\d+,", "`:", message, count=1) if place else message
            self.problems.warn(f"A stylesheet has a slip. {words}", place)


@contextmanager
def listening(fetcher: Fetcher, tell: Callable[[str], object] = str, *, counts_pages: bool = True) -> Iterator[None]:
    logger, listener = logging.getLogger("weasyprint"), _Listener(fetcher, tell, counts_pages)
    logger.getChild("progress").setLevel(logging.INFO)
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)
        if fetcher.problems:  # a stylesheet tells of each slip only once
            forget_styles()


def slips_in(file: Path, access: Access) -> Problems:
    """Those that show without a page to apply it to."""
    fetcher = Fetcher(access, Problems())
    fetcher.stylesheets.append(sheet := fetcher.stylesheet(file.as_uri()))
    with listening(fetcher):
        CSS(string=sheet.text, base_url=sheet.url, url_fetcher=fetcher)
    return fetcher.problems
