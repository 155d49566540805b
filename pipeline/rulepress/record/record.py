"""A record under its ruleset: a character, a party, or the game itself."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from ..formula import MISSING, FormulaError, Scope, Thing, as_items, as_truth, identity
from ..ids import to_dotted_id
from ..problems import Problem, Problems, RulepressError, suggest
from ..reading import Map
from ..ruleset import GAME, Formula, Ruleset, nested_rules
from .drafts import Draft
from .entry import Entry, Fields, Group, exported, worked_out
from .holdings import Gatherer, Holding
from .tables import Tables
from .values import Breakdown, Situational, ValueSolver


class Doubt(Exception):
    """Raised in a wary record, by a field that has a slip in it. No check should build on that."""


class _RecordScope(Scope):
    def __init__(self, record: "Record") -> None:
        super().__init__(record)
        self.record = record

    def _whose(self, owner: Any) -> "Record | None":
        if owner is not ... and owner is not None and not isinstance(owner, Record):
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

    def entry(self, kind: Any, name: Any) -> Entry | None:
        ruleset = self.record.ruleset
        try:
            return (
                None if name is None else self.record.entry(*ruleset.locate(str(name), ruleset.kind_called(str(kind))))
            )
        except RulepressError as error:
            raise FormulaError(error.problems[0].message) from None


class Record(Thing):
    """A user's file, worked out. It never changes: values are computed when first asked for, and kept."""

    def __init__(
        self,
        ruleset: Ruleset,
        draft: Draft,
        party: "Record | None" = None,
        switches: frozenset[str] = frozenset(),
        roll_labels: frozenset[str] = frozenset(),
        wary: bool = False,
    ) -> None:
        self.ruleset = ruleset
        self.draft = draft
        self.party = party
        self.switches = switches
        self.roll_labels = roll_labels
        self.wary = wary
        self.scope: Scope = _RecordScope(self)
        self.solver = ValueSolver(self)
        self._entries: dict[tuple[str, str], Entry] = {}
        self._switched: dict[tuple[frozenset[str], frozenset[str]], Record] = {(switches, roll_labels): self}

    @staticmethod
    def blank(ruleset: Ruleset, record_type: str = GAME) -> "Record":
        """A record with nothing filled in. The default is the game itself, which has the rules' own numbers."""
        if (key := ("blank", record_type)) not in ruleset.memo:
            ruleset.memo[key] = Record(ruleset, Draft(record_type))
        return ruleset.memo[key]  # type: ignore[no-any-return]

    @staticmethod
    def subject_of(ruleset: Ruleset, kind: str, entry: str) -> "Record":
        """The blank record for which an entry's text is printed."""
        declared = ruleset.entries[kind][entry] if kind in ("value", "check") else ruleset.kinds.get(kind, {"of": GAME})
        return Record.blank(ruleset, declared.get("of", "character"))

    def __repr__(self) -> str:
        return f"<Record {self.type} {self.name!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (self.ruleset, self.draft, self.party, self.switches, self.roll_labels)

    @property
    def type(self) -> str:
        return self.draft.type

    @property
    def data(self) -> Map:
        return self.draft.data

    @property
    def file(self) -> Path | None:
        return self.draft.file

    @property
    def name(self) -> str:
        return str(self.data.get("name") or (self.file.stem if self.file else ""))

    @property
    def label(self) -> str:
        return self.name or f"The {self.type.replace('_', ' ')}"

    @property
    def identity(self) -> Any:
        return self.draft.key

    # The party

    @cached_property
    def characters(self) -> tuple["Record", ...]:
        return tuple(Record(self.ruleset, draft, self, wary=self.wary) for draft in self.draft.characters)

    @cached_property
    def opponents(self) -> tuple["Record", ...]:
        return tuple(Record(self.ruleset, draft, self, wary=self.wary) for draft in self.draft.opponents)

    @property
    def allies(self) -> tuple["Record", ...]:
        members = self.party.characters if self.party else ()
        others = tuple(each for each in members if each.draft.key != self.draft.key)
        return others if len(others) < len(members) else ()

    def switched(self, switches: Iterable[str] = (), roll_labels: Iterable[str] = ()) -> "Record":
        """The same record for one roll, with situational effects switched on and the roll's labels known."""
        key = (self.switches.union(switches), self.roll_labels.union(switches, roll_labels))
        if key not in self._switched:
            self._switched[key] = Record(self.ruleset, self.draft, self.party, *key)
        return self._switched[key]

    # Entries

    @cached_property
    def holdings(self) -> list[Holding]:
        return Gatherer(self.ruleset, self.draft, self._grants).gather()

    def _grants(self, condition: Formula, giver: Holding, so_far: list[Holding]) -> bool:
        probe = Record(self.ruleset, self.draft)
        probe.holdings = list(so_far)
        return bool(worked_out(condition, Entry(probe, giver.kind, giver.id, giver).scope, as_truth))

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
        fields = self.ruleset.record_rules(self.type)["schema"]
        return any(
            each["type"] == "holding" for key in self.draft.doubts & fields.keys() for each in nested_rules(fields[key])
        )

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
        kind = self.ruleset.kind_called(kind)
        entries = (self.entry(kind, name) for name in self.ruleset.entries[kind])
        return self.solver.once(
            ("every", kind), f"every {kind}", lambda: tuple(each for each in entries if each.in_play)
        )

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
        return [kind for kind in self.ruleset.belonging_to(self.type, "kind") if self.ruleset.values_of(kind)]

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

    # Names

    @cached_property
    def fields(self) -> Fields:
        rules = {"type": "dict", "schema": self.ruleset.own_fields(self.type)}
        return Fields(self, self.data, rules, (), lambda: self.scope)

    def member(self, name: str) -> Any:
        if name in _RESERVED and (self.type != GAME or name in ("options", "tables")):
            return _RESERVED[name](self)
        if name in self.ruleset.belonging_to(self.type, "value"):
            return self.solver.of_value(name).value
        if name in self.fields.rules["schema"]:
            if self.wary and name in self.draft.doubts:
                raise Doubt
            return self.fields.member(name)
        found = self.ruleset.names.get(name)
        return self.entry(*found[0]) if found else MISSING

    def ask(self, formula: str) -> Any:
        """Work out any formula for her."""
        return worked_out(Formula(formula, None), self.scope)

    # Results

    @property
    def value_ids(self) -> list[str]:
        """`sneak` for an entry's main value, `sneak.modifier` for its others, then the record's own values."""
        ids = [
            f"{entry.id}.{part}" if position else entry.id
            for kind in self.valued_kinds
            for entry in self.every(kind)
            for position, part in enumerate(self.ruleset.values_of(kind))
        ]
        own = self.ruleset.belonging_to(self.type, "value")
        return ids + [name for name, value in own.items() if value.get("of") != GAME or self.type == GAME]

    def explain(self, value: str) -> Breakdown:
        """A value, with the lines that lead to it."""
        name, _, part = to_dotted_id(value).partition(".")
        try:
            own = None if part or self.ruleset.valued_kind_of(name) else self.ruleset.find("value", name)
            if own and own in self.ruleset.belonging_to(self.type, "value"):
                return self.solver.of_value(own)
            for kind in (*self.valued_kinds, *self.ruleset.kinds):
                if (found := self.ruleset.find(kind, name)) and (entry := self.entry(kind, found)).in_play:
                    asked = part or entry.main_value or ""
                    if asked in self.ruleset.values_of(kind) or asked in self.ruleset.schemas.fields(kind):
                        return self.solver.of_entry(entry, asked)
        except FormulaError as error:
            raise RulepressError(error.message) from None
        hint = suggest(to_dotted_id(value), self.value_ids)
        raise RulepressError(f"{self.label} has no value called '{value}'.{hint}")

    @cached_property
    def _computed(self) -> tuple[dict[str, Any], list[Situational], Problems]:
        values, situational, problems = {}, [], Problems()
        try:
            for name in self.value_ids:
                try:
                    if (value := self.explain(name).value) is not None:
                        values[name] = value
                except RulepressError as error:
                    problems += error.at(self.data.place)
            situational = self.solver.situational()
        except RulepressError as error:
            problems += error.at(self.data.place)
        return values, situational, problems

    @property
    def values(self) -> dict[str, Any]:
        """Each value that she has, by id. Numbers are ints and Fractions; an entry is its id."""
        return {name: identity(value) for name, value in self._computed[0].items()}

    @property
    def situational(self) -> list[Situational]:
        """The effects that stay out of her numbers until the table switches them on."""
        return self._computed[1]

    @cached_property
    def breaches(self) -> list[Problem]:
        """The slips in her own file, and the rules that she breaks."""
        from .legality import breaches

        return [*self.draft.problems, *breaches(Record(self.ruleset, self.draft, self.party, wary=True))]

    @cached_property
    def problems(self) -> list[Problem]:
        """Everything that is wrong or ill-advised; for a party, in its members' files too."""
        found = Problems(self.breaches)
        if not found.has_errors and not self.draft.sketch:  # a slip is the likeliest cause of a value that fails
            found += self._computed[2]
        for member in (*self.characters, *self.opponents):
            found += member.problems
        return found.in_order()

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "record": self.type,
            "ruleset": self.ruleset.id,
            "values": {name: exported(value) for name, value in self._computed[0].items()},
            "situational": [each._asdict() | {"amount": exported(each.amount)} for each in self.situational],
            "held": [
                {"kind": each.kind, "id": each.id, "origin": each.origin, "level": each.level, "note": each.note}
                for each in self.holdings
            ],
            "problems": [problem.as_json() for problem in self.problems],
        }


def _members(record: Record, members: tuple[Record, ...]) -> Any:
    if record.wary and record.draft.doubts & {"characters", "opponents"}:
        raise Doubt
    return members


_RESERVED: dict[str, Callable[[Record], Any]] = {
    "options": lambda record: Group(record.ruleset.options),
    "tables": lambda record: Tables(Record.blank(record.ruleset)),
    "name": lambda record: record.label,
    "party": lambda record: record.party,
    "allies": lambda record: record.allies,
    "abilities": lambda record: tuple(ability for entry in record.held() for ability in entry.abilities()),
    "characters": lambda record: _members(record, record.characters),
    "opponents": lambda record: _members(record, record.opponents),
}
