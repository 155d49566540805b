"""A parsed formula. `at` is each part's offset in the formula's text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..problems import RulepressError


class FormulaError(RulepressError):
    """A formula that cannot be read or worked out. Whoever knows where it was written adds the place."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.offset = offset


@dataclass(frozen=True)
class Node:
    at: int = field(compare=False)

    @property
    def parts(self) -> Iterator["Node"]:
        for value in vars(self).values():
            for part in value if isinstance(value, tuple) else (value,):
                if isinstance(part, Node):
                    yield part


@dataclass(frozen=True)
class Literal(Node):
    value: Any


@dataclass(frozen=True)
class Name(Node):
    id: str


@dataclass(frozen=True)
class Member(Node):
    owner: Node
    id: str


@dataclass(frozen=True)
class Index(Node):
    owner: Node
    key: Node


@dataclass(frozen=True)
class Call(Node):
    function: str
    arguments: tuple[Node, ...]


@dataclass(frozen=True)
class Unary(Node):
    operator: str
    operand: Node


@dataclass(frozen=True)
class Binary(Node):
    operator: str
    left: Node
    right: Node


@dataclass(frozen=True)
class If(Node):
    condition: Node
    then: Node
    otherwise: Node


@dataclass(frozen=True)
class Items(Node):
    items: tuple[Node, ...]


@dataclass(frozen=True)
class Every(Node):
    """`every KIND`, or `held KIND`; with `of`, as another record has them."""

    kind: str
    held: bool
    owner: Node | None


@dataclass(frozen=True)
class Where(Node):
    items: Node
    condition: Node
    alias: str = "it"


@dataclass(frozen=True)
class Each(Node):
    result: Node
    alias: str
    items: Node


@dataclass(frozen=True)
class Dice(Node):
    count: Node
    sides: int
    explodes: bool
    keep: str | None  # kh, kl, dh or dl
    kept: int


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)
