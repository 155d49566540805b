"""What a reader knows of a formula's names: what each is called, and whether it is the same for everyone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from ..problems import RulepressError
from ..words import say
from . import tree
from .evaluation import Scope, evaluate
from .tree import Node
from .values import MISSING

Lookup = Callable[[str], "Noun | None"]

_COMPARE_IDS = ("is", "is not", "in", "not in", "except", "otherwise")
_PICK_ITEMS = ("first", "last", "join", "sort")


@dataclass(frozen=True)
class Noun:
    """What a name stands for. One with no words, as a part, is its owner."""

    words: str
    sort: Literal["plain", "option", "record", "table", "pool", "map"] = "plain"
    parts: Lookup = lambda _: None
    item: "Noun | None" = None  # of a list, a table or a map
    key: "Noun | None" = None  # of a map
    plural: str = ""  # of a kind's entries
    is_understood: bool = False  # its parts are named without it
    varies: Callable[[], bool] = lambda: False
    has_number: bool = False  # an entry that counts as a record's number in arithmetic
    holds: Literal["dice", "cards", "row"] = "dice"  # of a pool
    is_titled: bool = False  # a pool that goes by a step's name, and so takes no article

    @property
    def each(self) -> "Noun":
        """What a formula visits when it treats this as a list."""
        return self.key or self.item or (self if self.plural else Noun(""))


def spaced(word: str) -> str:
    return word.replace("_", " ").strip()


@dataclass(frozen=True)
class Reader:
    """With a `scope`, the game's own numbers are told. If it `is_personal`, so are those of its record."""

    names: Lookup = lambda _: None
    kinds: Lookup = lambda _: None
    label: Callable[[str], str] = spaced  # for a name that it does not know
    scope: Scope | None = None
    is_personal: bool = False
    loops: int = 0  # how many lists it is inside

    def lot(self, name: str) -> str | None:
        """What the game calls one of its dice, decks or tables."""
        table = (tables := self.names("tables")) and tables.parts(name)
        return table.words if table else None

    def knowing(self, **nouns: Noun) -> "Reader":
        def names(name: str) -> Noun | None:
            return nouns.get(name) or self.names(name)

        return Reader(names, self.kinds, self.label, self.scope, self.is_personal, self.loops) if nouns else self

    def inside(self, node: tree.Where | tree.Each) -> "Reader":
        """For what is said of each item of a list."""
        each = self.noun(node.items).each
        words = say("that {thing}", thing=each.words) if each.plural else say("that item")
        item = replace(each, words=words, is_understood=True, varies=lambda: False)
        if isinstance(node, tree.Each):
            return replace(self.knowing(**{node.alias: item}), loops=self.loops + 1)

        def names(name: str) -> Noun | None:
            part = each.parts(name)
            return replace(part, words=part.words or words) if part else self.names(name)

        return replace(self, names=names, loops=self.loops + 1).knowing(**{"it": item, node.alias: item})

    def part(self, owner: Noun, name: str) -> Noun:
        holder = owner.item if owner.item and owner.sort != "map" else owner
        return holder.parts(name) or Noun(self.label(name))

    def noun(self, node: Node) -> Noun:
        """What a formula stands for, as far as its shape tells."""
        match node:
            case tree.Name():
                return self.names(node.id) or Noun(self.label(node.id))
            case tree.Member():
                owner = self.noun(node.owner)
                part = self.part(owner, node.id)
                return Noun(part.words, item=part.item or part) if owner.item and owner.sort != "map" else part
            case tree.Index():
                return self.noun(node.owner).item or Noun("")
            case tree.Every():
                words = spaced(node.kind)
                return Noun("", item=self.kinds(node.kind) or Noun(words, plural=words))
            case tree.Where(items=items) | tree.Binary(operator="except" | "otherwise", left=items):
                return self.noun(items)
            case tree.Reroll():
                return self.noun(node.dice)
            case tree.Each():
                return Noun("", item=self.inside(node).noun(node.result))
            case tree.Items(items=(first, *_)):
                return Noun("", item=self.noun(first).each)
            case tree.Call(function="first" | "last", arguments=(items,)):
                return self.noun(items).each
            case tree.Call(function="entry", arguments=(tree.Literal(value=str(kind)), _)):
                return self.kinds(kind) or Noun("")
            case tree.Call(function="join", arguments=(first, *_)) if (pool := self.noun(first)).sort == "pool":
                return Noun("", "pool", holds=pool.holds)
            case tree.Call(function="highest" | "lowest" | "pool" | "draw") | tree.Dice():
                return Noun("", "pool")
        return Noun("")

    def varies(self, node: Node, *, as_number: bool = False) -> bool:
        """Whether it can differ from one record, or one roll, to the next."""
        noun = self.noun(node)
        if as_number and (noun.has_number or (noun.sort != "map" and noun.each.has_number)):
            return True
        match node:
            case tree.Name():
                return noun.varies()
            case tree.Member():
                return self.part(self.noun(node.owner), node.id).varies() or self.varies(node.owner)
            case (
                tree.Every(held=True)
                | tree.Call(function="has" | "may_take" | "roll" | "pool" | "draw" | "roll_on")
                | tree.Dice()
            ):
                return True
            case tree.Where(condition=inner) | tree.Each(result=inner):
                return self.varies(node.items) or self.inside(node).varies(inner)
            case tree.Binary(operator=operator) if operator not in _COMPARE_IDS:
                as_number = True
            case tree.Call(function=function) if function not in _PICK_ITEMS:
                as_number = function not in ("count", "position", "entry")
            case tree.Unary():
                as_number = True
        return any(self.varies(part, as_number=as_number) for part in node.parts)

    def value(self, node: Node) -> Any:
        """What it comes to, if the reader may be told; or MISSING."""
        if self.scope is None or self.loops or not (self.is_personal or not self.varies(node, as_number=True)):
            return MISSING
        try:
            return evaluate(node, self.scope)
        except RulepressError:
            return MISSING
