"""The entries of one kind, each made when it is first read. Most commands read few of a game's thousands."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from ..reading import Map, unpacked


class LazyEntries(dict[str, Any]):
    """A dict, so that it does whatever the entries of a ruleset that was loaded afresh do."""

    def __init__(self, names: Iterable[str], make: Callable[[str], Map]) -> None:
        super().__init__(dict.fromkeys(names))
        self._make = make

    def __getitem__(self, name: str) -> Any:
        if (entry := super().__getitem__(name)) is None:
            self[name] = entry = self._make(name)
        return entry

    def __iter__(self) -> Iterator[str]:
        """With one of its own, `dict()` and `|` read the entries by `[]`."""
        return super().__iter__()

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def items(self) -> Any:
        return dict(self).items()

    def values(self) -> Any:
        return dict(self).values()

    def __eq__(self, other: object) -> bool:
        return dict(self) == (dict(other) if isinstance(other, dict) else other)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    def may_have(self, keys: tuple[str, ...]) -> Iterable[str]:
        return self


class PackedEntries(LazyEntries):
    def __init__(self, texts: dict[str, str]) -> None:
        super().__init__(texts, lambda name: unpacked(texts[name]))
        self._texts = texts

    def __reduce__(self) -> tuple[Any, ...]:
        return PackedEntries, (self._texts,)

    def may_have(self, keys: tuple[str, ...]) -> Iterable[str]:
        marks = [f'["{key}",' for key in keys]
        return [name for name, text in self._texts.items() if any(mark in text for mark in marks)]


class EditedEntries(LazyEntries):
    """Those of another edition of the rules. An edit may take fields away, but adds none."""

    def __init__(self, entries: Mapping[str, Map], edit: Callable[[str, Map], Map]) -> None:
        super().__init__(entries, lambda name: edit(name, entries[name]))
        self._entries = entries

    def may_have(self, keys: tuple[str, ...]) -> Iterable[str]:
        return having(self._entries, *keys)


def having(entries: Mapping[str, Map], *keys: str) -> list[str]:
    """The ids of those that have any of these fields."""
    names = entries.may_have(keys) if isinstance(entries, LazyEntries) else entries
    return [name for name in names if not entries[name].keys().isdisjoint(keys)]
