"""How the commands print. Text from files is never read as markup, and never reaches the terminal as control codes."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import typer

from ..problems import Problem

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

Part = str | tuple[str, str]  # text, or text and its style

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAIN_SIGNS = str.maketrans({"−": "-", "×": "x", "÷": "/", "→": ">", "…": "~", "’": "'", "—": "-", "–": "-"})
_SOURCE_WIDTH = 160


def console(*, errors: bool = False) -> "Console":
    from rich.console import Console

    terminal = Console(stderr=errors, markup=False, highlight=False, emoji=False)
    if not terminal.is_terminal:
        terminal.width = 160
    return terminal


def _harmless(words: str) -> str:
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return _CONTROL.sub("\ufffd", words if is_unicode else words.translate(_PLAIN_SIGNS))


def text(*parts: Part) -> "Text":
    from rich.text import Text

    whole = Text()
    for words, style in ((part, "") if isinstance(part, str) else part for part in parts):
        whole.append(_harmless(words), style)
    return whole


def say(*parts: Part, errors: bool = False) -> None:
    stream = sys.stderr if errors else sys.stdout
    if stream.isatty():
        console(errors=errors).print(text(*parts), soft_wrap=True)
    else:  # no styles, and so no need to load Rich
        print("".join(_harmless(part if isinstance(part, str) else part[0]) for part in parts), file=stream)


def print_table(rows: Iterable[Sequence[Part]], headings: Sequence[str] = (), *, right: Iterable[int] = ()) -> None:
    """Columns with no rules between them. `right` numbers those that align to the right."""
    from rich.table import Table

    rows = list(rows)
    table = Table(box=None, show_header=bool(headings), header_style="dim", padding=(0, 0, 0, 2))
    for number in range(len(headings) or max(map(len, rows), default=0)):
        table.add_column(
            text(headings[number] if headings else ""), justify="right" if number in right else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(text, row))
    terminal = console()
    with terminal.capture() as captured:
        terminal.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def report(problems: Iterable[Problem], *, errors: bool = True) -> None:
    """Each problem with its place, the line that it is on, and a caret under the spot."""
    from ..reading import source_line

    for problem in problems:
        where: list[Part] = [(f"{problem.place}: ", "bold")] if problem.place else []
        colour = "bold red" if problem.is_error else "bold yellow"
        say(*where, (problem.severity, colour), f": {problem.message}", errors=errors)
        if problem.place and (line := source_line(problem.place)) and line.strip():
            start = max(problem.place.column - _SOURCE_WIDTH + 40, 0)
            number = f"{problem.place.line:>5}"
            say((f"{number} | ", "dim"), line.replace("\t", "→")[start : start + _SOURCE_WIDTH], errors=errors)
            say(
                (f"{' ' * len(number)} | ", "dim"),
                " " * (problem.place.column - 1 - start),
                ("^", colour),
                errors=errors,
            )


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def fail_on_errors(problems: Iterable[Problem]) -> None:
    if any(problem.is_error for problem in problems):
        raise typer.Exit(1)
