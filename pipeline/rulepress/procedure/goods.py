"""Things that are counted, as they go into a list or out of it. Like things share one item."""

from typing import Any

from ..reading import plain
from ..record import Entry
from ..schema import HoldingField

Item = dict[str, Any]


def as_goods(thing: Entry, count: int) -> Item:
    """So many of it, with what its holder has changed in it."""
    holding = thing.holding
    item = {} if thing.is_written_out else {"id": thing.id}
    if holding and holding.field:
        item |= _sort_of(plain(holding.given) | ({"note": holding.note} if holding.note else {}), holding.field)
    return item | {"count": count}


def _sort_of(item: Item, field: HoldingField) -> Item:
    """Less its count, and the holder's own yes or no of how she carries it, which does not go with it."""
    hers = {key for key, each in field.fields.items() if each.type == "boolean" and key in field.holders_own}
    return {key: part for key, part in item.items() if key != "count" and key not in hers}


def _places(items: list[Item], goods: Item, field: HoldingField) -> list[int]:
    return [at for at, item in enumerate(items) if _sort_of(item, field) == _sort_of(goods, field)]


def with_goods(items: list[Item], goods: Item, field: HoldingField) -> list[Item]:
    for at in _places(items, goods, field):
        return [*items[:at], _so_many(items[at], items[at].get("count", 1) + goods["count"]), *items[at + 1 :]]
    return [*items, _so_many(goods, goods["count"])]


def without_goods(items: list[Item], goods: Item, field: HoldingField) -> list[Item] | None:
    """None if there are too few."""
    left, owed = list(items), goods["count"]
    for at in reversed(_places(items, goods, field)):
        has = items[at].get("count", 1)
        if taken := min(has, owed):
            left[at : at + 1] = [_so_many(items[at], has - taken)] if has > taken else []
        owed -= taken
    return None if owed else left


def _so_many(item: Item, count: int) -> Item:
    return {key: part for key, part in item.items() if key != "count"} | ({} if count == 1 else {"count": count})
