"""Keep each layer's files as they were after shaping, so that an unchanged file need not be parsed again.

What is kept is JSON under a checksum. A map or a list is its sort, its place, and its parts with their places.
"""

import json
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ..files import digest_of, keep, recall
from ..problems import Place, Problems
from ..reading import Map, Seq
from ..schema import Field
from .check_cache import engine_stamp
from .contributions import ContentFile, Contribution, content_digest, contributions_in
from .layers import Layer


def _packed(value: Any) -> Any:
    if isinstance(value, Map):
        parts = [
            [key, _packed(part), *_spot(value.key_place(key)), *_spot(value.place_of(key))]
            for key, part in value.items()
        ]
        return ["map", *_spot(value.place), parts]
    if isinstance(value, Seq):
        return ["list", *_spot(value.place), [[_packed(item), *_spot(place)] for item, place in value.placed()]]
    return ["fraction", value.numerator, value.denominator, []] if isinstance(value, Fraction) else value


def _spot(place: Place | None) -> tuple[int, int]:
    return (place.line, place.column) if place else (1, 1)


def _unpacked(kept: list[Any], file: str) -> Any:
    sort, first, second, parts = kept
    if sort == "fraction":
        return Fraction(first, second)
    if sort == "list":
        items = ((_unpacked(item, file) if type(item) is list else item, Place(file, *spot)) for item, *spot in parts)
        return Seq(Place(file, first, second), items)
    mapping = Map(Place(file, first, second))
    for key, part, key_line, key_column, line, column in parts:
        mapping[key] = _unpacked(part, file) if type(part) is list else part
        mapping.spots[key] = Place(file, key_line, key_column), Place(file, line, column)
    return mapping


class ParseCache:
    """One layer's share of the cache."""

    def __init__(self, layer: Layer) -> None:
        self.name = f"shapes/{digest_of(str(layer.folder))}"
        self.kept = {line[:64]: line[64:] for line in (recall(self.name) or b"").decode().splitlines()}
        self.used: dict[str, str] = {}

    def contributions(
        self, file: ContentFile, content: bytes, schema: Field, context: str, problems: Problems
    ) -> list[Contribution]:
        """What a file says. `context` stands for the schema that shapes it."""
        digest = content_digest(file, content)
        key = digest_of(engine_stamp(), context, file.alone, digest)
        if key in self.kept:
            self.used[key] = self.kept[key]
            rows = (
                (name, action, _unpacked(data, str(file.path))) for name, action, data in json.loads(self.kept[key])
            )
            return [Contribution(file.layer, *row, row[2].place, digest, file.alone) for row in rows]
        before = len(problems)
        said = contributions_in(file, content, schema, problems)
        if len(problems) == before:
            with suppress(TypeError):  # the edits of a patch are not kept
                self.used[key] = json.dumps([[each.id, each.action, _packed(each.data)] for each in said])
        return said

    def save(self) -> None:
        if not self.used.keys() <= self.kept.keys():
            # A parent is shaped anew under a fork's schemas; keep a little of what other forks use.
            spare = [key for key in self.kept if key not in self.used][: len(self.used)]
            rows = self.used | {key: self.kept[key] for key in spare}
            keep(self.name, "\n".join(key + text for key, text in rows.items()).encode())
