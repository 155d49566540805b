"""An entry as one record has it, and a record as the holder of entries."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from ..formula import (
    ALWAYS,
    MISSING,
    Bound,
    Formula,
    FormulaError,
    ForNobody,
    Group,
    Members,
    Reader,
    Scope,
    Thing,
    as_items,
    as_number,
    condition_met,
    condition_of,
    filled,
    in_words,
    parse,
    worked_out,
)
from ..memo import cached_property
from ..problems import RulepressError
from ..reading import Map
from ..ruleset import Ruleset, entry_members, own_members
from ..schema import label_of
from ..words import say
from .basis import with_basis
from .drafts import Draft
from .holdings import Holding, answer_meaning, picked_options
from .naming import entry_reader, record_reader

T = TypeVar("T")


class Doubt(Exception):
    """Raised in a wary record, by a field that has a slip in it. No check should build on that."""


class Entry(Thing):
    """An entry as one record has it: with her effects on it and, if she holds it, her level and answers."""

    __slots__ = ("_declared", "_in_play", "_is_active", "_scope", "data", "holding", "id", "kind", "record")

    def __init__(self, record: "Holder", kind: str, name: str, holding: Holding | None = None) -> None:
        self.record = record
        self.kind = kind
        self.id = name
        self.holding = holding
        self.data: Map = holding.data(record.ruleset) if holding else record.ruleset.entries[kind][name]
        self._scope: Scope | None = None
        self._declared: Members | None = None
        self._in_play: bool | None = None
        self._is_active: bool | None = None

    def __repr__(self) -> str:
        return f"<{self.kind} {self.id}>"

    @property
    def identity(self) -> str:
        return self.id

    @property
    def label(self) -> str:
        own = self.holding.given.get("name") if self.holding else None
        return own or self.record.ruleset.name_of(self.kind, self.id)

    @property
    def is_written_out(self) -> bool:
        """Whether it is all her own, with no entry behind it."""
        return bool(self.holding and self.holding.is_written_out)

    @property
    def is_veiled(self) -> bool:
        return not self.is_written_out and (self.kind, self.id) in self.record.ruleset.veiled

    def exported(self) -> str:
        return (self.holding and self.holding.handle) or self.id

    def stands_for(self, other: "Entry") -> bool:
        """Whether an effect that aims at this reaches the other. Of two things of one sort, it may reach only one."""
        if (self.kind, self.id) != (other.kind, other.id):
            return False
        if self.holding and other.holding and other.holding.field and other.holding.field.overrides:
            return self.holding is other.holding
        return self.is_written_out == other.is_written_out

    def makeup(self) -> tuple[Hashable, Iterable[Any]]:
        return (id(self.record), self.kind, self.id, id(self.holding)), ()

    @property
    def main_value(self) -> str | None:
        return self.record.ruleset.main_values.get(self.kind)

    @property
    def held(self) -> list[Holding]:
        return [self.holding] if self.holding else self.record.holdings_of(self.kind, self.id)

    @property
    def level(self) -> int:
        return sum(holding.level for holding in self.held)

    @property
    def origin(self) -> str | None:
        return next((holding.origin for holding in self.held), None)

    @property
    def note(self) -> str | None:
        return next((holding.note for holding in self.held), None)

    @property
    def scope(self) -> Scope:
        """The names in the entry's own formulas. One that is not held is seen as it would be at level 1."""
        if self._scope is None:
            record, kind, name = self.record, self.kind, self.id
            own = self if self.holding else Entry(record, kind, name, (self.held or [Holding(kind, name)])[0])
            members = own_members(record.ruleset, kind, name if "choices" in self.data else None)
            self._scope = record.scope_for(kind).inner(own).inner(Bound(members, own))
            if record.is_nobody:
                self._scope = ForNobody(self._scope, lambda: self.reader)
        return self._scope

    @property
    def reader(self) -> Reader:
        """For its own formulas in words."""
        record = self.record
        return entry_reader(record.ruleset, self.kind, self.id, self.scope, is_personal=not record.is_nobody)

    def text(self, key: str = "text") -> str:
        return filled(self.data, key, self.scope)

    @property
    def in_play(self) -> bool:
        """Whether its `if` holds and, for an entry with values, whether the record has it."""
        if self._in_play is None:
            kind = self.record.ruleset.belonging_to(self.record.type, "kind").get(self.kind, Map())
            conditions = (condition_of(self.data), condition_of(kind, "present"))
            self._in_play = all(each is ALWAYS or each.is_met(self.scope) for each in conditions)
        return self._in_play

    @property
    def is_active(self) -> bool:
        """Whether it has its effects: it is in play and, as its kind may ask, worn or taken."""
        if self._is_active is None:
            active = condition_of(self.record.ruleset.rules_for_all(self.kind, self.id), "active")
            self._is_active = self.in_play and (active is ALWAYS or active.is_met(self.scope))
        return self._is_active

    @property
    def declared(self) -> Members:
        if self._declared is None:
            self._declared = entry_members(self.record.ruleset, self.kind, self.record.type)
        return self._declared

    def named(self, name: str) -> Any:
        """An answer stands in for a part of the same name."""
        return self.member(name) if name in self.declared else MISSING

    def member(self, name: str) -> Any:
        if name in self.data.get("choices", ()):
            return self.answer(name)
        binding = (self._declared or self.declared).get(name)
        return binding.value(self) if binding and binding.value else MISSING

    def in_place_of(self, outside: Scope) -> Mapping[str, Any]:
        """In an entry's own formulas, an item that has the same choice gives its own answer."""
        if "choices" in self.data and isinstance(this := outside.find("this", may_miss=True), Entry):
            return {name: self.answer(name) for name in self.data["choices"].keys() & this.data.get("choices", ())}
        return {}

    def number(self) -> Any:
        return MISSING if self.main_value is None else self.member(self.main_value)

    def part(self, name: str) -> Any:
        """One of its values or fields, after the effects on it."""
        return self.record.part_of(self, name)

    def answer(self, choice: str) -> Any:
        answers = self.answers(choice)
        return answers if self.data["choices"][choice].get("pick", "1") != "1" else next(iter(answers), None)

    def answers(self, choice: str) -> tuple[Any, ...]:
        said = self.held[0].answers.get(choice, ()) if self.held else ()
        meanings = (
            answer_meaning(self.record.ruleset, self.data["choices"][choice], each.get("id", "")) for each in said
        )
        return tuple(self.record.entry(*each) if isinstance(each, tuple) else each for each in meanings)

    def abilities(self) -> tuple[Group, ...]:
        if self.is_written_out:
            return ()
        options = [option for each in self.held[:1] for _, _, option in picked_options(self.record.ruleset, each)]
        return tuple(
            self._ability(name, ability)
            for feature in (self.data, *options)
            for name, ability in feature.get("abilities", {}).items()
            if not self.held or condition_met(ability, self.scope)
        )

    def _ability(self, name: str, written: Map) -> Group:
        text, uses = filled(written, "text", self.scope), Formula.at(written, "uses")
        if uses and self.record.is_nobody and self.reader.varies(parse(uses.text), as_number=True):
            text = say(
                "{text} Uses: {number}.", text=text.rstrip(), number=in_words(uses.text, self.reader, place=uses.place)
            )
            uses = None
        parts = {"text": text, "uses": worked_out(uses, self.scope, as_number), "source": self.label}
        return Group({"id": name, "name": label_of(name, written), **parts})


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
