"""A problem is a place and a message. Stages collect them, so that one run reports all."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """Where something was written. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{short_path(self.file)}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """Something wrong, in an editor's words. A value given on the command line has no place."""

    message: str
    place: Place | None = None
    severity: Severity = "error"
    rule: str | None = None  # the id under which a GM can waive it

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message}" if self.place else f"{self.severity}: {self.message}"

    def as_json(self) -> dict[str, Any]:
        file, line, column = (short_path(self.place.file), *self.place[1:]) if self.place else (None, None, None)
        return {"severity": self.severity, "file": file, "line": line, "column": column, "message": self.message}


class RulepressError(Exception):
    """The only exception that Rulepress raises on purpose. It carries every problem that was found."""

    def __init__(self, problems: str | Iterable[Problem], place: Place | None = None) -> None:
        self.problems = [Problem(problems, place)] if isinstance(problems, str) else list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, place: Place | None) -> list[Problem]:
        """The problems, with this place for those that have none."""
        return [Problem(each.message, each.place or place, each.severity, each.rule) for each in self.problems]


class Problems(list[Problem]):
    """The problems found so far."""

    def error(self, message: str, place: Place | None, rule: str | None = None) -> None:
        self.append(Problem(message, place, "error", rule))

    def warn(self, message: str, place: Place | None, rule: str | None = None) -> None:
        self.append(Problem(message, place, "warning", rule))

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self)

    def in_order(self) -> "Problems":
        """Each problem once, by file and line."""
        return Problems(sorted(dict.fromkeys(self), key=lambda problem: problem.place or Place("")))

    def raise_errors(self) -> None:
        if self.has_errors:
            raise RulepressError(self.in_order())


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib

    matches = difflib.get_close_matches(word[:100], sorted(set(known)), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to end a message with: the near name, or else the names when they are few."""
    names = list(dict.fromkeys(known))
    if near := nearest(word, names):
        return f" Did you mean '{near}'?"
    return f" It can be {listed(names, 'or')}." if 0 < len(names) <= 12 else ""


def listed(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def short_path(file: str | Path) -> str:
    """A path as the user would type it from where they stand."""
    try:
        relative = os.path.relpath(file)
    except (ValueError, OSError):  # another drive, or a working folder that is gone
        return str(file)
    climbs = Path(relative).parts.count("..")
    return str(file) if climbs >= min(3, max(len(Path.cwd().parents), 1)) else relative
