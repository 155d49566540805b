"""What `check` can know of a formula's result before anything runs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal, NamedTuple

Sort = Literal["any", "number", "truth", "word", "list", "pool", "recipe", "thing"]

_DESCRIPTIONS = {
    "any": "anything",
    "number": "a number",
    "truth": "a yes or no",
    "word": "a word",
    "list": "a list",
    "pool": "a pool of dice",
    "recipe": "dice that have not been rolled",
    "thing": "a group of fields",
}


class Binding(NamedTuple):
    """A name of the language, declared once: its type, and how to get its value from the thing that has it."""

    type: Callable[[], "Type"]  # worked out only when asked for, since values refer to one another
    value: Callable[[Any], Any] | None = None  # none for a plain group, whose parts are its values


Members = Mapping[str, Binding]


@dataclass(frozen=True, eq=False)
class Type:
    sort: Sort
    item: "Type | None" = None  # of a list; for a keyed map, the type of its values
    words: tuple[str, ...] | None = None  # all that a word can be, when that is known
    members: Members | None = None
    keys: "Type | None" = None  # of a keyed map
    numeric: bool = False  # a thing that counts as a number
    kind: str | None = None  # of an entry
    record: str | None = None
    rows: bool = False  # a table's, which [ ] can pick by id
    numbers: tuple[str, ...] = ()  # the ids of those rows, if they are numbers
    lot: str | None = None  # die, deck or random, for one of its faces or rows
    likely: "Type | None" = None  # what anything is all but sure to be. A misfit of that does not stop loading.

    def __str__(self) -> str:
        if name := self.kind or self.record:
            return f"{'an' if name[0] in 'aeiou' else 'a'} {name.replace('_', ' ')}"
        return _DESCRIPTIONS[self.sort]

    def fits(self, wanted: "Type") -> bool:
        if "any" in (self.sort, wanted.sort):
            return True
        if wanted.sort == "number":
            return self.sort in ("number", "pool") or self.numeric
        if wanted.sort == "list":
            return self.each.fits(wanted.each)
        if wanted.sort == "word" and self.kind:
            return True
        return self.sort == wanted.sort and (None in (self.kind, wanted.kind) or self.kind == wanted.kind)

    @property
    def presumed(self) -> "Type":
        return list_of(self.each.presumed) if self.sort == "list" else self.likely or self

    @property
    def each(self) -> "Type":
        """The type of what a formula visits when it treats this as a list."""
        if self.sort == "pool":
            return self.item or NUMBER
        return self.keys or (self.item or ANY if self.sort == "list" else self)


ANY = Type("any")
NONE = Type("any")
NUMBER = Type("number")
TRUTH = Type("truth")
WORD = Type("word")
POOL = Type("pool")
RECIPE = Type("recipe")


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def group(members: Mapping[str, Type]) -> Type:
    return Type("thing", members={name: known(member) for name, member in members.items()})


def known(member: Type, value: Callable[[Any], Any] | None = None) -> Binding:
    return Binding(lambda: member, value)


def likely(found: Type) -> Type:
    return Type("any", likely=found)


def common(types: Iterable[Type]) -> Type:
    """The type of something that may be any one of these."""
    return reduce(_either, types, NONE)


def _either(one: Type, other: Type) -> Type:
    if one is NONE or other is NONE:
        return other if one is NONE else one
    if one.sort == other.sort == "word":
        return replace(one, words=one.words and other.words and tuple(dict.fromkeys(one.words + other.words)))
    if one.sort == other.sort == "pool":
        return one if one.item else other
    if one.sort == other.sort == "list":
        return list_of(_either(one.each, other.each))
    if "any" in (one.sort, other.sort):
        return one if one is other else ANY
    if (one.sort, one.kind, one.record) == (other.sort, other.kind, other.record):
        return one if (one.members or {}).keys() == (other.members or {}).keys() else ANY
    numbers = {one.sort, other.sort} <= {"number", "pool"} or (one.numeric, other.sort) == (True, "number")
    return NUMBER if numbers or (other.numeric, one.sort) == (True, "number") else ANY
