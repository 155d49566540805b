"""Which old code page a file was saved in. That can only be guessed, so the guess is always told."""

import codecs
import re
from itertools import pairwise, starmap

from ..problems import Place, Problem

_USUAL = "cp1252"
_CODE_PAGES = (
    *(f"cp{number}" for number in range(1250, 1259)),
    *("mac_roman", "mac_cyrillic", "koi8_r", "cp866", "cp850", "cp874", "cp932", "gb18030", "cp949", "big5"),
)
_CLEARLY = 1.5  # times as likely as the usual one
_WORD = re.compile(rb"[\w\x80-\xff]+")


def code_pages(content: bytes) -> list[str]:
    """Those that can read it, the likeliest first."""
    import chardet

    # The words that need a code page are the evidence. Keys and English around them would drown it.
    sample = b" ".join(word for word in _WORD.findall(content) if not word.isascii())[:20_000]
    found = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_CODE_PAGES)
    scores = {codecs.lookup(each["encoding"]).name: each["confidence"] for each in found if each["encoding"]}
    scores[_USUAL] = _CLEARLY * scores.get(_USUAL, 0)
    texts = {name: text for name in scores if (text := _read_as(content, name)) is not None}
    return sorted(texts, key=lambda name: (_looks_misread(texts[name]), -scores[name]))


def _read_as(content: bytes, code_page: str) -> str | None:
    try:
        return content.decode(code_page)
    except UnicodeDecodeError:
        return None


def _looks_misread(text: str) -> bool:
    """A wrong guess gives words such as `CafŽ` and `Zoы`, and pieces of boxes."""

    def is_odd(one: str, other: str) -> bool:
        mixes = one.isalpha() and other.isalpha() and (one < "\u0250") != (other < "\u0250")
        return mixes or (one.islower() and other.isupper() and not other.isascii()) or "\u2500" <= other <= "\u259f"

    words = [f" {word}" for word in text[:100_000].split() if not word.isascii()]
    return 4 * sum(any(starmap(is_odd, pairwise(word))) for word in words) >= len(words)


def guess_told(content: bytes, guesses: list[str], file: str, advice: str) -> Problem:
    """It quotes a word as it was read, and as the next guess would read it."""
    word = max(
        (each for each in _WORD.finditer(content) if not each[0].isascii()), key=lambda each: min(len(each[0]), 8)
    )
    readings: dict[str, str] = {}
    for name in guesses[:2]:
        readings.setdefault(word[0].decode(name, "replace")[:40], name)
    (first, name), *others = readings.items()
    rival = "".join(f" In {other} it would be '{text}'." for text, other in others)
    message = f"This file is not UTF-8, so it was read as {name}, which gives '{first}'.{rival} {advice}"
    return Problem(message, Place(file, content.count(b"\n", 0, word.start()) + 1), "warning", code="guessed")
