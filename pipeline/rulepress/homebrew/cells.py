"""What a heading names, and what a cell holds, as people fill sheets in."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from ..ids import to_dotted_id, to_id, to_number
from ..problems import Problems, RulepressError
from ..reading import parse
from ..schema import Field, GroupField
from .exporting import RISKY
from .nesting import is_empty, is_reference, reached
from .spreadsheet import NumberCell, Spreadsheet, Unusable

PLAIN_TYPES = ("string", "text", "id", "entry", "integer", "number", "boolean", "dice")  # those with no parts

_LINE_OF_A_BLOCK = re.compile(r"\||[-*+] |[0-9]+[.)] ")  # of a table or a list, in Markdown
_UNIT = re.compile(r"\s*[(\[][^()\[\]]*[)\]]\s*$")
_INVISIBLE = re.compile("[\u200b\ufeff\u00ad]")
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# A spreadsheet writes true and false in its own language.
_TRUE = "x y t 1 ✓ ✔ ☑ wahr vrai verdadero verdadeiro vero waar prawda pravda истина"
_FALSE = "n f 0 ☐ falsch faux falso onwaar fałsz nepravda ложь"
_TICKS = dict.fromkeys(_TRUE.split(), "true") | dict.fromkeys(_FALSE.split(), "false")
_ERROR = re.compile(r"#(?:[^\W\d]+(?:/0)?[!?]|\w/\w)")  # `#REF!`, `#DIV/0!` and `#N/A`, in any language
_PLACEHOLDER = re.compile(r"'?[-−–—]+|\?+|n[/.]?a\.?", re.IGNORECASE)
_LEADING = r"[-+−–]?[1-9][0-9]{0,2}"
_AMBIGUOUS = re.compile(rf"{_LEADING}([.,])[0-9]{{3}}")
_DECIMAL = re.compile(r"[-+−–]?[0-9]*([.,])[0-9]+")
_GROUPED = re.compile(rf"({_LEADING}([,. '’\u00a0\u202f])[0-9]{{3}}(?:\2[0-9]{{3}})*)(?:(?!\2)[.,]([0-9]+))?")


def without_unit(heading: str) -> str:
    return _UNIT.sub("", heading)


def is_tick(text: str) -> bool:
    return text.lower() in _TICKS


def is_placeholder(cell: Any) -> bool:
    """What people put where there is no number to give."""
    return isinstance(cell, str) and bool(_PLACEHOLDER.fullmatch(tidied(cell)))


def column_named(heading: str, fields: Mapping[str, Field]) -> tuple[tuple[str, ...], Field] | None:
    """`Height (inches)` is the field height, by its key or its label; `bonuses.sneak` is a part of one."""
    for words in dict.fromkeys((heading, without_unit(heading))):
        if to_id(words) == "id":
            return ("id",), Field("id")
        if key := _key(words, fields):
            return (key,), fields[key]
        first, *rest = re.split("[.:]", words)
        if not rest or not (key := _key(first, fields)):
            continue
        path, rules = [key], fields[key]
        while rest and rules.type == "dict":
            if isinstance(rules, GroupField):
                step = _key(rest.pop(0), rules.fields)
            elif rules.inside("").type == "dict":
                step = to_id(rest.pop(0))
            else:  # such a key may have a dot of its own, as `sneak.modifier` has
                step, rest = to_dotted_id(".".join(rest)), []
            if not step:
                return None
            path, rules = [*path, step], rules.inside(step)
        return None if rest else (tuple(path), rules)
    return None


def _key(words: str, fields: Mapping[str, Field]) -> str | None:
    wanted = to_id(words)
    labelled = (key for key, rules in fields.items() if wanted and wanted in (to_id(rules.name), key.replace("_", "")))
    return wanted if wanted in fields else next(labelled, None)


def trusts_points(sheet: Spreadsheet) -> bool:
    """Whether `1.500` is surely one and a half: in JSON, or beside a plain decimal point and no decimal comma."""
    if sheet.origin != "csv" or sheet.separator == ";":
        return sheet.origin == "json"
    numbers = (
        cell.strip() for cells in sheet.rows.values() for cell in cells if not _AMBIGUOUS.fullmatch(cell.strip())
    )
    return {decimal[1] for number in numbers if (decimal := _DECIMAL.fullmatch(number))} == {"."}


def cell_value(cell: Any, rules: Field, origin: str, *, trusts_points: bool) -> Any:
    """A cell as the YAML reader would have given its field, or None if it is empty. Raises if it cannot be meant."""
    if isinstance(cell, Unusable):
        raise RulepressError(cell.reason)
    if found := _UNWRITABLE.search(_all_text(cell).replace("\r\n", "\n")):
        raise RulepressError(f"There is an invisible control character here (U+{ord(found[0]):04X}). Delete it.")
    if not isinstance(cell := _as_plain(cell, rules), str):
        return cell
    text, sort = tidied(cell), rules.type
    if origin == "csv" and text.isupper() and _ERROR.fullmatch(text):
        raise RulepressError(f"The spreadsheet has the error {text} here.")
    if origin != "json" and text.startswith("'") and RISKY.match(text):
        text = text[1:]
    if not text:
        return None
    if sort in ("integer", "number", "formula", "dice"):
        if rules.unit:
            text = text.removesuffix(rules.unit).strip() or text
        return _number(text, trusts_points=trusts_points or isinstance(cell, NumberCell))
    if sort == "boolean":
        return _TICKS.get(text.lower(), text)
    if sort in ("dict", "list", "selector", "holding", "any") and text[0] in "[{":
        return _yaml(text)
    if sort == "dict" and ":" in text:
        return _yaml(text if "\n" in text else "{" + text.replace(";", ",") + "}")
    if sort == "list":
        each = rules.each
        is_prose = each.type in ("text", "formula", "dict")
        items = [item.strip() for item in re.split("\n" if is_prose else "[\n;,|]", text)]
        return [_yaml(item) if each.type == "holding" and ": " in item else item for item in items if item]
    if sort == "selector" and not re.search(r"[\[(]", text):
        return [item.strip() for item in re.split("[\n;,]", text) if item.strip()]
    return text


def _as_plain(cell: Any, rules: Field) -> Any:
    """JSON for a field with no parts: a reference is its name, and a list of paragraphs is a text."""
    if rules.each.type not in PLAIN_TYPES:
        return cell
    if isinstance(cell, bool) and rules.each.type in ("string", "text"):
        return str(cell).lower()
    if not isinstance(cell, list):
        return reached(cell, ("name",)) if is_reference(cell) else cell
    items = [_as_plain(item, rules.each) for item in cell if not is_empty(item)]
    items = [tidied(item) if isinstance(item, str) else item for item in items]
    if rules.type == "list" or not all(isinstance(item, str) for item in items):
        return items
    if rules.type == "text":
        return _paragraphs(items)
    return ", ".join(items) if rules.type == "string" or len(items) < 2 else items


def tidied(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\r\n", "\n").strip()


def _paragraphs(items: list[str]) -> str:
    """A table that is given row by row stays one table, and so does a list."""
    text, before = "", None
    for item in items:
        block = _LINE_OF_A_BLOCK.match(item) and ("table" if item[0] == "|" else "list")
        text, before = text + ("\n" if block and block == before else "\n\n") + item, block
    return text


def _all_text(cell: Any) -> str:
    if isinstance(cell, dict):
        return "".join(key + _all_text(part) for key, part in cell.items())
    return "".join(map(_all_text, cell)) if isinstance(cell, list) else str(cell)


def _yaml(text: str) -> Any:
    problems = Problems()
    data = parse(text, "", problems)
    problems.raise_errors()
    return data


def _number(text: str, *, trusts_points: bool) -> str:
    """`1,5`, `1 500`, `1E+3` and `1.500,25` in the reader's spelling. Anything else is left for the schema to judge."""
    if bracketed := re.fullmatch(r"\(([0-9][0-9.,]*)\)", text):
        raise RulepressError(f"'{text}' could be read two ways. Write {bracketed[1]} or -{bracketed[1]}.")
    if re.fullmatch(r"[-+]?[0-9]+([.,][0-9]+)?[eE][-+]?[0-9]{1,2}", text):
        text = format(Decimal(text.replace(",", ".")).normalize(), "f")
    elif doubtful := _AMBIGUOUS.fullmatch(text):
        if doubtful[1] == "." and trusts_points:
            return text
        whole, decimal = text.replace(doubtful[1], ""), text.replace(",", ".")
        decimal = decimal.rstrip("0").rstrip(".") if decimal.endswith("0") else f"{decimal}0"
        raise RulepressError(f"'{text}' could be read two ways. Write {whole} or {decimal}.")
    elif grouped := _GROUPED.fullmatch(text):
        text = grouped[1].replace(grouped[2], "") + (f".{grouped[3]}" if grouped[3] else "")
    number = to_number(pointed := text.replace(",", "."))
    return text if number is None else str(number) if isinstance(number, int) else pointed
