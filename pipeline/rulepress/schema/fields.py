"""What a schema says of one field. A field with parts knows the fields inside it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..formula import Formula, Number
from ..ids import to_id, unambiguous
from ..memo import cached_property
from ..reading import FieldPath, Map, Seq
from .measures import Units


def label_of(key: str, described: Mapping[str, Any] | None = None) -> str:
    """The name that something prints under: its own, or one made from its id."""
    return str((described or {}).get("name") or key.replace("_", " ").capitalize())


@dataclass(eq=False, repr=False)
class Field:
    """One value, of the type that `type` names. content/schemas/field.yaml describes the rest."""

    type: str
    name: str = ""
    description: str = ""
    also_called: Sequence[str] = ()
    prefer: str = ""
    bundles: Mapping[str, Sequence[str]] = field(default_factory=dict)
    unit: str = ""
    units: Units = field(default_factory=dict)  # what its ruleset says of units
    hidden: bool = False
    hidden_once_held: bool = False
    hidden_if_usual: bool = False
    signed: bool = False
    key_number: bool = False
    frame: str = ""
    group: str = ""
    out_of: Formula | None = None
    required: bool = False
    default: Any = None
    starts: Formula | None = None
    allowed: list[Any] | None = None
    min: Number | None = None
    max: Number | None = None
    minlength: int | None = None
    maxlength: int | None = None
    unique: bool = False
    excludes: Sequence[str] = ()
    dependencies: Sequence[str] = ()
    like: str | None = None
    short: str | None = None  # the field that a bare value stands for
    kind: str | None = None
    origin: str = "bought"
    overrides: bool = False
    own_words_before: int = 0
    basis: bool = False
    gives: str | None = None
    random: Formula | None = None
    random_from: Seq | None = None
    spend: Formula | None = None
    suggestions: Sequence[str] = ()
    written: Map = field(default_factory=Map)  # where a ruleset says all this

    def label(self, key: str) -> str:
        return self.name or label_of(key)

    @property
    def is_number(self) -> bool:
        return self.type in ("integer", "number")

    @cached_property
    def bounds(self) -> dict[str, Any]:
        """The rules that look at a value itself, and not only at its type."""
        names = ("allowed", "min", "max", "minlength", "maxlength")
        return {name: getattr(self, name) for name in names if getattr(self, name) is not None}

    @property
    def each(self) -> "Field":
        """A list's items; anything else is a list of one."""
        return self

    def inside(self, step: str | int) -> "Field":
        """The field of one of its parts. A part that it does not have can be anything."""
        return ANYTHING

    def at(self, path: FieldPath) -> "Field":
        return self.inside(path[0]).at(path[1:]) if path else self

    @property
    def key(self) -> "Field":
        """What its keys are, if the writer chooses them."""
        return ID

    @property
    def named(self) -> Mapping[str, "Field"]:
        """Its fields, if the schema fixes them."""
        return {}

    def preferred_to(self, key: str) -> str:
        """Which of its fields the rules read in place of one that is only printed. A fork may have removed it."""
        return other if (other := self.inside(key).prefer) in self.named and other != key else ""

    @property
    def children(self) -> Iterable["Field"]:
        return ()

    def nested(self) -> list["Field"]:
        """Itself and all that is inside it, each once, since a schema may be like itself."""
        found, seen = [self], {self}
        for each in found:
            found += (new := [child for child in dict.fromkeys(each.children) if child not in seen])
            seen.update(new)
        return found

    def parts(self, value: Any) -> Iterator[tuple[Any, Any, "Field"]]:
        """The key or the position of each part of a value, with the part and its field."""
        steps = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        return ((step, part, self.inside(step)) for step, part in steps)


ANYTHING, ID, FORMULA = Field("any"), Field("id"), Field("formula")


@dataclass(eq=False, repr=False)
class SelectorField(Field):
    type: str = "selector"

    @property
    def each(self) -> Field:
        return FORMULA

    def inside(self, step: str | int) -> Field:
        return FORMULA


@dataclass(eq=False, repr=False)
class ListField(Field):
    type: str = "list"
    item: Field = ANYTHING

    @property
    def each(self) -> Field:
        return self.item

    def inside(self, step: str | int) -> Field:
        return self.item

    @property
    def children(self) -> Iterable[Field]:
        return (self.item,)


@dataclass(eq=False, repr=False)
class MapField(Field):
    """A dict whose keys the writer chooses."""

    type: str = "dict"
    keys: Field = ID
    values: Field = ANYTHING

    @property
    def key(self) -> Field:
        return self.keys

    def inside(self, step: str | int) -> Field:
        return self.values

    @property
    def children(self) -> Iterable[Field]:
        return self.keys, self.values


@dataclass(eq=False, repr=False)
class GroupField(Field):
    """A dict whose keys the schema fixes."""

    type: str = "dict"
    fields: dict[str, Field] = field(default_factory=dict)

    def inside(self, step: str | int) -> Field:
        return self.fields.get(str(step), ANYTHING)

    @property
    def children(self) -> Iterable[Field]:
        return self.fields.values()

    @property
    def named(self) -> Mapping[str, Field]:
        return self.fields

    def called(self, word: str) -> str | None:
        """The key of the field that a typed word means."""
        return key if (key := to_id(word)) in self.fields else self.other_names.get(key)

    @cached_property
    def other_names(self) -> dict[str, str]:
        """What its fields are also called, and what they print as."""
        fields = self.fields.items()
        names = unambiguous((to_id(each.name), key) for key, each in fields)
        names |= unambiguous((to_id(word), key) for key, each in fields for word in each.also_called)
        return {word: key for word, key in names.items() if word not in self.fields}

    def rivals(self, key: str) -> list[str]:
        """The fields that cannot stand beside one, whichever of the two says so."""
        return [name for name, each in self.fields.items() if key in each.excludes or name in self.inside(key).excludes]

    def alternatives(self, key: str) -> list[str]:
        """A required field and its required rivals, in the schema's order. Exactly one of them has to be given."""
        among = (key, *self.rivals(key))
        return [name for name, each in self.fields.items() if each.required and name in among]

    @property
    def needed(self) -> list[str]:
        """The fewest fields that will do."""
        return [key for key, each in self.fields.items() if each.required and self.alternatives(key)[0] == key]


@dataclass(eq=False, repr=False)
class HoldingField(GroupField):
    """An entry that a record holds, with her level, note and answers.

    Its `parts_given` are the fields that she lays over the entry's. With no entry, she has to give those `wanted`.
    """

    type: str = "holding"
    short: str | None = "id"
    parts_given: set[str] = field(default_factory=set)
    wanted: list[str] = field(default_factory=list)
    holders_own: set[str] = field(default_factory=set)  # the fields that only a holder has, and no entry

    @property
    def is_counted(self) -> bool:
        """Whether each one listed is a thing apart, and not one more level."""
        return "count" in self.fields

    def takes_own_words(self, file_format: int) -> bool:
        return file_format < self.own_words_before

    def inside(self, step: str | int) -> Field:
        return self._reference if step == "id" else super().inside(step)

    @cached_property
    def _reference(self) -> Field:
        return replace(self.fields["id"], kind=self.kind)
