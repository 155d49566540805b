"""A CSV, xlsx or JSON file as a grid of cells, however it was saved. What the cells mean is for `cells`."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from .. import limits
from ..ids import to_id
from ..problems import Place, Problem, Problems, RulepressError, listed, no_such
from ..reading import decode
from .choices import ImportChoices
from .headers import HeaderFit, Knows, find_header

_SEPARATORS = ",;\t|"
_MOST_MERGED = 2_000
_MOST_CELLS = limits.NODES
_UNPACKED_BYTES = 20 * limits.FILE_BYTES


class Unusable(NamedTuple):
    """A cell that a spreadsheet has spoilt."""

    reason: str


class NumberCell(str):
    """A cell that the workbook holds as a number, so that its point is a decimal point."""


class Spreadsheet(NamedTuple):
    """`rows` are those under the header, by the number that a spreadsheet shows. JSON's cells may be nested."""

    header: list[str]
    header_row: int
    rows: dict[int, list[Any]]
    origin: str  # csv, xlsx or json
    separator: str = ""
    warnings: Sequence[Problem] = ()


class SheetFile(NamedTuple):
    """A file's bytes. Its name is for messages, and is never opened."""

    name: str
    content: bytes

    @property
    def is_workbook(self) -> bool:
        return self.content.startswith(b"PK\x03\x04")

    def tabs(self) -> list[str]:
        return list(_grids(self.content, Place(self.name))) if self.is_workbook else []


def read_sheet(file: SheetFile, knows: Knows, choices: ImportChoices, likely_tab: str = "") -> Spreadsheet:
    content, place = file.content, Place(file.name)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise RulepressError("This is an old Excel file, or one with a password. Save it as .xlsx or CSV.", place)
    if file.is_workbook:
        return _workbook(content, place, knows, choices, likely_tab)
    if choices.sheet:
        raise RulepressError("Only an xlsx workbook has sheets to choose from.", place)
    encoding = choices.encoding and _codec(choices.encoding)
    text = decode(content, place.file, doubts := Problems(), encoding, choices.advice.encoding).text
    is_json = file.name.lower().endswith(".json") or re.match(r'\s*(\[\s*\{|\{\s*")', text)
    return (_json(text, place) if is_json else _csv(text, place, knows))._replace(warnings=doubts)


def _codec(name: str) -> str:
    """`Windows-1251`, `1251` and `Mac Roman` will do."""
    try:
        b"a\0\0\0".decode(name := f"cp{name}" if name.isdecimal() else name, "replace")  # only a codec of text passes
    except (LookupError, ValueError):
        raise RulepressError(
            [no_such("encoding", name, ("utf-8", "cp1250", "cp1251", "cp1252", "mac_roman"))]
        ) from None
    return name


def _headed(grid: list[list[Any]], knows: Knows, origin: str, separator: str = "") -> tuple[HeaderFit, Spreadsheet]:
    fit, at = find_header(grid, knows)
    header = [each.strip() if isinstance(each, str) else "" for each in grid[at]] if fit.is_there else []
    rows = {number: row for number, row in enumerate(grid[at + 1 :], at + 2) if not _is_blank(row) and row != grid[at]}
    return fit, Spreadsheet(header, at + 1, rows, origin, separator)


def _is_blank(row: list[Any]) -> bool:
    return all(isinstance(each, str) and not each.strip() for each in row)


def _no_header(place: Place) -> RulepressError:
    return RulepressError(
        "There is no header. One of the first rows should name the columns, such as 'name' and 'text'.", place
    )


def _csv(text: str, place: Place, knows: Knows) -> Spreadsheet:
    separators = _SEPARATORS
    if said := re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE):
        separators, text = said[1], text[said.end() :]
    csv.field_size_limit(limits.FILE_BYTES)

    def grid(separator: str, source: str, *, strict: bool) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(source), delimiter=separator, skipinitialspace=True, strict=strict)

    # On a tie, as with one column, the comma wins.
    separator = max(separators, key=lambda each: _headed(list(grid(each, text[:50_000], strict=False)), knows, "")[0])
    rows: list[list[str]] = []
    try:
        rows.extend(
            grid(
                separator,
                re.sub(f'(?<=[^"]") +(?=[{re.escape(separator)}\n])', _kept_if_quoted(text), text),
                strict=True,
            )
        )
    except csv.Error:
        message = f"Row {len(rows) + 1} has a quotation mark that is not closed, or one in a cell that is not doubled."
        raise RulepressError(message, place._replace(line=len(rows) + 1)) from None
    fit, sheet = _headed(rows, knows, "csv", separator)
    if not fit.is_there:
        raise _no_header(place)
    return sheet


def _kept_if_quoted(text: str) -> Callable[[re.Match[str]], str]:
    """Spaces after a cell's closing quotation mark go; those inside a cell stay."""
    counted, marks = 0, 0

    def replacement(spaces: re.Match[str]) -> str:
        nonlocal counted, marks
        counted, marks = spaces.start(), marks + text.count('"', counted, spaces.start())
        return spaces[0] if marks % 2 else ""

    return replacement


def _workbook(content: bytes, place: Place, knows: Knows, choices: ImportChoices, likely_tab: str) -> Spreadsheet:
    grids, tab = _grids(content, place), choices.sheet
    by_id = {to_id(title): title for title in grids}
    if tab and to_id(tab) not in by_id:
        raise RulepressError([no_such("sheet", tab, grids, place)])
    titles = [by_id[wanted]] if (wanted := to_id(tab or likely_tab)) in by_id else list(grids)
    found = {title: _headed(grids[title], knows, "xlsx") for title in titles}
    ranks = {
        title: (fit.is_named, bool(fit.known), bool(sheet.rows))
        for title, (fit, sheet) in found.items()
        if fit.is_there
    }
    headed = {title: found[title][1] for title, rank in ranks.items() if rank == max(ranks.values())}
    if len(headed) > 1:
        raise RulepressError(f"The sheets {listed(headed)} all have a header. {choices.advice.sheet}", place)
    if not headed:
        raise _no_header(place)
    return next(iter(headed.values()))


def _grids(content: bytes, place: Place) -> dict[str, list[list[Any]]]:
    from openpyxl import load_workbook

    grids: dict[str, list[list[Any]]] = {}
    cells = 0
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions that openpyxl does not keep
            if sum(each.file_size for each in archive.infolist()) > _UNPACKED_BYTES:
                raise RulepressError(f"Unpacked, this workbook is over the limit of {_UNPACKED_BYTES:,} bytes.", place)
            results, formulas = (
                load_workbook(io.BytesIO(content), read_only=True, data_only=each) for each in (True, False)
            )
            for shown, typed in zip(results.worksheets, formulas.worksheets, strict=True):
                grid = grids[shown.title] = []
                for sheet in (shown, typed):
                    sheet.reset_dimensions()  # some programs record the wrong size
                for row in zip(shown.iter_rows(), typed.iter_rows(), strict=True):
                    grid.append(list(map(_cell_text, *row)))
                    if (cells := cells + len(row[0]) + 1) > 2 * _MOST_CELLS:
                        raise RulepressError(f"This workbook is over the limit of {2 * _MOST_CELLS:,} cells.", place)
            for title, merged in _merged_ranges(content, archive):
                _fill_down(grids.get(title, []), merged)
    except RulepressError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise RulepressError(
            "This is not an xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.", place
        ) from None
    return grids


def _merged_ranges(content: bytes, archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    """A workbook that is opened only to be read does not tell them."""
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(content), read_only=True)
    reader.read_manifest()
    reader.read_workbook()
    for sheet, link in reader.parser.find_sheets():
        found = re.findall(rb'<(?:\w+:)?mergeCell ref="([A-Z0-9:]+)"', archive.read(link.target))
        yield from ((sheet.name, each.decode()) for each in found[:_MOST_MERGED])


def _fill_down(grid: list[list[Any]], merged: str) -> None:
    """A cell that is merged over several rows stands in each that has anything else."""
    from openpyxl.utils import range_boundaries

    column, first, _, last = (each or 1 for each in range_boundaries(merged))
    if first <= len(grid) and column <= len(grid[first - 1]):
        for row in filter(any, grid[first:last]):
            row += [""] * (column - len(row))
            row[column - 1] = grid[first - 1][column - 1]


def _cell_text(shown: Any, typed: Any) -> str | Unusable:
    value = shown.value
    if value is None:
        is_unworked = typed.data_type == "f" and shown.data_type not in ("s", "str")
        return (
            Unusable("This formula has no saved result. Open the workbook, and save it again.") if is_unworked else ""
        )
    if shown.data_type == "e":
        return Unusable(f"The spreadsheet has the error {value} here.")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        is_percentage = "%" in re.sub(r'"[^"]*"|[\\_*].', "", shown.number_format or "")  # a quoted sign scales nothing
        return NumberCell(format(Decimal(f"{value * 100 if is_percentage else value:.15g}"), "f") + "%" * is_percentage)
    if isinstance(value, str):
        return re.sub(r"_x000D_\n|\r\n?", "\n", value)
    return Unusable("The spreadsheet has made a date or a time of this. Format the cell as text, and type it again.")


def _json(text: str, place: Place) -> Spreadsheet:
    def group(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            raise RulepressError(f"'{max(keys, key=keys.count)}' is given twice in one object. Keep one.", place)
        return fields

    try:
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=group)
    except json.JSONDecodeError as error:
        raise RulepressError(f"This is not JSON: {error.msg}.", Place(place.file, error.lineno, error.colno)) from None
    except RecursionError:
        data = None
    if _depth(data) > limits.NESTING:
        data = None
    if isinstance(data, dict) and len(lists := [each for each in data.values() if isinstance(each, list)]) == 1:
        data = lists[0]
    elif isinstance(data, dict):
        data = [{"id": key, **fields} if isinstance(fields, dict) else fields for key, fields in data.items()]
    if not isinstance(data, list) or not all(isinstance(each, dict) for each in data):
        raise RulepressError('This should be a list of objects, one for each entry: [{"name": "…"}].', place)
    header = list(dict.fromkeys(key for each in data for key in each))
    if len(header) * len(data) > 2 * _MOST_CELLS:
        raise RulepressError(f"As a table, this is over the limit of {2 * _MOST_CELLS:,} cells.", place, "limit")
    return Spreadsheet(
        header, 1, {number: [each.get(key, "") for key in header] for number, each in enumerate(data, 1)}, "json"
    )


def _depth(data: Any) -> int:
    depth, level = 0, [data]
    while level := [
        part
        for each in level
        if isinstance(each, dict | list)
        for part in (each.values() if isinstance(each, dict) else each)
    ]:
        depth += 1
    return depth
