"""A resolved ruleset or record as JSON, and a kind as rows that `import` reads back with nothing lost."""

import csv
import io
import json
import re
from collections.abc import Mapping
from typing import Any

from ..formula import exported
from ..problems import Problems, RulepressError
from ..reading import Map, dump, plain
from ..record import Record
from ..ruleset import Ruleset
from ..schema import EMPTY, Field, as_written

FORMATS = ("csv", "xlsx", "json")

# What a spreadsheet would run, or would take for a date. Apostrophes in front are counted, so that ours can come off.
RISKY = re.compile(r"'*\s*(?:[-=+@＝＋－＠]|[0-9]+ ?[-/] ?[0-9]+$)")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|-?(?:0|[1-9][0-9]{0,8})\.[0-9]{0,5}[1-9]")
_LONGEST_CELL = 32_767
_WORD = re.compile(r"[\w.]+")


def ruleset_as_json(ruleset: Ruleset) -> dict[str, Any]:
    """Every layer merged, and every short form written out."""
    return {
        **{key: plain(value) for key, value in ruleset.manifest.items() if key != "extends"},
        "id": ruleset.id,
        "language": ruleset.language,
        "stages": ruleset.stages,
        "options": plain(dict(ruleset.options)),
        "layers": [{"id": each.id, "version": each.manifest.get("version", "")} for each in ruleset.layers[1:]],
        "entries": {kind: plain(dict(entries)) for kind, entries in ruleset.entries.items()},
    }


def record_as_json(record: Record) -> dict[str, Any]:
    """What `show --json` gives, with her own fields, and for a party its members."""
    members = {key: list(map(record_as_json, getattr(record, key))) for key in ("characters", "opponents")}
    answers = {
        f"{entry.id}.{choice}": exported(entry.answers(choice))
        for entry in record.held()
        for choice in entry.data.get("choices", ())
    }
    return (
        record.as_json()
        | {"fields": plain(record.data), "answers": answers}
        | (members if record.type == "party" else {})
    )


def export_entries(ruleset: Ruleset, kind: str, format: str = "csv") -> bytes:
    """A kind's entries, one to a row, as the bytes of a csv, xlsx or json file."""
    kind, format = ruleset.kind_called(kind), format.lower()
    if format not in FORMATS:
        raise RulepressError(f"Entries are exported as csv, xlsx or json, and not as '{format}'.", code="wrong_choice")
    entries, fields = ruleset.entries[kind], columns_of(ruleset, kind)
    if format == "json":
        listed = [{"id": name, **plain(entry)} for name, entry in entries.items()]
        return json.dumps(listed, indent=2, ensure_ascii=False).encode() + b"\n"
    own = ruleset.kind_fields(kind)
    used = [key for key in fields if key == "name" or key in own or any(key in entry for entry in entries.values())]
    rows = [["id", *used]] + [
        [name, *(cell(entry.get(key), fields[key]) for key in used)] for name, entry in entries.items()
    ]
    if format == "xlsx":
        _refuse_what_a_cell_cannot_hold(rows, entries)
    return _workbook(rows, ruleset.plural(kind)) if format == "xlsx" else _csv(rows)


def _refuse_what_a_cell_cannot_hold(rows: list[list[str]], entries: Mapping[str, Map]) -> None:
    problems = Problems()
    for name, *cells in rows[1:]:
        for key, text in zip(rows[0][1:], cells, strict=True):
            if len(text) > _LONGEST_CELL:
                fault = f"is over the {_LONGEST_CELL:,} characters that a workbook's cell holds. Export it as CSV."
                problems.error(f"'{key}' of '{name}' {fault}", entries[name].place_of(key), "limit")
            elif control := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", text):
                fault = f"has an invisible character (U+{ord(control[0]):04X}), which a workbook cannot hold."
                advice = "If it is a path with a \\, put it in single quotes."
                problems.error(f"'{key}' of '{name}' {fault} {advice}", entries[name].place_of(key), "unwritable")
    problems.raise_errors()


def columns_of(ruleset: Ruleset, kind: str) -> dict[str, Field]:
    """A kind's fields, with its own after the name."""
    if kind == "schema":
        raise RulepressError("Schemas do not go into rows. To take them out, export the whole ruleset as JSON.")
    fields = ruleset.schema_of(kind).named
    return {key: fields[key] for key in ("name", "summary", *ruleset.kind_fields(kind), *fields)}


def cell(value: Any, rules: Field) -> str:
    """Text as it is, a list of words with commas, and anything deeper as one line of YAML."""
    if value in EMPTY:
        return "[]" if rules.required and value == [] else ""
    if rules.type in ("formula", "dice") and re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", str(value)):
        return f"{value}0"  # so that it cannot be taken for thousands
    if not isinstance(value, dict | list):
        return str(value).lower() if isinstance(value, bool) else str(value)
    written = as_written(value, rules)
    is_naming = rules.type == "list" and rules.each.type in ("id", "entry", "holding")
    if is_naming and all(isinstance(item, str) and _WORD.fullmatch(item) for item in written):
        return ", ".join(written)
    return dump(written if isinstance(written, dict | list) or isinstance(value, dict) else [written], inline=True)


def _guarded(text: str) -> str:
    return f"'{text}" if RISKY.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(each) for each in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for the local code page


def _workbook(rows: list[list[str]], title: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title[:31], "B2"
    for row, texts in enumerate(rows, 1):
        for column, text in enumerate(texts, 1):
            made = sheet.cell(row, column)
            made.font = Font(bold=row == 1)
            if _PLAIN_NUMBER.fullmatch(text):
                made.value = float(text) if "." in text else int(text)
            elif text:
                # As text it is safe without an apostrophe, unless `import` would take one of its own for ours.
                made.value = _guarded(text) if text.startswith("'") else text
                made.data_type, made.number_format = "s", "@"
    for cells in sheet.columns:
        widest = max(len(str(each.value or "")) for each in cells)
        sheet.column_dimensions[cells[0].coordinate[:-1]].width = min(widest + 2, 50)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
