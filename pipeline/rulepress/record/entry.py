"""An entry as one record has it."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ..formula import (
    ALWAYS,
    MISSING,
    Bound,
    Formula,
    ForNobody,
    Group,
    Members,
    Reader,
    Scope,
    Thing,
    as_number,
    condition_met,
    condition_of,
    filled,
    in_words,
    parse,
    worked_out,
)
from ..reading import Map
from ..ruleset import entry_members, own_members
from ..schema import label_of
from ..words import say
from .holdings import Holding, answer_meaning, picked_options
from .naming import entry_reader

if TYPE_CHECKING:
    from .holder import Holder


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
