"""A formula as it reads on paper."""

from collections.abc import Callable

from . import tree
from .parsing import parse
from .tree import Node
from .values import shown

# Each operator's words, and how tightly it binds.
_OPERATORS = {
    "except": ("except", 1),
    "otherwise": ("or else", 2),
    "or": ("or", 3),
    "and": ("and", 4),
    "==": ("is", 6),
    "is": ("is", 6),
    "!=": ("is not", 6),
    "is not": ("is not", 6),
    "<": ("is under", 6),
    "<=": ("is at most", 6),
    ">": ("is over", 6),
    ">=": ("is at least", 6),
    "in": ("is among", 6),
    "not in": ("is not among", 6),
    "+": ("+", 7),
    "-": ("−", 7),
    "*": ("×", 8),
    "/": ("÷", 8),
    "mod": ("modulo", 8),
}
_CALLS = {
    "floor": ("{}, rounded down", 0),
    "ceil": ("{}, rounded up", 0),
    "round": ("{}, rounded", 0),
    "min": ("the lowest of {}", 0),
    "max": ("the highest of {}", 0),
    "sum": ("the total of {}", 7),
    "count": ("the number of {}", 7),
    "has": ("she has {}", 6),
    "roll": ("{}", 9),
}


def in_words(formula: str | Node, label: Callable[[str], str] = shown) -> str:
    """`2 * attribute + floor(luck / 2)` reads `2 × attribute + (Luck ÷ 2, rounded down)`; `label` names the ids."""

    def inside(node: Node, binding: int) -> str:
        words, own = say(node)
        return f"({words})" if own < binding else words

    def several(nodes: tuple[Node, ...]) -> str:
        return shown([inside(node, 1) for node in nodes])

    def say(node: Node) -> tuple[str, int]:
        match node:
            case tree.Literal():
                return shown(node.value).replace("-", "−") if not isinstance(node.value, str) else shown(node.value), 9
            case tree.Name():
                return label(node.id), 9
            case tree.Member(owner=tree.Name(id="options" | "dice" | "this")):
                return label(node.id), 9
            case tree.Member():
                return f"{inside(node.owner, 9)} {shown(node.id)}", 9
            case tree.Index():
                return f"{inside(node.owner, 9)} for {inside(node.key, 9)}", 8
            case tree.Items():
                return several(node.items), 9
            case tree.Every():
                return f"every {shown(node.kind)}{' held' * node.held}", 9
            case tree.Where():
                return f"{inside(node.items, 1)} where {inside(node.condition, 2)}", 1
            case tree.Each():
                return f"{inside(node.result, 1)} for each {shown(node.alias)} in {inside(node.items, 1)}", 0
            case tree.If():
                return (
                    f"{inside(node.then, 1)} if {inside(node.condition, 1)}, otherwise {inside(node.otherwise, 0)}",
                    0,
                )
            case tree.Unary(operator="not"):
                return f"not {inside(node.operand, 7)}", 5
            case tree.Unary():
                return f"{_OPERATORS[node.operator][0]}{inside(node.operand, 9)}", 9
            case tree.Binary():
                words, binding = _OPERATORS[node.operator]
                return f"{inside(node.left, binding)} {words} {inside(node.right, binding + 1)}", binding
            case tree.Call(function="entry", arguments=(_, tree.Literal(value=str(name)))):
                return label(name), 9
            case tree.Call():
                pattern, binding = _CALLS.get(node.function, (shown(node.function) + " ({})", 9))
                return pattern.format(several(node.arguments)), binding
        assert isinstance(node, tree.Dice)
        count = inside(node.count, 9) + ("" if isinstance(node.count, tree.Literal) else " ")
        return f"{count}{node.die}{f'{node.keep}{node.kept}' if node.keep else ''}", 9

    return say(parse(formula) if isinstance(formula, str) else formula)[0]
