"""A sheet's problems as a person would say them: by row and column, and one slip once, however many rows have it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..problems import Place, Problem, Problems, listed
from .spreadsheet import Spreadsheet

CELL = ""  # the file in a cell's place while it is checked: a real name would have its lines searched for the spot

_MOST_APART = 5  # messages of one sort in one column
_PLACES_NAMED = 3
_PARTICULARS = re.compile(r"(?<!\w)'.*'(?!\w)|[-+]?[0-9][0-9.,/]*", re.DOTALL)
_HINT = re.compile(r" (Did you mean|It can be) .*", re.DOTALL)


def letters(column: int) -> str:
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column > 0 else ""


def told(problems: Iterable[Problem], sheet: Spreadsheet, file: str, called: Mapping[int, Iterable[str]]) -> Problems:
    """`called` has each row's id and name. A message that names its entry is no different for that."""
    result = Problems()
    sorts: dict[object, dict[str, list[tuple[int, Problem]]]] = {}
    for problem in Problems(problems).in_order():
        if problem.place is None or problem.place.file != CELL:
            result.append(problem)
            continue
        _, row, column = problem.place
        words = problem.message
        for name in called.get(row, ()):
            words = words.replace(f"'{name}'", "''")
        # Only the wording tells one slip from another of the same code. Nothing but the grouping rests on it.
        shape = _PARTICULARS.sub("", _HINT.sub("", words)) if row else words
        sort = sorts.setdefault((column, problem.severity, problem.code, problem.about, shape), {})
        sort.setdefault(words, []).append((row, problem))
    for sort in sorts.values():
        groups = list(sort.values())
        if len(groups) > _MOST_APART:
            groups = [[each for group in groups for each in group]]
        result += [_as_one(group, sheet, file) for group in groups]
    return result.in_order()


def _as_one(group: list[tuple[int, Problem]], sheet: Spreadsheet, file: str) -> Problem:
    row, first = group[0]
    column, rows = first.place.column if first.place else 0, sorted({row for row, _ in group})
    heading = "".join(sheet.header[column - 1 : column]) if column else ""
    noun = "item" if sheet.origin == "json" else "row"
    if sheet.origin == "json":
        where = [f"item {row}"] * bool(row) + [f"'{heading}'"] * bool(heading)
    else:
        where = [f"row {row or sheet.header_row}"]
        where += [f"column {letters(column)}{f' ({heading})' * bool(heading)}"] * bool(column)
    words = ", ".join(where)
    message = f"{words[0].upper()}{words[1:]}: {first.message}" if words else first.message
    if len(rows) > 1:
        rest = len(rows) - _PLACES_NAMED
        named = listed([*map(str, rows[:_PLACES_NAMED]), *[f"{rest:,} more"] * (rest > 0)])
        message += f" It is so in {len(rows):,} {noun}s: {named}."
    return replace(first, message=message, place=Place(file, row or sheet.header_row, column or 1))
