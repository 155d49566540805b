"""File names that are safe on every system, whatever an id or a character's name holds."""

import os
from itertools import count
from pathlib import Path

from .ids import to_id

LONGEST = 60
# Windows keeps these for devices.
_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{number}" for port in ("com", "lpt") for number in range(10))}


def slug(text: str) -> str:
    word = to_id(text).replace("_", "-")[:LONGEST].strip("-")
    try:
        os.fsencode(word)
    except UnicodeError:  # a locale that lacks these letters
        word = word.encode("ascii", "ignore").decode().strip("-")
    return f"{word}-file" if word in _DEVICES else word or "unnamed"


class FileNames:
    """Hands out each name once."""

    def __init__(self) -> None:
        self._taken: set[Path] = set()

    def take(self, folder: Path, text: str, ending: str = "") -> Path:
        paths = (folder / f"{slug(text)}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
        path = next(path for path in paths if path not in self._taken)
        self._taken.add(path)
        return path
