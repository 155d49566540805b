"""The rules of a new field, from what its column holds."""

import re
from typing import Any

from ..ids import loosely, to_boolean, to_id, to_number
from ..problems import RulepressError, listed
from ..ruleset import LOOKS
from ..schema import Field
from .cells import cell_value, is_tick, tidied
from .nesting import is_address, is_empty, is_reference, is_table, items_in, keys_in, reached

Rules = dict[str, Any]

_LONG = 120  # characters, from which a text is prose
_SENTENCE = 40
_LONGEST_WORD = 24
_MOST_ALLOWED = 12
_REPEATS = 3  # how often each word has to come up, on average, for there to be no others
_FEWEST_SEEN = 8
_DICE = re.compile(r"[0-9]{0,2}d[1-9][0-9]{0,2}( ?[-+] ?[0-9]+)?")
_CODE = re.compile(r"0[0-9]+|[0-9]{16,}")  # it would not print the same as a number
_NUMBER = Field("number")
_SORTS = {
    "string": "a few words",
    "text": "long text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "yes or no",
    "dice": "dice",
    "dict": "a group of parts",
    "any": "anything",
}


def is_prose(cells: list[Any]) -> bool:
    texts = items_in(cells)
    if not texts or not all(isinstance(each, str) for each in texts) or all(map(is_address, texts)):
        return False
    sentences = sum(len(each) > _SENTENCE or (len(each.split()) > 2 and each.rstrip()[-1] in ".!?") for each in texts)
    return 2 * sentences > len(texts) or any(len(each) > _LONG for each in texts)


def fits_shared(key: str, field: Field, cells: list[Any]) -> bool:
    """Whether a column means the field that all entries have. `Effects` is more often words of her own."""
    items = items_in(cells)
    if key == "colour":  # more often the thing's than its card's
        return all(str(each).startswith("#") for each in items)
    if key in LOOKS and any(map(is_address, items)):  # no page can fetch it
        return False
    if field.type in ("id", "string", "text") or not items:
        return all(is_reference(each) for each in items if isinstance(each, dict))
    if field.type == "dict":
        return all(isinstance(each, dict) or str(each).startswith("{") for each in items)
    if field.type == "list":
        return field.each.type == "id" and all(isinstance(each, str) for each in items) and not is_prose(items)
    return rules_for(items)["type"] in (field.type, "integer" * field.is_number)


def rules_for(cells: list[Any], origin: str = "json") -> Rules:
    """The narrowest rules that every cell meets. Only a sheet writes a list as `a, b`."""
    cells = [each for each in cells if not is_empty(each)]
    if not (items := items_in(cells)):
        return {"type": "string"}
    if is_prose(cells):
        return {"type": "text"}
    if any(isinstance(each, list) for each in cells):
        inner = [item for each in cells for item in (each if isinstance(each, list) else [each])]
        return {"type": "list", "schema": rules_for(inner)}
    if any(isinstance(each, dict) for each in items):
        return _group(items) if all(isinstance(each, dict) for each in items) else {"type": "any"}
    # A cell that the spreadsheet has spoilt has no say. It is reported when it is read.
    words = [str(each).lower() if isinstance(each, bool) else each for each in items if isinstance(each, str | bool)]
    return _plain(list(map(tidied, words)), origin) if words else {"type": "string"}


def _group(items: list[Any]) -> Rules:
    keys = keys_in(items)
    if is_table(keys) or len(set(map(to_id, keys))) < len(keys):
        each = rules_for([part for item in items for part in item.values()])
        return {"type": "dict", "valuesrules": {key: rule for key, rule in each.items() if key != "allowed"}}
    return {
        "type": "dict",
        "schema": {to_id(key): rules_for([reached(each, (key,)) for each in items]) for key in keys},
    }


def _plain(words: list[str], origin: str) -> Rules:
    numbers = list(map(_as_number, words))
    if None not in numbers:
        return {"type": "integer" if all(isinstance(each, int) for each in numbers) else "number"}
    # A letter alone may be a size or a side, unless it is a tick.
    is_letter = len(set(words)) == 1 and words[0].lower() in ("t", "f", "n")
    if all(to_boolean(each) is not None or is_tick(each) for each in words) and not is_letter:
        return {"type": "boolean"}
    if all(_DICE.fullmatch(each) for each in words):
        return {"type": "dice"}
    if all(map(is_address, words)):
        return {"type": "string", "hidden": True}
    items = words_in(words)
    is_list = len(items) > len(words) and all(map(_is_a_word, items)) and 3 * len(set(items)) <= 2 * len(items)
    if origin != "json" and is_list:
        return {"type": "list", "schema": _among(items)}
    return {"type": "text"} if any("\n" in each for each in words) else _among(words)


def words_in(cells: list[Any]) -> list[str]:
    """With each list that is written in one cell taken apart."""
    return [item.strip() for each in items_in(cells) for item in re.split("[\n;,|]", str(each)) if item.strip()]


def _among(words: list[str]) -> Rules:
    seen = list(dict.fromkeys(words))
    are_few = 2 <= len(seen) <= _MOST_ALLOWED and len(words) >= max(_FEWEST_SEEN, _REPEATS * len(seen))
    is_closed = are_few and all(map(_is_a_word, seen))
    return {"type": "string"} | ({"allowed": sorted(seen, key=loosely)} if is_closed else {})


def _is_a_word(text: str) -> bool:
    return len(text) <= _LONGEST_WORD and text.isprintable() and not re.search("[0-9#]|^'", text)


def are_amounts(cells: list[Any]) -> bool:
    """Numbers, or dice."""
    return bool(cells) and rules_for(cells)["type"] in ("integer", "number", "dice")


def odd_among_numbers(cells: dict[int, Any]) -> dict[int, str]:
    """The few cells, by row, that keep a column from being one of numbers."""
    words = {row: tidied(each) for row, each in cells.items() if isinstance(each, str) and each.strip()}
    odd = {row: each for row, each in words.items() if _as_number(each) is None}
    return odd if 5 * len(odd) <= len(words) else {}


def _as_number(text: str) -> object:
    if _CODE.fullmatch(text):
        return None
    try:
        return to_number(cell_value(text, _NUMBER, "json", trusts_points=False) or "")
    except RulepressError:  # such as 1,500, which is a number either way, and is asked about when it is read
        return 0.5 if re.fullmatch(r"[-+−–(]?[0-9.,]+\)?", text) else None


def in_words(field: Field) -> str:
    """What a field can hold, for someone who has not seen a schema."""
    if field.type == "list":
        words = f"a list, each {in_words(field.each)}"
    elif field.allowed:
        words = f"one of {listed(map(str, field.allowed), 'or')}"
    else:
        words = _SORTS.get(field.type, field.type)
    return words + " (left off cards)" * field.hidden
