"""A dict and a list that remember where each of their parts was written."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain, repeat
from typing import Any

from ..ids import to_id
from ..problems import Place

FieldPath = tuple[str | int, ...]


class Key(str):
    """A key that a file may have under other names. An edit at it changes the one that is there."""

    others: frozenset[str] = frozenset()

    @staticmethod
    def of(key: str, others: Iterable[str]) -> "Key":
        made = Key(key)
        made.others = frozenset(others)
        return made


class Map(dict[str, Any]):
    """A YAML mapping. `spots` holds, for each key, the place of the key and the place of its value."""

    __slots__ = ("place", "removed", "spots")

    def __init__(self, place: Place | None = None) -> None:
        self.place = place
        self.spots: dict[str, tuple[Place | None, Place | None]] = {}
        self.removed: tuple[tuple[str, str], ...] = ()  # the parts that patches took out of its groups

    @staticmethod
    def of(key: str, value: Any, place: Place | None) -> "Map":
        mapping = Map(place)
        mapping.put(key, value, place, place)
        return mapping

    def put(self, key: str, value: Any, key_place: Place | None, value_place: Place | None) -> None:
        self[key] = value
        self.spots[key] = (key_place, value_place)

    def key_place(self, key: str) -> Place | None:
        return self.spots[key][0] if key in self.spots else self.place

    def place_of(self, key: str) -> Place | None:
        return self.spots[key][1] if key in self.spots else self.place

    @property
    def lost_a_field(self) -> bool:
        """Whether validation took a field out, which may be the very one that now seems to be missing."""
        return len(self.spots) > len(self)

    def copy(self) -> "Map":
        twin = Map(self.place)
        twin.update(self)
        twin.spots.update(self.spots)
        twin.removed = self.removed
        return twin


class Seq(list[Any]):
    """A YAML list, with the place of each item."""

    __slots__ = ("place", "spots")

    def __init__(self, place: Place | None = None, items: Iterable[tuple[Any, Place | None]] = ()) -> None:
        self.place = place
        self.spots: list[Place | None] = []
        for item, spot in items:
            self.put(item, spot)

    def put(self, item: Any, place: Place | None) -> None:
        self.append(item)
        self.spots.append(place)

    def place_of(self, index: int) -> Place | None:
        return self.spots[index] if index < len(self.spots) else self.place

    def placed(self) -> list[tuple[Any, Place | None]]:
        return list(zip(self, self.spots, strict=True))


def _has(data: Any, step: Any) -> bool:
    if isinstance(data, list):
        return isinstance(step, int) and 0 <= step < len(data)
    return isinstance(data, dict) and step in data


def at_path(data: Any, path: FieldPath) -> Any:
    """What stands at the end of a path, or None."""
    for step in path:
        if not _has(data, step):
            return None
        data = data[step]
    return data


def place_at(data: Any, path: FieldPath) -> Place | None:
    """The place of what a path leads to, or of the nearest thing on the way that exists."""
    place: Place | None = getattr(data, "place", None)
    for step in path:
        if not _has(data, step):
            break
        # A nested block starts on the line below its key; the key is what a person looks for.
        by_key = isinstance(data[step], dict | list) and isinstance(step, str)
        place = (data.key_place(step) if by_key else data.place_of(step)) or place
        data = data[step]
    return place


def located(data: Any, place: Place | None = None) -> Any:
    """Plain data from a program or a form, as the reader would have given it. What has its places keeps them."""
    if isinstance(data, dict):
        mapping = data.copy() if isinstance(data, Map) else Map(place)
        mapping.clear()
        for key, value in data.items():
            key_place, spot = mapping.spots.get(key) or (mapping.place,) * 2
            mapping.put(str(key), located(value, spot), key_place, spot)
        return mapping
    if isinstance(data, list | tuple):
        place, spots = (data.place, data.spots) if isinstance(data, Seq) else (place, [])
        placed = zip(data, chain(spots, repeat(place)), strict=False)
        return Seq(place, ((located(item, spot), spot) for item, spot in placed))
    if isinstance(data, bool):
        return "true" if data else "false"
    return None if data is None else str(data)


def plain(data: Any) -> Any:
    """Ordinary dicts and lists, fit for JSON. A fraction is written `3/4`."""
    if isinstance(data, dict):
        return {str(key) if type(key) is Key else key: plain(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [plain(item) for item in data]
    return str(data) if isinstance(data, Fraction) else data


def typed_at(data: Any, key: str) -> tuple[Any, Place | None]:
    """A field of data that has not been shaped yet, however its key is spelt, with its place."""
    if not isinstance(data, Map):
        return None, None
    return next(((data[each], data.place_of(each)) for each in data if to_id(each) == key), (None, data.place))


def untyped(typed: Any) -> Any:
    """Data as it was read, to be written back: what was a plain number or truth goes without quotes."""
    if isinstance(typed, dict):
        return {key: untyped(value) for key, value in typed.items()}
    if isinstance(typed, list):
        return [untyped(item) for item in typed]
    if typed in ("true", "false"):
        return typed == "true"
    return (
        int(typed)
        if isinstance(typed, str) and typed.removeprefix("-").isdecimal() and str(int(typed)) == typed
        else typed
    )
