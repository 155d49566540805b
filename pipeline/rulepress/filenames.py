"""File names that are safe on every system, and that mean nothing else to Rulepress."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from .ids import to_id
from .problems import RulepressError

MANIFEST = "ruleset"  # a YAML file of this name makes its folder a ruleset
RECORD = "written-against.json"  # in a fork: what it inherited when it was written
YAML_SUFFIXES = (".yaml", ".yml")
HANDOUT_SUFFIXES = (".md", ".markdown")

_LONGEST_ID = 80  # letters
_LONGEST_SLUG = 60
_MOST_BYTES = 240  # systems allow 255, with the ending
_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{number}" for port in ("com", "lpt") for number in range(10))}


def is_manifest(file: Path) -> bool:
    return file.stem.lower() == MANIFEST and file.suffix.lower() in YAML_SUFFIXES


def _fault(file: Path) -> str | None:
    if file.name.partition(".")[0].strip().lower() in _DEVICES:
        return "Windows keeps it for a device"
    return "it would make its folder a ruleset" if is_manifest(file) else None


def checked_name(file: Path) -> Path:
    """A file that the user named, unless that name would do harm."""
    if fault := _fault(file):
        raise RulepressError(f"'{file.name}' cannot name this file, since {fault}. Choose another.")
    return file


def file_id(name: str) -> str:
    """The id for a name, if it can also be the name of a file."""
    if not (made := to_id(name)):
        raise RulepressError(f"'{name}' cannot be an id: it has no letter or digit.")
    if len(made) > _LONGEST_ID or len(made.encode()) > _MOST_BYTES:
        raise RulepressError(f"'{name[:_LONGEST_ID]}' cannot name a file, since it is over {_LONGEST_ID} letters long.")
    if fault := _fault(Path(f"{made}.yaml")):
        raise RulepressError(f"'{name}' cannot name a file, since {fault}. Choose another.")
    return made


def slug(text: str, suffix: str = "") -> str:
    """A name of our own making, from any text."""
    word = to_id(text).replace("_", "-")[:_LONGEST_SLUG].strip("-")
    try:
        os.fsencode(word)
    except UnicodeError:  # a locale that lacks these letters
        word = word.encode("ascii", "ignore").decode().strip("-")
    return f"{word}-file" if _fault(Path(word + suffix)) else word or "unnamed"


def free_name(folder: Path, stem: str, ending: str, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """The first of `ash.yaml`, `ash-2.yaml` and so on that is not taken."""
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(path for path in paths if not is_taken(path))


class FileNames:
    """Hands out each name once."""

    def __init__(self) -> None:
        self._taken: set[Path] = set()

    def take(self, folder: Path, text: str, ending: str = "") -> Path:
        self._taken.add(path := free_name(folder, slug(text), ending, self._taken.__contains__))
        return path
