"""A formula's text to its tree."""

import re
import unicodedata
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from .. import limits
from ..ids import NAME_PART, to_number
from . import tree
from .errors import FormulaError
from .kept_trees import keep_tree, kept_tree
from .notation import MODIFIER, NOTATION, die_in, foreign_notation, respelt
from .tree import Node

# One character for one, so that offsets stay true.
_QUOTES = str.maketrans("‘’“”", "''\"\"")
_SIGNS = dict(zip("−–×÷", "--*/", strict=True))
_WORD_OR_SIGN = re.compile("'[^']*'|\"[^\"]*\"|[−–×÷]")
_OPERATORS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!="}
_NOT_A_NAME = r"(?!(?<![0-9])(?-i:df|DF|Df)(?!\w))"  # with no number before it, only dF is a die
_ONE_ROLL = re.compile(rf"([0-9]{{0,4}}){_NOT_A_NAME}({NOTATION.pattern})")
_TAKES_A_LOT = ("draw", "roll_on")
_ONE_NAME = re.compile(r"(?!(true|false|none)$)[a-z_][a-z0-9_]*")


@lru_cache(maxsize=50_000)
def parse(text: str) -> Node:
    # Most formulas are one number, one name or one group of dice, and need no parser to be loaded.
    if (number := to_number(text)) is not None:
        return tree.Literal(0, number)
    if plain := _ONE_ROLL.fullmatch(text):
        return _dice(tree.Literal(0, int(plain[1])) if plain[1] else None, plain[2], len(plain[1]))
    if _ONE_NAME.fullmatch(text):
        return tree.Name(0, text)
    if len(text) > limits.FORMULA_LENGTH:
        raise FormulaError(
            f"This formula is longer than the limit of {limits.FORMULA_LENGTH:,} characters.", code="limit"
        )
    if "[" in text and respelt(text) is not None and (foreign := foreign_notation(text, 0)):
        raise FormulaError(*foreign, "syntax")  # `5[fire]` would parse, as a look-up
    if kept := kept_tree(text):
        return kept
    from lark import UnexpectedInput

    try:
        node: Node = _parser().parse(_as_typed_plainly(text))
    except UnexpectedInput as error:
        raise FormulaError(*_explain(error, text), "syntax") from None
    level = [node]
    for _ in range(limits.FORMULA_DEPTH):
        if not (level := [part for each in level for part in each.parts]):
            keep_tree(text, node)
            return node
    raise FormulaError(f"This formula is nested deeper than the limit of {limits.FORMULA_DEPTH} levels.", code="limit")


def _as_typed_plainly(text: str) -> str:
    """A sign inside quotes is someone's text, and stays."""
    return _WORD_OR_SIGN.sub(lambda found: _SIGNS.get(found[0], found[0]), text.translate(_QUOTES))


@cache
def _parser() -> Any:
    from lark import Lark

    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    shared = (
        f"DICE.2: /{_NOT_A_NAME}{NOTATION.pattern}(?!\\w)/i\n"
        f"MODIFIERS.3: /(?<=\\))(?:{MODIFIER})+(?!\\w)/i\n"
        f"NAME: /[^\\W\\d]{NAME_PART}*/i\n"
    )
    return Lark(grammar + shared, start="formula", parser="lalr", transformer=_TreeBuilder())


def _explain(error: Any, text: str) -> tuple[str, int]:
    token = getattr(error, "token", None)
    if token is not None and token.type == "$END":
        end = max(len(text.rstrip()) - 1, 0)
        if text.count("(") > text.count(")") or text.count("[") > text.count("]"):
            return "A bracket in this formula is never closed.", end
        if len(re.findall(r"\bif\b", text)) > len(re.findall(r"\belse\b", text)):
            return "An 'if' needs both its 'then' and its 'else'.", end
        return "This formula stops short: something is missing at its end.", end
    offset = error.pos_in_stream or 0
    if foreign := foreign_notation(text, offset):
        return foreign
    found = str(token) if token is not None else text[offset]
    if found in ("'", '"', "‘", "’", "“", "”"):
        return "This quote is never closed. Write lengths as plain numbers, with no ' or \".", offset
    if re.match(r"x[0-9]*$", found, re.IGNORECASE):
        return "To multiply, write * and not x.", offset
    if token is None:
        return f"'{found}' has no meaning in a formula.", offset
    before = text[:offset].split()
    if not before:
        return f"A formula cannot start with '{found}'.", offset
    if found == "if" or before[-1].endswith("if"):
        hint = "Put brackets around the whole 'if … then … else …'."
    elif token.type in ("NAME", "NUMBER"):
        hint = "Join the words of a name with _, or put an operator such as + or * between."
    elif token.type == "COMPARE" and re.search("[<>=]", text[:offset]):
        hint = "Make one comparison at a time, and join them with 'and'."
    else:
        hint = "Something is missing between them, or one is extra."
    return f"In this formula, '{found}' cannot follow '{before[-1]}'. {hint}", offset


def _id(token: str) -> str:
    return unicodedata.normalize("NFKC", str(token)).casefold()


def _number(digits: str, offset: int) -> Any:
    if (number := to_number(digits)) is None:
        raise FormulaError(
            f"This number is longer than the limit of {limits.NUMBER_DIGITS} digits.", offset, code="limit"
        )
    return number


def _dice(count: Node | None, notation: str, at: int) -> Node:
    match = NOTATION.fullmatch(notation)
    assert match, "the grammar has the same pattern"
    return tree.Dice(at, count or tree.Literal(at, 1), die_in(match, at))


def _lot(node: Node) -> Node:
    return tree.Lot(node.at, node.id) if isinstance(node, tree.Name) else node


class _TreeBuilder:
    """Lark calls the method that the grammar names, with the parts that it matched."""

    def number(self, parts: list[Any]) -> Node:
        return tree.Literal(parts[0].start_pos, _number(str(parts[0]), parts[0].start_pos))

    def word(self, parts: list[Any]) -> Node:
        return tree.Literal(parts[0].start_pos, parts[0][1:-1])

    def constant(self, parts: list[Any]) -> Node:
        return tree.Literal(parts[0].start_pos, {"true": True, "false": False}.get(_id(parts[0])))

    def name(self, parts: list[Any]) -> Node:
        return tree.Name(parts[0].start_pos, _id(parts[0]))

    def member(self, parts: list[Any]) -> Node:
        return tree.Member(parts[1].start_pos, parts[0], _id(parts[1]))

    def index(self, parts: list[Any]) -> Node:
        return tree.Index(parts[1].at, *parts)

    def call(self, parts: list[Any]) -> Node:
        function, arguments = _id(parts[0]), parts[1:]
        if function in _TAKES_A_LOT:
            arguments[:1] = map(_lot, arguments[:1])
        return tree.Call(parts[0].start_pos, function, tuple(arguments))

    def items(self, parts: list[Any]) -> Node:
        return tree.Items(parts[0].start_pos, tuple(parts[1:]))

    def every(self, parts: list[Any]) -> Node:
        keyword, kind, owner = parts
        return tree.Every(kind.start_pos, _id(kind), _id(keyword) == "held", owner and self.name([owner]))

    def unary(self, parts: list[Any]) -> Node:
        return tree.Unary(parts[0].start_pos, _id(parts[0]), parts[1])

    def binary(self, parts: list[Any]) -> Node:
        left, operator, right = parts
        return tree.Binary(operator.start_pos, _OPERATORS.get(operator, _id(operator)), left, right)

    def is_not(self, parts: list[Any]) -> Node:
        return tree.Binary(parts[1].start_pos, "is not", parts[0], parts[3])

    def not_in(self, parts: list[Any]) -> Node:
        return tree.Binary(parts[1].start_pos, "not in", parts[0], parts[3])

    def if_(self, parts: list[Any]) -> Node:
        return tree.If(parts[0].at, *parts)

    def where(self, parts: list[Any]) -> Node:
        return tree.Where(parts[0].at, *parts)

    def each(self, parts: list[Any]) -> Node:
        result, alias, items = parts[0], _id(parts[1]), parts[3]
        return tree.Each(
            result.at, result, alias, replace(items, alias=alias) if isinstance(items, tree.Where) else items
        )

    def dice(self, parts: list[Any]) -> Node:
        count, token = parts
        return _dice(count, str(token), token.start_pos)

    def dice_of(self, parts: list[Any]) -> Node:
        count, token, sides, modifiers = parts
        return tree.Dice(token.start_pos, count or tree.Literal(token.start_pos, 1), _lot(sides), str(modifiers or ""))

    def reroll(self, parts: list[Any]) -> Node:
        dice, token, condition = parts
        how: Any = " ".join(_id(token).split())
        return tree.Reroll(token.start_pos, dice, how, condition)
