"""A record as the holder of entries, and the scope of her formulas."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from ..formula import (
    MISSING,
    FormulaError,
    Group,
    Reader,
    Scope,
    Thing,
    as_items,
)
from ..memo import cached_property
from ..problems import RulepressError
from ..reading import Map
from ..ruleset import Ruleset
from .basis import with_basis
from .drafts import Draft
from .entry import Entry
from .holdings import Holding
from .naming import record_reader

T = TypeVar("T")


class Doubt(Exception):
    """Raised in a wary record, by a field that has a slip in it. No check should build on that."""


class _HolderScope(Scope):
    def __init__(self, record: "Holder") -> None:
        super().__init__(record)
        self.record = record

    def _whose(self, owner: Any) -> "Holder | None":
        if owner is not ... and owner is not None and not isinstance(owner, Holder):
            raise FormulaError("A record is needed here, such as a character.")
        return self.record if owner is ... else owner

    def every(self, kind: str, held: bool, owner: Any = ...) -> tuple[Entry, ...]:
        if (record := self._whose(owner)) is None:
            return ()
        found = record.held(kind) if held else record.every(kind)
        self.spend(len(found))
        return found

    def has(self, entry: Any, owner: Any = ...) -> bool:
        entries = [each for each in as_items(entry) if isinstance(each, Entry)]
        records = [each.record if owner is ... else self._whose(owner) for each in entries]
        return any(record and record.has(each.kind, each.id) for each, record in zip(entries, records, strict=True))

    def lot(self, name: str) -> Any:
        return self.record.lot(name)

    def may_take(self, entry: Any) -> bool:
        return isinstance(entry, Entry) and not any(entry.record.obstacles_to(entry))

    def entry(self, kind: Any, name: Any) -> Entry | None:
        ruleset = self.record.ruleset
        try:
            return (
                None if name is None else self.record.entry(*ruleset.locate(str(name), ruleset.kind_called(str(kind))))
            )
        except RulepressError as error:
            raise FormulaError.of(error) from None


class _Asking(threading.local):
    """What is being worked out, each thing waiting for the next."""

    def __init__(self) -> None:
        self.path: dict[Hashable, str] = {}


_asking = _Asking()


class Holder(Thing, ABC):
    """The side of a record that her entries see: who she is and what she holds. `Record` adds her values."""

    is_nobody = False  # whether it only stands for anyone, as in a rulebook

    def __init__(
        self, ruleset: Ruleset, draft: Draft, switches: frozenset[str], roll_labels: frozenset[str], wary: bool
    ) -> None:
        self.ruleset = ruleset
        self.draft = draft
        self.switches = switches
        self.roll_labels = roll_labels
        self.wary = wary
        self.scope: Scope = _HolderScope(self)
        self._entries: dict[tuple[str, str], Entry] = {}
        self._known: dict[Hashable, Any] = {}
        self.known: Callable[[Hashable], Any] = self._known.get  # what `once` has kept, or None

    @property
    @abstractmethod
    def holdings(self) -> list[Holding]: ...

    @property
    @abstractmethod
    def allies(self) -> "tuple[Holder, ...]": ...

    @abstractmethod
    def part_of(self, entry: Entry, part: str) -> Any: ...

    @abstractmethod
    def obstacles_to(self, entry: Entry) -> Iterator[str]:
        """Why she cannot take an entry, or one more level of it."""

    @abstractmethod
    def lot(self, word: str) -> Any:
        """The game's die, deck or table to roll on by that name."""

    @abstractmethod
    def scope_for(self, kind: str) -> Scope:
        """The names around the formulas of a kind's entries."""

    def once(self, key: Hashable, label: str, work: Callable[[], T]) -> T:
        """Work something out for her and keep it. If it turns out to need itself, say by what path."""
        if (kept := self._known.get(key, MISSING)) is MISSING:
            path, mark = _asking.path, (id(self), key)
            if mark in path:
                loop = [*list(path.values())[list(path).index(mark) :], label]
                raise FormulaError(f"'{label}' depends on itself: {' → '.join(loop)}.", code="cycle", about=min(loop))
            path[mark] = label
            try:
                kept = self._known[key] = work()
            finally:
                del path[mark]
        return kept  # type: ignore[no-any-return]

    @property
    def type(self) -> str:
        return self.draft.type

    @property
    def data(self) -> Map:
        return self.draft.data

    @property
    def reader(self) -> Reader:
        """For her formulas in words."""
        return record_reader(self.ruleset, self.type, self.scope, is_personal=not self.is_nobody)

    @cached_property
    def whole(self) -> Map:
        """Her data, with what she has from the entry that she starts from."""
        return with_basis(self.ruleset, self.draft)

    @cached_property
    def is_exempt(self) -> bool:
        return any(
            self.ruleset.entries["record"].get(each, Map()).get("exempt") for each in self.ruleset.lineage(self.type)
        )

    @property
    def file(self) -> Path | None:
        return self.draft.file

    @property
    def name(self) -> str:
        return str(self.whole.get("name") or (self.file.stem if self.file else ""))

    @property
    def label(self) -> str:
        return self.name or f"The {self.type.replace('_', ' ')}"

    @property
    def identity(self) -> Any:
        return self.draft.key

    @cached_property
    def _holdings_by_id(self) -> dict[tuple[str, str], list[Holding]]:
        found: dict[tuple[str, str], list[Holding]] = {}
        for holding in self.holdings:
            found.setdefault((holding.kind, holding.id), []).append(holding)
        return found

    def holdings_of(self, kind: str, name: str) -> list[Holding]:
        return self._holdings_by_id.get((kind, name), [])

    @cached_property
    def doubts_holdings(self) -> bool:
        fields = self.ruleset.record_schema(self.type).fields
        return any(each.type == "holding" for key in self.draft.doubts & fields.keys() for each in fields[key].nested())

    def has(self, kind: str, name: str) -> bool:
        if self.wary and self.doubts_holdings:
            raise Doubt
        return bool(self.holdings_of(kind, name))

    def entry(self, kind: str, name: str) -> Entry:
        if (kind, name) not in self._entries:
            self._entries[kind, name] = Entry(self, kind, name)
        return self._entries[kind, name]

    def every(self, kind: str) -> tuple[Entry, ...]:
        """The entries of a kind that are in play for her."""
        if known := self.known(("every", kind)):
            return known  # type: ignore[no-any-return]
        kind = self.ruleset.kind_called(kind)
        entries = (self.entry(kind, name) for name in self.ruleset.entries[kind])
        return self.once(("every", kind), f"every {kind}", lambda: tuple(each for each in entries if each.in_play))

    def held(self, kind: str | None = None) -> tuple[Entry, ...]:
        """The entries that she holds, of one kind or of all."""
        if self.wary and self.doubts_holdings:
            raise Doubt
        kind = kind and self.ruleset.kind_called(kind)
        return tuple(each for each in self._held if kind in (None, each.kind))

    @cached_property
    def _held(self) -> tuple[Entry, ...]:
        return tuple(Entry(self, each.kind, each.id, each) for each in self.holdings)

    @property
    def valued_kinds(self) -> list[str]:
        return [kind for kind in self.ruleset.belonging_to(self.type, "kind") if kind in self.ruleset.main_values]

    @cached_property
    def sources(self) -> list[Entry]:
        """The entries whose effects she has: those that she holds, and those with values that everyone has."""
        innate = (
            self.entry(kind, name)
            for kind in self.valued_kinds
            for name, data in self.ruleset.entries[kind].items()
            if ("effects" in data or "bonuses" in data) and not self.holdings_of(kind, name)
        )
        return [*self._held, *innate]

    def abilities(self) -> tuple[Group, ...]:
        return tuple(ability for entry in self.held() for ability in entry.abilities())
