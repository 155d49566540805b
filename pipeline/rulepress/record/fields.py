"""A group of fields in a record's file or in an entry, as formulas read it."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from ..formula import (
    Formula,
    Members,
    Recipe,
    Scope,
    Thing,
    as_number,
    as_truth,
    exported,
    identity,
    parse,
    selected,
    selector_of,
    settled,
    tree,
)
from ..ids import to_id
from ..problems import Place
from ..reading import FieldPath, Map, Seq, place_at
from ..ruleset import Ruleset, fields_of_group, group_members, per_ruleset
from ..schema import Field, GroupField, HoldingField, MapField, label_of
from .entry import Entry, Holder
from .holdings import Holding


class Fields(Thing):
    """Read by its schema. It has a `path` if it is in a record's file."""

    __slots__ = ("data", "key", "path", "record", "schema", "scope")

    def __init__(
        self,
        record: Holder,
        data: Map,
        schema: Field,
        path: FieldPath | None,
        scope: Callable[[], Scope],
        key: str = "",
    ) -> None:
        self.record = record
        self.data = data
        self.schema = schema
        self.path = path
        self.scope = scope
        self.key = key

    @staticmethod
    def of_record(record: Holder) -> "Fields":
        return Fields(record, record.whole, record.ruleset.own_schema(record.type), (), lambda: record.scope)

    @staticmethod
    def of_entry(entry: Entry) -> "Fields":
        """As they are written, before any effect."""
        return Fields(
            entry.record,
            entry.data,
            _held_schema(entry.record.ruleset, entry.kind, entry.id),
            None,
            lambda: entry.scope,
        )

    @staticmethod
    def part_as_written(entry: Entry, part: str) -> Any:
        """What she gives is read as her file's schema has it, and the rest as its entry's does."""
        if (holding := entry.holding) and holding.field and part in holding.given:
            return Fields(entry.record, entry.data, holding.field, None, lambda: entry.scope).field(part)
        return Fields.of_entry(entry).field(part)

    @staticmethod
    def of_holding(entry: Entry) -> "Fields | None":
        """Those that her file can give it, if her file lists it."""
        if (holding := entry.holding) is None or holding.field is None or holding.path is None:
            return None
        return Fields(entry.record, entry.data, holding.field, holding.path, lambda: entry.scope, entry.label)

    @property
    def is_keyed(self) -> bool:
        """Whether the writer chooses its keys."""
        return isinstance(self.schema, MapField)

    @property
    def identity(self) -> str:
        return to_id(str(self.data["name"])) if not self.is_keyed and "name" in self.data else self.key

    @property
    def label(self) -> str:
        return label_of(self.key, None if self.is_keyed else self.data)

    @property
    def place(self) -> Place | None:
        return self.data.place if self.path is None else place_at(self.record.data, self.path)

    def makeup(self) -> tuple[Hashable, Iterable[Any]]:
        return (id(self.record), id(self.data), id(self.schema), self.path, self.key), ()

    def exported(self) -> Any:
        return self.identity if "name" in self.data else {key: exported(self.member(key)) for key in self.data}

    def keys(self) -> Iterable[Any]:
        if not isinstance(self.schema, MapField):
            return (self,)
        return (self._read(key, self.schema.keys, None, None, key) for key in self.data)

    @property
    def declared(self) -> Members:
        if not isinstance(self.schema, GroupField):
            return {}
        return group_members(self.record.ruleset, self.schema, self.record.type)

    def member(self, name: str) -> Any:
        return self.field(name) if self.is_keyed else self.named(name)

    def has_field(self, name: str) -> bool:
        return not isinstance(self.schema, GroupField) or name in self.schema.fields

    def field(self, name: str) -> Any:
        field = self.schema.inside(name)
        if isinstance(self.schema, GroupField) and self.schema.like:
            field = fields_of_group(self.record.ruleset, self.schema).get(name, field)
        if name not in self.data and (starts := field.starts):
            key = ("starts", self.path if self.path is not None else self.scope(), name)
            return self.record.once(key, name, lambda: starts.result(self.scope(), settled))
        path = None if self.path is None else (*self.path, name)
        return self._read(self.data.get(name, field.default), field, self.data.place_of(name), path, name)

    def _read(self, value: Any, field: Field, place: Place | None, path: FieldPath | None, key: str) -> Any:
        record = self.record
        match field.type:
            case "dict":
                return Fields(record, Map(place) if value is None else value, field, path, self.scope, key)
            case "list":
                return self._items(value or Seq(), field.each, path)
            case "selector":
                return selected(selector_of(value), self.scope())
            case _ if value is None:
                return False if field.type == "boolean" else None
            case "entry":
                return record.entry(*record.ruleset.locate(value, field.kind, place))
            case "holding":
                assert isinstance(field, HoldingField)
                return self._held(value, field, path)
            case "formula":
                return Formula(value, place).result(self.scope(), as_number if field.gives == "number" else None)
            case "text":
                return Formula(value, place).filled(self.scope())
        return Recipe(value) if field.type == "dice" else value

    def _held(self, said: Map, field: HoldingField, path: FieldPath | None) -> Entry:
        record, own = self.record, None
        if "id" in said:
            kind, name = record.ruleset.locate(said["id"], field.kind)
            own = next((each for each in record.holdings_of(kind, name) if path and path in each.paths), None)
            if not field.overrides:
                return Entry(record, kind, name, own)
        # What is written out, or stands inside an entry, is not among her holdings.
        own = own or record.once(("held", id(said)), "", lambda: Holding.listed(record.ruleset, said, field, path))
        return Entry(record, own.kind, own.id, own)

    def _items(self, items: Seq, field: Field, path: FieldPath | None) -> tuple[Any, ...]:
        read = [
            self._read(item, field, spot, path and (*path, index), str(index + 1))
            for index, (item, spot) in enumerate(items.placed())
        ]
        if not isinstance(field, HoldingField):
            return tuple(read)
        held = tuple({each.holding or id(each): each for each in read}.values())  # listed again, it is a level more
        seen: Counter[str] = Counter()
        for each in held if field.overrides else ():
            seen[name := to_id(str(identity(each.holding.given.get("name", each.id))))] += 1
            each.holding.handle = name if seen[name] == 1 else f"{name}_{seen[name]}"
        return held


def _held_schema(ruleset: Ruleset, kind: str, name: str) -> Field:
    return _with_held_fields(ruleset, kind, ruleset.schema_of(kind, name))


@per_ruleset
def _with_held_fields(ruleset: Ruleset, kind: str, schema: Field) -> Field:
    return GroupField(fields=ruleset.held_fields(kind) | dict(schema.named))


def branch_of(formula: Formula, scope: Scope) -> tree.Node:
    """The part of a formula that its conditions pick."""
    node = parse(formula.text)
    while isinstance(node, tree.If):
        node = node.then if formula.result(scope, as_truth, node.condition) else node.otherwise
    return node


def field_named(formula: Formula, scope: Scope) -> tuple[Fields, str] | None:
    """The group of a record's fields, and the key in it, that a formula leads to."""
    owner: Any
    match node := branch_of(formula, scope):
        case tree.Name():
            owner, key = scope.outermost.names, node.id
        case tree.Member():
            owner, key = formula.result(scope, node=node.owner), node.id
        case tree.Index():
            owner, key = formula.result(scope, node=node.owner), formula.result(scope, identity, node.key)
        case _:
            return None
    if isinstance(owner, Entry):
        owner = Fields.of_holding(owner)
    fields = Fields.of_record(owner) if isinstance(owner, Holder) else owner
    if isinstance(fields, Fields) and fields.path is not None and key is not None and fields.has_field(str(key)):
        return fields, str(key)
    return None
