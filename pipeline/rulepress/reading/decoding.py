"""Bytes to text, however the file was saved."""

import codecs
import os
import re
import stat
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..problems import Place, Problems, RulepressError, short_path
from .code_pages import code_pages, guess_told

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SAVE_AS = "Save it as UTF-8, and nothing need be guessed."
_NOT_TEXT = ((b"PK\x03\x04", "a Word, Excel or zip file"), (b"{\\rtf", "rich text (RTF)"), (b"%PDF", "a PDF"))
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# YAML would count these as line ends where an editor does not.
_ODD_BREAKS = re.compile("[\x0c\x85\u2028\u2029]")


class Decoded(NamedTuple):
    """A file's text with plain line ends, and how to save it the way it was."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""
    newline: str = "\n"

    def encode(self, text: str) -> bytes:
        text = text.replace("\n", self.newline)
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:  # new text that the old code page cannot hold
            return text.encode(errors="replace")


def read_bytes(file: Path) -> bytes:
    place = Place(str(file))
    try:
        if not stat.S_ISREG((status := file.stat()).st_mode):
            raise RulepressError(f"{short_path(file)} is not an ordinary file.", place, code="unreadable")
        with file.open("rb") as stream:
            content = stream.read(min(status.st_size, limits.FILE_BYTES) + 1)  # asking for the limit is slow
            content += stream.read(limits.FILE_BYTES) if len(content) > status.st_size else b""
    except (OSError, ValueError) as error:
        raise RulepressError(
            f"This file cannot be read: {getattr(error, 'strerror', error)}.", place, code="unreadable"
        ) from None
    if len(content) > limits.FILE_BYTES:
        raise RulepressError(
            f"This file is over the size limit of {limits.FILE_BYTES:,} bytes. Split it.", place, code="limit"
        )
    return content


def decode(
    content: bytes, file: str, problems: Problems | None = None, encoding: str | None = None, advice: str = _SAVE_AS
) -> Decoded:
    """If the encoding has to be guessed, a warning goes into `problems`. A byte order mark outweighs `encoding`."""
    for start, what in _NOT_TEXT:
        if content.startswith(start):
            raise RulepressError(f"This is {what}. Save it as plain text.", Place(file), code="unreadable")
    mark, encoding = next(((mark, name) for mark, name in _MARKS if content.startswith(mark)), (b"", encoding))
    if not (encoding := encoding or _unicode_form(content)):
        guesses = code_pages(content)
        encoding = next(iter(guesses), "utf-8")
        if guesses and problems is not None:
            problems.append(guess_told(content, guesses, file, advice))
    try:
        text = content[len(mark) :].decode(encoding)
    except UnicodeDecodeError as error:
        place = Place(file, content.count(b"\n", 0, error.start) + 1)
        raise RulepressError(
            f"This file is damaged, or its encoding is not {encoding}. Save it as UTF-8.", place, "unreadable"
        ) from None
    newline = "\r\n" if "\r\n" in text else "\n"
    text = _ODD_BREAKS.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n")).removesuffix("\x1a")
    if found := _CONTROL.search(text):
        index = found.start()
        place = Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
        raise RulepressError(
            f"There is an invisible control character here (U+{ord(found[0]):04X}). Delete it.",
            place,
            code="unreadable",
        )
    return Decoded(text, encoding, mark, newline)


def _unicode_form(content: bytes) -> str | None:
    head = content[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(head) / 4:
            return encoding
    try:
        content.decode()
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _lines_from(place: Place) -> list[str]:
    # Whatever we read has its real path. A place at a link is that of a file that was refused.
    if os.path.realpath(place.file) != os.path.abspath(place.file):  # noqa: PTH100
        return []
    try:
        return decode(read_bytes(Path(place.file)), place.file).text.split("\n")[place.line - 1 :]
    except RulepressError:
        return []


def source_line(place: Place) -> str | None:
    """The line that a problem points at, if its file can be read."""
    return next(iter(_lines_from(place)), None)


def pinpoint(place: Place | None, value: str, offset: int) -> Place | None:
    """The place of one character of a value, which may be quoted or folded over several lines."""
    wanted = "".join(value[: offset + 1].split())
    if place is None or not wanted:
        return place
    found = 0
    for number, line in enumerate(_lines_from(place)[: value.count(" ") + value.count("\n") + 2]):
        for column in range(0 if number else place.column - 1, len(line)):
            found += line[column] == wanted[found]
            if found == len(wanted):
                return Place(place.file, place.line + number, column + 1)
    return place
