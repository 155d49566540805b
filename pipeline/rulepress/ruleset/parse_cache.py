"""Keep each layer's files as they were after shaping, so that an unchanged file need not be parsed again.

What is kept is JSON under a checksum, without places. They are wanted only now and then, and are then found by parsing
that one file after all.
"""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from ..files import keep, recall
from ..problems import Place, Problems
from ..reading import Map, Seq
from ..schema import Rules
from .check_cache import digest_of, engine_stamp
from .contributions import ContentFile, Contribution, contributions, file_digest
from .layers import Layer

_FRACTION = " fraction "  # no key has spaces around it


class _Placeless:
    """Finds its places when they are first asked for."""

    __slots__ = ()
    finder: "_Finder"

    def __getattr__(self, name: str) -> Any:
        if name not in ("place", "spots"):
            raise AttributeError(name)
        self.finder.find()
        return object.__getattribute__(self, name)


class _RecalledMap(_Placeless, Map):
    __slots__ = ("finder",)

    def __reduce__(self) -> Any:
        return Map, (), (None, {"place": self.place, "spots": self.spots}), None, iter(self.items())


class _RecalledSeq(_Placeless, Seq):
    __slots__ = ("finder",)

    def __reduce__(self) -> Any:
        return Seq, (self.place, self.placed())


class _Finder:
    def __init__(self, read_again: Callable[[], list[Contribution]]) -> None:
        self.read_again = read_again
        self.recalled: list[Map] = []
        self.lock = threading.Lock()

    def revived(self, fields: dict[str, Any]) -> Any:
        if _FRACTION in fields:
            return Fraction(fields[_FRACTION])
        mapping = _RecalledMap.__new__(_RecalledMap)
        mapping.update(fields)
        mapping.finder = self
        for key, value in fields.items():
            if type(value) is list:
                mapping[key] = self._revived_list(value)
        return mapping

    def _revived_list(self, items: list[Any]) -> Seq:
        sequence = _RecalledSeq.__new__(_RecalledSeq)
        sequence.extend([self._revived_list(item) if type(item) is list else item for item in items])
        sequence.finder = self
        return sequence

    def find(self) -> None:
        with self.lock:
            for recalled, read in zip(self.recalled, self.read_again() if self.recalled else (), strict=True):
                _copy_places(read.data, recalled)
            self.recalled = []


def _copy_places(source: Any, target: Any) -> None:
    if isinstance(target, Map | Seq):
        target.place, target.spots = source.place, source.spots
        for step in target if isinstance(target, Map) else range(len(target)):
            _copy_places(source[step], target[step])  # type: ignore[index]


def _as_json(value: Any) -> Any:
    if not isinstance(value, Fraction):
        raise TypeError  # part of a patch, which is not kept
    return {_FRACTION: str(value)}


class Recall:
    """One layer's share of the cache."""

    def __init__(self, layer: Layer) -> None:
        self.name = f"shapes/{digest_of([str(layer.folder)])}"
        self.kept = {line[:64]: line[64:] for line in (recall(self.name) or b"").decode().splitlines()}
        self.used: dict[str, str] = {}

    def contributions(
        self, file: ContentFile, content: bytes, rules: Rules, context: str, problems: Problems
    ) -> list[Contribution]:
        """What a file says. `context` stands for the schema that shapes it."""
        digest = file_digest(file, content)
        key = digest_of([engine_stamp(), context, str(file.alone), digest])
        if key in self.kept:
            self.used[key] = self.kept[key]
            finder = _Finder(partial(contributions, file, content, rules, Problems()))
            path, rows = str(file.path), json.loads(self.kept[key], object_hook=finder.revived)
            finder.recalled = [data for *_, data in rows]
            return [
                Contribution(file.layer, name, action, data, Place(path, line, column), digest, file.alone)
                for name, action, line, column, data in rows
            ]
        before = len(problems)
        said = contributions(file, content, rules, problems)
        if len(problems) == before:
            rows = [[each.id, each.action, *(each.place or Place(""))[1:], each.data] for each in said]
            with suppress(TypeError):
                self.used[key] = json.dumps(rows, default=_as_json)
        return said

    def save(self) -> None:
        if not self.used.keys() <= self.kept.keys():
            # A parent is shaped anew under a fork's schemas; keep a little of what other forks use.
            spare = [key for key in self.kept if key not in self.used][: len(self.used)]
            rows = self.used | {key: self.kept[key] for key in spare}
            keep(self.name, "\n".join(key + text for key, text in rows.items()).encode())
