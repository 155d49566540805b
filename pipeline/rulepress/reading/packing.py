"""Located data as JSON, for the cache. A map or a list is its sort, its place, and its parts with their places."""

import json
from fractions import Fraction
from typing import Any

from ..problems import Place
from .data import Map, Seq

_encoded = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_new_place = tuple.__new__  # several times quicker than `Place()`, and a ruleset has a great many


def packed(value: Any, file: str | None = None) -> str:
    """Raises TypeError for what is not plain data. Places in `file` leave its name out."""
    files: dict[str | None, int] = {file: 0}

    def spot(place: Place | None) -> tuple[int, int, int]:
        return (files.setdefault(place.file, len(files)), place.line, place.column) if place else (-1, 0, 0)

    def inside(value: Any) -> Any:
        if type(value) is str or type(value) is int:
            return value
        if isinstance(value, Map):
            parts = [
                [key, inside(value[key]), *spot(value.key_place(key)), *spot(value.place_of(key))] for key in value
            ]
            return ["map", *spot(value.place), parts, value.removed]
        if isinstance(value, Seq):
            return ["list", *spot(value.place), [[inside(item), *spot(place)] for item, place in value.placed()], ()]
        if isinstance(value, list | tuple | dict):
            raise TypeError("It has no places.")
        return ["fraction", 0, value.numerator, value.denominator, (), ()] if isinstance(value, Fraction) else value

    return _encoded([inside(value), list(files)[1:]])


def unpacked(text: str, file: str | None = None) -> Any:
    kept, others = json.loads(text)
    files = [file, *others]

    def at(number: int, line: int, column: int) -> Any:
        return None if number < 0 else _new_place(Place, (files[number], line, column))

    def inside(kept: list[Any]) -> Any:
        sort, number, first, second, parts, removed = kept
        if sort == "fraction":
            return Fraction(first, second)
        if sort == "list":
            items = ((inside(item) if type(item) is list else item, at(*spot)) for item, *spot in parts)
            return Seq(at(number, first, second), items)
        mapping = Map(at(number, first, second))
        mapping.removed = tuple(map(tuple, removed))
        for key, part, key_file, key_line, key_column, part_file, line, column in parts:
            mapping[key] = inside(part) if type(part) is list else part
            mapping.spots[key] = at(key_file, key_line, key_column), at(part_file, line, column)
        return mapping

    return inside(kept)
