"""Inside a cell of JSON: reaching a part, and telling a thing that is only named from a group of facts."""

import re
from collections.abc import Iterable
from typing import Any

from ..ids import to_id, to_number

Steps = tuple[str, ...]

ID_WORDS = ("id", "index", "slug", "key")
_ADDRESS = re.compile(r"(https?:/)?/\S+")
_MOST_PARTS = 24  # an object with more keys than this is a table, and they are not fields


def is_empty(cell: Any) -> bool:
    return cell is None or cell == [] or cell == {} or (isinstance(cell, str) and not cell.strip())


def is_address(cell: Any) -> bool:
    return isinstance(cell, str) and bool(_ADDRESS.fullmatch(cell))


def items_in(cells: Iterable[Any]) -> list[Any]:
    """All that is not empty, with each list's items in its place."""
    parts = (items_in(cell) if isinstance(cell, list) else [cell] for cell in cells)
    return [item for each in parts for item in each if not is_empty(item)]


def reached(cell: Any, steps: Steps) -> Any:
    """Through a list, it is that part of every item. What is not there is empty."""
    if not steps:
        return cell
    if isinstance(cell, list):
        return items_in(reached(item, steps) for item in cell)
    if not isinstance(cell, dict):
        return cell if to_id(steps[0]) == "name" and len(steps) == 1 else ""  # some rows give only the name
    key = steps[0] if steps[0] in cell else next((each for each in cell if to_id(each) == to_id(steps[0])), None)
    return "" if key is None else reached(cell[key], steps[1:])


def keys_in(cells: Iterable[Any]) -> list[str]:
    return list(dict.fromkeys(key for item in items_in(cells) if isinstance(item, dict) for key in item))


def is_reference(item: Any) -> bool:
    """An object that only points at something: a name, with at most its id and its address."""
    if not isinstance(item, dict) or not isinstance(reached(item, ("name",)), str) or "name" not in map(to_id, item):
        return False
    return all(to_id(key) in ("name", "url", *ID_WORDS) or is_address(part) for key, part in item.items())


def is_table(keys: list[str]) -> bool:
    return len(keys) > _MOST_PARTS or not all(to_id(key) and to_number(key) is None for key in keys)


def facts_in(cells: list[Any]) -> list[Steps]:
    """The way to each thing that these cells say: a group's parts one by one, and of a reference only its name."""
    items, keys = items_in(cells), keys_in(cells)
    if keys and all(is_reference(item) or isinstance(item, str) for item in items):
        return [(next(key for key in keys if to_id(key) == "name"),)]
    if not keys or is_table(keys) or not all(isinstance(cell, dict) or is_empty(cell) for cell in cells):
        return [()]
    return [(key, *steps) for key in keys for steps in facts_in([reached(cell, (key,)) for cell in cells])]


def parts_in(cells: list[Any]) -> list[Steps]:
    """Every part that can be reached, but for the rows of a table."""
    keys = [] if is_table(keys := keys_in(cells)) else keys
    return [(key, *steps) for key in keys for steps in [(), *parts_in([reached(cell, (key,)) for cell in cells])]]
