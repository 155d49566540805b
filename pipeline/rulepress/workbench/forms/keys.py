"""Each item of a list has a key for as long as its form is open, so that an edit finds it wherever it has moved.

Keys are a tree beside the data. An address is a path with a key in place of each position.
"""

import re
import secrets
from typing import Any

from ...reading import FieldPath, matched

Keys = dict[str, Any]
_KEY = re.compile(r"#[0-9a-f]{8}")


class Gone(LookupError):
    """The item has been removed since the page was drawn."""


def _fresh() -> str:
    return f"#{secrets.token_hex(4)}"


def fitted(keys: Keys, data: Any) -> Keys:
    """The keys of data whose items have stayed in their places."""
    if isinstance(data, list):
        known = list(filter(_KEY.fullmatch, keys))
        names = [*known, *(_fresh() for _ in data[len(known) :])]
        return {name: fitted(keys.get(name, {}), item) for name, item in zip(names, data, strict=False)}
    parts = data.items() if isinstance(data, dict) else ()
    return {name: inner for name, part in parts if (inner := fitted(keys.get(name, {}), part))}


def carried(data: Any, *earlier: tuple[Any, Keys]) -> Keys:
    """The keys of data whose items may have moved, from the earlier versions that have them."""
    if isinstance(data, dict):
        groups = [(old, keys) for old, keys in earlier if isinstance(old, dict)]
        return {
            name: inner
            for name, part in data.items()
            if (inner := carried(part, *((old.get(name), keys.get(name, {})) for old, keys in groups)))
        }
    if not isinstance(data, list):
        return {}
    lists = [dict(zip(keys, old, strict=False)) if isinstance(old, list) else {} for old, keys in earlier]
    names: dict[int, str] = {}
    for items in lists:
        known = list(items)
        for at, was in enumerate(matched(list(items.values()), data)):
            if was is not None and known[was] not in names.values():
                names.setdefault(at, known[was])
    found: Keys = {}
    for at, item in enumerate(data):
        name = names.get(at) or _fresh()
        olds = ((items[name], keys[name]) for items, (_, keys) in zip(lists, earlier, strict=True) if name in items)
        found[name] = carried(item, *olds)
    return found


def keys_at(keys: Keys, address: FieldPath) -> Keys:
    for step in address:
        keys = keys.get(str(step), {})
    return keys


def with_keys(keys: Keys, address: FieldPath, inner: Keys | None) -> Keys:
    """With other keys at an address, or with none if the item there has gone."""
    step = str(address[0])
    if len(address) > 1:
        return keys | {step: with_keys(keys.get(step, {}), address[1:], inner)}
    return {name: each for name, each in keys.items() if name != step} if inner is None else keys | {step: inner}


def address_of(keys: Keys, path: FieldPath) -> FieldPath:
    address: list[str | int] = []
    for step in path:
        address.append(list(keys)[step] if isinstance(step, int) and 0 <= step < len(keys) else step)
        keys = keys.get(str(address[-1]), {})
    return tuple(address)


def path_of(keys: Keys, address: FieldPath) -> FieldPath:
    path: list[str | int] = []
    for step in address_of(keys, address):
        is_item = isinstance(step, int) or _KEY.fullmatch(step)
        if is_item and step not in keys:
            raise Gone
        path.append(list(keys).index(str(step)) if is_item else step)
        keys = keys.get(str(step), {})
    return tuple(path)
