"""Where in a document's stylesheets something is. WeasyPrint gives a line at best, and never the file."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from ...problems import Place


class Stylesheet(NamedTuple):
    text: str
    url: str
    file: Path | None = None  # none for one that a template has written out

    def line(self, number: int) -> str:
        return next(iter(self.text.split("\n")[number - 1 :]), "")


def place_of_slip(sheets: Sequence[Stylesheet], name: str, line: int, column: int) -> Place | None:
    """Of a declaration that was ignored. If it takes a variable, the slip is where that was last set."""
    for sheet in reversed(sheets):
        before, rest = sheet.line(line)[: column - 1], sheet.line(line)[column - 1 :]
        if sheet.file and rest.lower().startswith(name.lower()):
            return Place(str(sheet.file), line, column)
        if before.rstrip(": ").endswith(name) and (used := re.match(r"[^;}]*?var\(\s*(--[\w-]+)", rest)):
            return _last(sheets, rf"{used[1]}\s*:")
    return None


def place_of_link(sheets: Sequence[Stylesheet], url: str) -> Place | None:
    names = {name := url.rpartition("/")[2], unquote(name)}
    return _last(sheets, rf"""(?<=[/("'])({"|".join(map(re.escape, names))})""") if name else None


def _last(sheets: Sequence[Stylesheet], pattern: str) -> Place | None:
    for sheet in reversed(sheets):
        if sheet.file and (found := list(re.finditer(pattern, sheet.text))):
            above = sheet.text[: found[-1].start()].split("\n")
            return Place(str(sheet.file), len(above), len(above[-1]) + 1)
    return None
