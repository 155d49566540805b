"""Split a formula where it brings separate dice together, so that each side is counted and merged first.

Without this, `d100 + d100 + d100` would be a million cases. With it, it is 100 × 100 and then 199 × 100.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from copy import deepcopy
from dataclasses import fields, replace
from typing import Any

from ..formula import Die, Node, mentions, rolls, tree, walk

_PAIRWISE = ("sum", "min", "max")  # f(a, b, c, d) is f(f(a, b), f(c, d))


def split(node: Node, chancy: Collection[str], define: Callable[[Node], str]) -> Node:
    """The formula, with names from `define` in place of its parts. `chancy` are the names that hang on dice."""
    return _split(node, chancy, define)[0]


def _split(node: Node, chancy: Collection[str], define: Callable[[Node], str]) -> tuple[Node, set[Hashable]]:
    if len(dice := _plain_dice(node)) > 1:  # one reading, which is counted much faster than a formula is run
        return tree.Call(node.at, "sum", (tree.Call(node.at, "join", dice),)), {id(node)}
    if rolled_for_each(node):
        return tree.Name(node.at, define(node)), {id(node)}
    if isinstance(node, tree.Call) and node.function in _PAIRWISE and len(node.arguments) > 2:
        half = len(node.arguments) // 2
        halves = (node.arguments[:half], node.arguments[half:])
        node = replace(node, arguments=tuple(replace(node, arguments=each) if each[1:] else each[0] for each in halves))
    chances = _chances(node, chancy)
    if _is_a_name(node) or (len(chances) < 2 and not any(map(rolled_for_each, walk(node)))):
        return node, chances
    inner = {id(part): _split(part, chancy, define) for part in _free_parts(node)}

    def placed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(placed, value))
        if id(value) not in inner:
            return value
        part, own = inner[id(value)]
        return tree.Name(part.at, define(part)) if own and len(own) < len(chances) and not _is_a_name(part) else part

    return replace(node, **{field.name: placed(getattr(node, field.name)) for field in fields(node)}), chances


def rolled_for_each(node: Node) -> tree.Each | None:
    """The list in a formula such as `sum(d6 for shot in shots)`, which can be split once its items are known."""
    match node:
        case tree.Call(arguments=(tree.Each() as each,)) if node.function in _PAIRWISE and _chances(each.result, ()):
            return each
    return None


def written_out(call: tree.Call, items: Iterable[Any]) -> Node:
    """Such a formula with an argument for each item."""
    each = rolled_for_each(call)
    assert each
    one_by_one = (replace(each, result=deepcopy(each.result), items=tree.Literal(0, (item,))) for item in items)
    return replace(call, arguments=(*one_by_one, tree.Literal(0, ())))


def _is_a_name(node: Node) -> bool:
    return isinstance(node.owner if isinstance(node, tree.Member) else node, tree.Name)


def _free_parts(node: Node) -> Iterator[Node]:
    """The parts that mean the same outside this formula, which those that see an `it` do not."""
    if isinstance(node, tree.Reroll):
        return iter(())
    return iter((node.items,)) if isinstance(node, tree.Where | tree.Each) else node.parts


def _chances(node: Node, chancy: Collection[str]) -> set[Hashable]:
    """The separate things in a formula that hang on dice."""
    if _is_a_name(node):
        return {mention for mention in mentions(node) if mention[0] in chancy}
    own: set[Hashable] = {id(node)} if rolls(node) else set()
    return own.union(*(_chances(part, chancy) for part in node.parts))


def _is_plain(dice: tree.Dice) -> bool:
    return isinstance(dice.die, Die) and dice.die.keep is None and isinstance(dice.count, tree.Literal)


def _plain_dice(node: Node) -> tuple[Node, ...]:
    """The dice in a sum such as `2d6 + 3d8`, if it has nothing else."""
    if isinstance(node, tree.Binary) and node.operator == "+":
        left, right = _plain_dice(node.left), _plain_dice(node.right)
        return left + right if left and right else ()
    return (node,) if isinstance(node, tree.Dice) and _is_plain(node) else ()
