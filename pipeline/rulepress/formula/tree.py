"""A parsed formula. `at` is each part's offset in the formula's text. Trees are shared, so nothing may change one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .dice import Die
from .notation import Change


@dataclass(eq=False, repr=False)
class Node:
    at: int

    @property
    def parts(self) -> Iterator["Node"]:
        for value in vars(self).values():
            for part in value if isinstance(value, tuple) else (value,):
                if isinstance(part, Node):
                    yield part


@dataclass(eq=False, repr=False)
class Literal(Node):
    value: Any


@dataclass(eq=False, repr=False)
class Name(Node):
    id: str


@dataclass(eq=False, repr=False)
class Lot(Name):
    """A name where a die, a deck or a table is wanted. If the game has one by that name, no other name hides it."""


@dataclass(eq=False, repr=False)
class Member(Node):
    owner: Node
    id: str


@dataclass(eq=False, repr=False)
class Index(Node):
    owner: Node
    key: Node


@dataclass(eq=False, repr=False)
class Call(Node):
    function: str
    arguments: tuple[Node, ...]


@dataclass(eq=False, repr=False)
class Unary(Node):
    operator: str
    operand: Node


@dataclass(eq=False, repr=False)
class Binary(Node):
    operator: str
    left: Node
    right: Node


@dataclass(eq=False, repr=False)
class If(Node):
    condition: Node
    then: Node
    otherwise: Node


@dataclass(eq=False, repr=False)
class Items(Node):
    items: tuple[Node, ...]


@dataclass(eq=False, repr=False)
class Every(Node):
    """`every KIND`, or `held KIND`; with `of`, as another record has them."""

    kind: str
    held: bool
    owner: Node | None


@dataclass(eq=False, repr=False)
class Where(Node):
    items: Node
    condition: Node
    alias: str = "it"


@dataclass(eq=False, repr=False)
class Each(Node):
    result: Node
    alias: str
    items: Node


@dataclass(eq=False, repr=False)
class Dice(Node):
    count: Node
    die: Die | Node  # a formula gives its sides, its faces or its name
    modifiers: str = ""  # of such a one


@dataclass(eq=False, repr=False)
class Reroll(Node):
    """`reroll`, `reroll until` or `explode`, on the faces for which a condition holds, of all that `dice` rolls."""

    dice: Node
    how: Change
    condition: Node


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)


def path_of(node: Node) -> tuple[str, ...] | None:
    """The words of `dice.hand`, if it is no more than such a path."""
    if isinstance(node, Member):
        return (owner := path_of(node.owner)) and (*owner, node.id)
    return (node.id,) if isinstance(node, Name) else None


def mentions(node: Node) -> Iterator[tuple[str, str | None]]:
    """Each name that a formula may read, with the part of it that is read, if that is all."""
    match node:
        case Name(id=name):
            yield name, None
        case Member(owner=Name(id=name), id=part):
            yield name, part
        case _:
            for inner in node.parts:
                yield from mentions(inner)
