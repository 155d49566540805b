"""Every name that a ruleset's formulas can use, declared once with its type and its value.

The checker reads the types. The evaluator and the templates' views read the values, from whatever fits the protocols.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from operator import methodcaller
from typing import Any, Literal, Protocol

from ..formula import (
    ANY,
    NUMBER,
    RECIPE,
    TRUTH,
    WORD,
    Binding,
    Bound,
    Checker,
    FormulaError,
    Group,
    Members,
    Names,
    Node,
    Rows,
    Type,
    group,
    identity,
    known,
    list_of,
    parse,
    place_of_formula,
    selector_node,
    types,
)
from ..ids import old_spellings
from ..problems import RulepressError
from ..reading import Map
from ..schema import ANYTHING, INHERITED, Field, GroupField, ListField, MapField, SelectorField
from .cycles import Cycles
from .lots import lot_type, lots_in
from .overlaps import shared_fields, shared_words
from .ruleset import GAME, Ruleset, per_ruleset
from .tables import rows_type

SORTS = {"number": NUMBER, "truth": TRUTH, "word": WORD}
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


class _Entry(Protocol):
    """An entry as one record has it."""

    id: str
    data: Map
    label: str
    level: int
    origin: str | None
    note: str | None
    record: Any

    def abilities(self) -> tuple[Group, ...]: ...
    def answer(self, choice: str) -> Any: ...
    def part(self, name: str) -> Any: ...


class _Record(Protocol):
    ruleset: Ruleset
    label: str
    party: Any
    allies: tuple[Any, ...]

    def abilities(self) -> tuple[Group, ...]: ...
    def entry(self, kind: str, name: str) -> Any: ...
    def field(self, name: str) -> Any: ...
    def left_out(self, schema: GroupField, name: str) -> Any: ...
    def listed(self, side: Literal["characters", "opponents"]) -> tuple[Any, ...]: ...
    def rows(self, table: str) -> Rows: ...
    def value(self, name: str) -> Any: ...


def _of_entry(found: Type, value: Callable[[_Entry], Any]) -> Binding:
    return known(found, value)


def _of_record(found: Type, value: Callable[[_Record], Any]) -> Binding:
    return known(found, value)


_ABILITIES = list_of(group({"id": WORD, "name": WORD, "uses": NUMBER}))
ENTRY_PARTS = {
    "id": _of_entry(WORD, lambda entry: entry.id),
    "name": _of_entry(WORD, lambda entry: entry.label),
    "labels": _of_entry(list_of(WORD), lambda entry: tuple(entry.data.get("labels", ()))),
    "level": _of_entry(NUMBER, lambda entry: entry.level),
    "levels": _of_entry(NUMBER, lambda entry: entry.data.get("levels", 1)),
    "origin": _of_entry(WORD, lambda entry: entry.origin),
    "note": _of_entry(WORD, lambda entry: entry.note),
    "abilities": _of_entry(_ABILITIES, lambda entry: entry.abilities()),
}


def _with_old_spellings(members: dict[str, Binding]) -> Members:
    return {old: members[name] for old, name in old_spellings(members).items()} | members


class _Lazy(Mapping[str, Binding]):
    """Members made on first use, since records, entries and fields all contain one another."""

    def __init__(self, make: Callable[[], Members]) -> None:
        self.make = make

    def __getitem__(self, name: str) -> Binding:
        return self.make()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.make())

    def __len__(self) -> int:
        return len(self.make())


# Types


@per_ruleset
def record_type_of(ruleset: Ruleset, record_type: str) -> Type:
    return Type("thing", members=_Lazy(partial(record_members, ruleset, record_type)), record=record_type)


@per_ruleset
def entry_type(ruleset: Ruleset, kind: str, record_type: str) -> Type:
    numeric = bool(ruleset.values_of(kind)) and kind in ruleset.belonging_to(record_type, "kind")
    return Type("thing", members=_Lazy(partial(entry_members, ruleset, kind, record_type)), kind=kind, numeric=numeric)


def field_type(ruleset: Ruleset, field: Field, record_type: str) -> Type:
    match field:
        case Field(type="entry" | "holding", kind=kind):
            return entry_type(ruleset, kind, record_type) if kind and kind in ruleset.entries else ANY
        case GroupField():
            return Type("thing", members=group_members(ruleset, field, record_type))
        case MapField():
            keys, item = (field_type(ruleset, each, record_type) for each in (field.keys, field.values))
            return Type("thing", item=item, keys=keys)
        case ListField() | SelectorField():
            return list_of(field_type(ruleset, field.each, record_type))
        case Field(type="string" | "text" | "id"):
            return replace(WORD, words=tuple(field.allowed)) if field.allowed else WORD
        case Field(type="formula"):
            return SORTS.get(field.gives or "", ANY)
    return NUMBER if field.is_number else {"boolean": TRUTH, "dice": RECIPE}.get(field.type, ANY)


def quietly(formula: str | None, names: Names, read: Callable[[str], Node] = parse) -> Type:
    """A formula's type. Its faults are reported where it is checked, not wherever it is used."""
    try:
        return ANY if formula is None else Checker().infer(read(formula), names)
    except (FormulaError, RecursionError):
        return ANY


# The names of each sort of thing


def _fields(ruleset: Ruleset, fields: Mapping[str, Field], record_type: str, read: str) -> dict[str, Binding]:
    return {
        key: Binding(partial(field_type, ruleset, field, record_type), methodcaller(read, key))
        for key, field in fields.items()
    }


@per_ruleset
def fields_of_group(ruleset: Ruleset, schema: GroupField) -> dict[str, Field]:
    """A dict that is like a kind answers to all that a held entry of that kind does."""
    is_like_a_kind = schema.type == "dict" and schema.like in ruleset.kinds
    return ruleset.held_fields(schema.like or "") | schema.fields if is_like_a_kind else schema.fields


@per_ruleset
def group_members(ruleset: Ruleset, schema: GroupField, record_type: str) -> Members:
    own = _fields(ruleset, fields_of_group(ruleset, schema), record_type, "field")
    return _with_old_spellings({"id": known(WORD, identity)} | own)


@per_ruleset
def entry_members(ruleset: Ruleset, kind: str, record_type: str) -> Members:
    values = {
        part: Binding(partial(_value_type, ruleset, record_type, kind, part), methodcaller("part", part))
        for part in ruleset.values_of(kind)
    }
    # A field that a fork and its parent both declare holds whatever the entry's own writer meant.
    both = ruleset.schemas.fields(INHERITED.format(kind))
    fields = {key: ANYTHING if key in both else field for key, field in ruleset.held_fields(kind).items()}
    return _with_old_spellings(
        ENTRY_PARTS | _fields(ruleset, fields, record_type, "part") | shared_fields(ruleset, kind) | values
    )


@per_ruleset
def own_members(ruleset: Ruleset, kind: str, name: str | None) -> Members:
    """What an entry's own formulas have beside its parts: `this`, `holder` and the answers to its choices."""
    if name is None:
        owner = ruleset.kinds.get(kind, Map()).get("of", "character")
        return {
            "this": _of_entry(entry_type(ruleset, kind, owner), lambda entry: entry),
            "holder": _of_entry(record_type_of(ruleset, owner), lambda entry: entry.record),
        }
    answers = {
        key: Binding(partial(_answer_type, ruleset, kind, name, key), methodcaller("answer", key))
        for key in ruleset.entries[kind][name].get("choices", ())
    }
    return _with_old_spellings({**own_members(ruleset, kind, None), **answers})


@per_ruleset
def record_members(ruleset: Ruleset, record_type: str) -> Members:
    """Later names hide earlier ones: entries, then fields, then values, then the engine's own."""

    def value(name: str) -> Callable[[], Type]:
        return partial(_value_type, ruleset, record_type, None, name)

    members = {name: Binding(value(name)) for name in ruleset.entries["value"]}  # to say whose they are
    for name, found in ruleset.names.items():
        members[name] = Binding(partial(_named_type, ruleset, name, record_type), methodcaller("entry", *found[0]))
    members |= _fields(ruleset, ruleset.own_fields(record_type), record_type, "field")
    for name in ruleset.belonging_to(record_type, "value"):
        if not ruleset.valued_kind_of(name):
            members[name] = Binding(value(name), methodcaller("value", name))
    return _with_old_spellings(members | shared_words(ruleset, record_type) | _reserved(ruleset, record_type))


def _rows_as_meant(table: str, record: _Record) -> Rows:
    return record.rows(record.ruleset.require("table", table, place_of_formula()))


def _reserved(ruleset: Ruleset, record_type: str) -> dict[str, Binding]:
    settings = ruleset.option_fields.items()
    options = {name: known(field_type(ruleset, field, GAME), methodcaller("get", name)) for name, field in settings}
    tables = {
        name: known(rows_type(each), methodcaller("rows", name)) for name, each in ruleset.entries["table"].items()
    }
    for name in (own.id for own, gained in ruleset.overlaps if own.kind == gained.kind == "table"):
        tables[name] = _of_record(ANY, partial(_rows_as_meant, name))
    settable, printed = _with_old_spellings(options), _with_old_spellings(tables)
    members = {
        "options": _of_record(Type("thing", members=settable), lambda record: Bound(settable, record.ruleset.options)),
        "tables": _of_record(Type("thing", members=printed), lambda record: Bound(printed, record)),
    }
    if record_type == GAME:
        return members
    characters = list_of(record_type_of(ruleset, "character"))
    members["name"] = _of_record(WORD, lambda record: record.label)
    if record_type == "party":
        opponent = record_type_of(ruleset, "opponent") if "opponent" in ruleset.record_types else ANY
        return members | {
            "characters": _of_record(characters, lambda party: party.listed("characters")),
            "opponents": _of_record(list_of(opponent), lambda party: party.listed("opponents")),
        }
    return members | {
        "party": _of_record(record_type_of(ruleset, "party"), lambda record: record.party),
        "allies": _of_record(characters, lambda record: record.allies),
        "abilities": _of_record(_ABILITIES, lambda record: record.abilities()),
    }


# The names in reach of a formula, for the checker


class RecordNames(Names):
    def __init__(self, ruleset: Ruleset, record_type: str) -> None:
        super().__init__(record_members(ruleset, record_type))
        self.ruleset, self.record_type = ruleset, record_type

    def lots(self) -> Members:
        return {name: Binding(partial(lot_type, self.ruleset, name)) for name in lots_in(self.ruleset)}

    def entries(self, kind: str, name: str | None = None, owner: Type | None = None) -> Type:
        if owner and owner.sort != "any" and not owner.record:
            raise FormulaError(f"'of' takes a record, but this is {owner}.")
        try:
            kind = self.ruleset.kind_called(kind)
            if name:
                self.ruleset.require(kind, name)
        except RulepressError as error:
            raise FormulaError.of(error) from None
        return entry_type(self.ruleset, kind, (owner.record or "character") if owner else self.record_type)


def names_in_entry(ruleset: Ruleset, kind: str, name: str | None = None) -> Names:
    """For one entry's own formulas or, with no name, for those that its kind gives them all."""
    owner = ruleset.kinds[kind].get("of", "character")
    owner = owner if owner in (GAME, *ruleset.record_types) else "character"  # reported at the kind
    return (
        RecordNames(ruleset, owner).inner(entry_members(ruleset, kind, owner)).inner(own_members(ruleset, kind, name))
    )


# Types that take working out


@per_ruleset
def cycles_in(ruleset: Ruleset) -> Cycles:
    return Cycles()


@per_ruleset
def _harmless_cycles(ruleset: Ruleset) -> Cycles:
    """Those that nobody reports."""
    return Cycles()


def _named_type(ruleset: Ruleset, name: str, record_type: str) -> Type:
    try:
        return entry_type(ruleset, ruleset.locate(name)[0], record_type)
    except RulepressError as error:
        raise FormulaError.of(error) from None


def _answer_type(ruleset: Ruleset, kind: str, name: str, key: str) -> Type:
    choice = ruleset.entries[kind][name]["choices"][key]

    def infer() -> Type:
        names = names_in_entry(ruleset, kind, name)
        offered = types.common(quietly(text, names, selector_node).each for text in choice.get("from", ()))
        each = Type("word", words=tuple(choice["options"])) if "options" in choice else offered
        return each if choice.get("pick", "1") == "1" else list_of(each)

    # One choice may exclude another's answer and the other way round, which is no fault.
    return _harmless_cycles(ruleset).type_of((kind, name, key), key, None, infer)


def _value_type(ruleset: Ruleset, record_type: str, kind: str | None, name: str) -> Type:
    """Of a record's value, or of one that each entry of a kind has."""
    value = ruleset.values_of(kind)[name] if kind else ruleset.entries["value"][name]
    owner = (ruleset.kinds[kind] if kind else value).get("of", "character")
    if owner not in ruleset.lineage(record_type):
        raise FormulaError(f"'{name}' is a value of a {owner}, and this formula has no {owner} of its own.")

    names = names_in_entry(ruleset, kind) if kind else RecordNames(ruleset, owner)

    def infer() -> Type:
        quietly(value.get("if"), names)
        return _settled(quietly(value.get("formula"), names))

    found = cycles_in(ruleset).type_of(
        (kind, name), f"{kind}.{name}" if kind else name, value.place_of("formula"), infer
    )
    if "finally" not in value:
        return found

    def last() -> Type:
        return _settled(quietly(value["finally"], names.plus(it=found)))

    ended = _harmless_cycles(ruleset).type_of((kind, name), name, None, last)
    return found if ended.fits(found) else replace(found, likely=ended)


def _settled(found: Type) -> Type:
    """A value that names an entry with a number is that number; and an effect can set any word."""
    return NUMBER if found.numeric else WORD if found.sort == "word" and len(found.words or ()) < 2 else found
