"""What each name in a ruleset's formulas will hold, as types. record/ gives the same names their values."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ..formula import (
    ANY,
    NUMBER,
    RECIPE,
    TRUTH,
    WORD,
    Checker,
    FormulaError,
    Names,
    Type,
    group,
    known,
    list_of,
    parse,
    types,
)
from ..problems import Place, RulepressError
from ..schema import Rules
from .ruleset import GAME, Ruleset

SORTS = {"number": NUMBER, "truth": TRUTH, "word": WORD}
ENTRY_PARTS = {
    "id": WORD,
    "name": WORD,
    "labels": list_of(WORD),
    "level": NUMBER,
    "levels": NUMBER,
    "origin": WORD,
    "note": WORD,
    "abilities": list_of(group({"id": WORD, "name": WORD, "uses": NUMBER})),
}
RESERVED = (
    "options",
    "tables",
    "name",
    "party",
    "allies",
    "abilities",
    "characters",
    "opponents",
    "this",
    "holder",
    "it",
)


class Cycles:
    """Works out types that depend on one another, each once, and notes where they go round."""

    def __init__(self) -> None:
        self.types: dict[Hashable, Type] = {}
        self.path: dict[Hashable, tuple[str, Place | None]] = {}
        self.found: dict[frozenset[str], tuple[str, Place | None]] = {}

    def type_of(self, key: Hashable, label: str, place: Place | None, infer: Callable[[], Type]) -> Type:
        if key in self.path:
            loop = list(self.path.values())[list(self.path).index(key) :]
            start = loop.index(max(loop, key=lambda step: step[1] or Place("")))
            labels = [label for label, _ in loop[start:] + loop[: start + 1]]
            self.found[frozenset(labels)] = (f"'{labels[0]}' depends on itself: {' → '.join(labels)}.", loop[start][1])
            return ANY
        if key not in self.types:
            self.path[key] = (label, place)
            try:
                self.types[key] = infer()
            finally:
                del self.path[key]
        return self.types[key]


def quietly(formula: str | None, names: Names, *, rolls: bool = False) -> Type:
    """A formula's type. Its faults are reported where it is checked, not wherever it is used."""
    try:
        return ANY if formula is None else Checker(rolls=rolls).infer(parse(formula), names)
    except (FormulaError, RecursionError):
        return ANY


class _Lazy(Mapping[str, Callable[[], Type]]):
    """Members made on first use, since records, entries and fields all contain one another."""

    def __init__(self, make: Callable[[], types.Members]) -> None:
        self.make = make
        self.made: types.Members | None = None

    @property
    def members(self) -> types.Members:
        if self.made is None:
            self.made = self.make()
        return self.made

    def __getitem__(self, name: str) -> Callable[[], Type]:
        return self.members[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.members)

    def __len__(self) -> int:
        return len(self.members)


class _RecordNames(Names):
    def __init__(self, vocabulary: "Vocabulary", record_type: str) -> None:
        super().__init__(vocabulary.record(record_type).members)
        self.vocabulary = vocabulary
        self.record_type = record_type

    def entries(self, kind: str, name: str | None = None, owner: Type | None = None) -> Type:
        if owner and owner.sort != "any" and not owner.record:
            raise FormulaError(f"'of' takes a record, but this is {owner}.")
        try:
            kind = self.vocabulary.ruleset.kind_called(kind)
            if name:
                self.vocabulary.ruleset.require(kind, name)
        except RulepressError as error:
            raise FormulaError(error.problems[0].message) from None
        return self.vocabulary.entry(kind, (owner.record or "character") if owner else self.record_type)


class Vocabulary:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.cycles = Cycles()
        self._made: dict[tuple[str, str], Type] = {}

    def in_record(self, record_type: str) -> Names:
        return _RecordNames(self, record_type)

    def in_entry(self, kind: str, record_type: str | None = None) -> Names:
        """The names in an entry's own formulas, but for the answers to its choices."""
        record_type = record_type or self.ruleset.kinds[kind].get("of", "character")
        entry = self.entry(kind, record_type)
        return self.in_record(record_type).inner(entry.members or {}).plus(this=entry, holder=self.record(record_type))

    def record(self, record_type: str) -> Type:
        if ("", record_type) not in self._made:
            members = _Lazy(partial(self._record_members, record_type))
            self._made["", record_type] = Type("thing", members=members, record=record_type)
        return self._made["", record_type]

    def entry(self, kind: str, record_type: str) -> Type:
        if (kind, record_type) not in self._made:
            members = _Lazy(partial(self._entry_members, kind, record_type))
            numeric = bool(self.ruleset.values_of(kind)) and kind in self.ruleset.belonging_to(record_type, "kind")
            self._made[kind, record_type] = Type("thing", members=members, kind=kind, numeric=numeric)
        return self._made[kind, record_type]

    def field(self, rules: Rules, record_type: str) -> Type:
        match rules["type"]:
            case "integer" | "number":
                return NUMBER
            case "boolean":
                return TRUTH
            case "string" | "text" | "id":
                return replace(WORD, words=tuple(rules["allowed"])) if "allowed" in rules else WORD
            case "dice":
                return RECIPE
            case "formula":
                return SORTS.get(rules.get("gives", ""), ANY)
            case "selector":
                return list_of(ANY)
            case "entry" | "holding":
                return self.entry(rules["kind"], record_type) if rules.get("kind") in self.ruleset.entries else ANY
            case "list":
                return list_of(self.field(rules["schema"], record_type))
            case "dict" if "schema" in rules:
                return Type("thing", members={"id": known(WORD)} | self._fields(rules["schema"], record_type))
            case "dict":
                keys = self.field(rules.get("keysrules", {"type": "id"}), record_type)
                return Type("thing", item=self.field(rules["valuesrules"], record_type), keys=keys)
        return ANY

    def _fields(self, fields: Mapping[str, Rules], record_type: str) -> dict[str, Callable[[], Type]]:
        return {key: partial(self.field, rules, record_type) for key, rules in fields.items()}

    def _record_members(self, record_type: str) -> types.Members:
        ruleset = self.ruleset
        members: dict[str, Callable[[], Type]] = {
            name: partial(self._named, name, record_type) for name in ruleset.names
        }
        members |= {
            name: partial(self._value, name, record_type) for name in ruleset.entries["value"] if name not in members
        }
        members |= self._fields(ruleset.own_fields(record_type), record_type)
        own = (name for name in ruleset.belonging_to(record_type, "value") if not ruleset.valued_kind_of(name))
        members |= {name: partial(self._value, name, record_type) for name in own}
        options = {name: self.field(rules, GAME) for name, rules in ruleset.option_rules.items()}
        tables = {name: list_of(row_type(table)) for name, table in ruleset.entries["table"].items()}
        reserved = {"options": group(options), "tables": group(tables)}
        characters = list_of(self.record("character"))
        if record_type == "party":
            opponent = self.record("opponent") if "opponent" in ruleset.record_types else ANY
            reserved |= {"name": WORD, "characters": characters, "opponents": list_of(opponent)}
        elif record_type != GAME:
            reserved |= {
                "name": WORD,
                "party": self.record("party"),
                "allies": characters,
                "abilities": ENTRY_PARTS["abilities"],
            }
        return members | {name: known(each) for name, each in reserved.items()}

    def _named(self, name: str, record_type: str) -> Type:
        try:
            return self.entry(self.ruleset.locate(name)[0], record_type)
        except RulepressError as error:
            raise FormulaError(error.problems[0].message) from None

    def _value(self, name: str, record_type: str) -> Type:
        value = self.ruleset.entries["value"][name]
        owner = value.get("of", "character")
        _need(name, owner, self.ruleset.lineage(record_type))

        def infer() -> Type:
            quietly(value.get("if"), self.in_record(owner))
            return _settled(quietly(value.get("formula"), self.in_record(owner)))

        return self.cycles.type_of(name, name, value.place_of("formula"), infer)

    def _entry_members(self, kind: str, record_type: str) -> types.Members:
        members = {name: known(each) for name, each in ENTRY_PARTS.items()}
        members |= self._fields(self.ruleset.schemas.fields(kind), record_type)
        return members | {
            part: partial(self._entry_value, kind, part, record_type) for part in self.ruleset.values_of(kind)
        }

    def _entry_value(self, kind: str, part: str, record_type: str) -> Type:
        _need(part, self.ruleset.kinds[kind].get("of", "character"), self.ruleset.lineage(record_type))
        value = self.ruleset.values_of(kind)[part]
        place = value.place_of("formula")
        return self.cycles.type_of(
            (kind, part), f"{kind}.{part}", place, lambda: _settled(quietly(value.get("formula"), self.in_entry(kind)))
        )


def row_type(table: Mapping[str, Any]) -> Type:
    return group({"id": WORD} | dict.fromkeys(table.get("columns", ()), ANY))


def _need(name: str, owner: str, lineage: list[str]) -> None:
    if owner not in lineage:
        raise FormulaError(f"'{name}' is a value of a {owner}, and this formula has no {owner} of its own.")


def _settled(found: Type) -> Type:
    """A value that names an entry with a number is that number; and an effect can set any word."""
    return NUMBER if found.numeric else WORD if found.sort == "word" and len(found.words or ()) < 2 else found
