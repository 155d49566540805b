"""A problem is a place and a message. Stages collect them, so that one run reports all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from .ids import to_id
from .typos import likeliest

_LIKELY = 0.6

Severity = Literal["error", "warning"]
# What sort of problem it is, for a program to go by. docs/api.md explains each.
Code = Literal[
    "unreadable", "unwritable", "exists", "syntax", "limit",
    "unknown_name", "unknown_field", "missing_field", "wrong_type", "out_of_bounds", "given_twice",
    "cycle", "no_answer", "does_nothing", "guessed", "outside", "leak", "clash", "renamed", "drift",
    "open_choice", "wrong_choice", "unmet", "broken_check", "own_words", "unworded", "invalid",
]  # fmt: skip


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
    code: Code = "invalid"
    about: str | None = None  # the id of the field or the choice that it is about, or of one value in a cycle
    latent: bool = False  # a warning of what fails only when it is used: the ruleset loads, but `check` refuses it

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message}" if self.place else f"{self.severity}: {self.message}"

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def as_json(self) -> dict[str, Any]:
        file, line, column = (short_path(self.place.file), *self.place[1:]) if self.place else (None, None, None)
        where = {"file": file, "line": line, "column": column}
        return {"severity": self.severity, **where, "message": self.message, "code": self.code}


class RulepressError(Exception):
    """The only exception that Rulepress raises on purpose. It carries every problem that was found."""

    def __init__(self, problems: str | Iterable[Problem], place: Place | None = None, code: Code = "invalid") -> None:
        self.problems = [Problem(problems, place, code=code)] if isinstance(problems, str) else list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, place: Place | None) -> list[Problem]:
        """The problems, with this place for those that have none."""
        return [replace(each, place=each.place or place) for each in self.problems]


class Problems(list[Problem]):
    """The problems found so far."""

    def error(self, message: str, place: Place | None, code: Code = "invalid", rule: str | None = None) -> None:
        self.append(Problem(message, place, "error", rule, code))

    def warn(self, message: str, place: Place | None, code: Code = "invalid", rule: str | None = None) -> None:
        self.append(Problem(message, place, "warning", rule, code))

    def foresee(self, message: str, place: Place | None, code: Code) -> None:
        self.append(Problem(message, place, "warning", code=code, latent=True))

    @contextmanager
    def noting(self, place: Place | None = None) -> Iterator[None]:
        """Keep what is raised inside, with this place for what has none, and go on."""
        try:
            yield
        except RulepressError as error:
            self.extend(error.at(place))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.is_error]

    def in_order(self) -> "Problems":
        """Each problem once, by file and line."""
        return Problems(sorted(dict.fromkeys(self), key=lambda problem: problem.place or Place("")))

    def since(self, earlier: Iterable[Problem]) -> "Problems":
        """Those that a change has brought. One that has only moved is not new."""
        known = {replace(problem, place=None) for problem in earlier}
        return Problems(problem for problem in self if replace(problem, place=None) not in known)

    def raise_errors(self) -> None:
        if self.errors:
            raise RulepressError(self.in_order())


def no_such(what: str, word: str, known: Iterable[str], place: Place | None = None, owner: str = "") -> Problem:
    """`There is no race called 'zonky'. Did you mean 'zonkey'?`, or with an owner, `'attack' has no input called …`."""
    start = f"'{owner}' has" if owner else "There is"
    return Problem(f"{start} no {what} called '{word}'.{suggest(to_id(word), known)}", place, code="unknown_name")


def nearest(word: str, known: Iterable[str], cutoff: float = _LIKELY) -> str | None:
    """The one name that a word is likely to be. With a `cutoff` above 0.7, a part of a name is not enough."""
    likely = likeliest(word, known, cutoff)
    return likely[0] if len(likely) == 1 else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence to end a message with: the near name, or else the names when they are few."""
    names = list(dict.fromkeys(known))
    if hint := did_you_mean(likeliest(word, names, _LIKELY)):
        return hint
    return f" It can be {listed(names, 'or')}." if 0 < len(names) <= 12 else ""


def did_you_mean(names: Iterable[str]) -> str:
    """More than three are no help."""
    likely = [f"'{name}'" for name in names]
    return f" Did you mean {listed(likely, 'or')}?" if 0 < len(likely) <= 3 else ""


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
