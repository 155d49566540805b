"""The trees of the formulas that were parsed lately, kept in the cache. Loading the parser takes longer than a roll."""

import atexit
import json
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from ..files import keep, program_stamp, recall
from . import tree
from .dice import Die
from .notation import NOTATION, die_in
from .tree import Node

_NAME = "formulas"
_MOST = 2_000
_new: dict[str, Node] = {}


@cache
def _stamp() -> str:
    here = Path(__file__).parent
    return program_stamp(here, here.with_name("ids.py"), here.with_name("limits.py"))


@cache
def _kept() -> dict[str, str]:
    stamp, trees = json.loads(recall(_NAME) or b"[0,0]")
    return dict(trees) if stamp == _stamp() else {}


def kept_tree(text: str) -> Node | None:
    return _unpacked(text, json.loads(kept)) if (kept := _kept().get(text)) else None


def keep_tree(text: str, node: Node) -> None:
    if len(_new) < _MOST:
        _new[text] = node


@atexit.register
def save_trees() -> None:
    trees = {}
    while _new:
        text, node = _new.popitem()
        dice = (each for each in tree.walk(node) if isinstance(each, tree.Dice) and isinstance(each.die, Die))
        if all(each.die == _die_at(text, each.at) for each in dice):
            trees[text] = json.dumps(_packed(node))
    if trees:
        _kept().update(trees)
        keep(_NAME, json.dumps([_stamp(), list(_kept().items())[-2 * _MOST :]]).encode())


def _packed(part: Any) -> Any:
    if isinstance(part, Node):
        return [type(part).__name__, *map(_packed, vars(part).values())]
    if type(part) is tuple:
        return ["tuple", *map(_packed, part)]
    if type(part) is Fraction:
        return ["Fraction", *part.as_integer_ratio()]
    return ["Die"] if type(part) is Die else part


def _die_at(text: str, at: int) -> Die | None:
    """A die is read again from its notation."""
    return die_in(match, at) if (match := NOTATION.match(text, at)) else None


def _unpacked(text: str, kept: Any) -> Any:
    if type(kept) is not list:
        return kept
    sort, *rest = kept
    if sort == "Fraction":
        return Fraction(*rest)
    parts = [_die_at(text, rest[0]) if each == ["Die"] else _unpacked(text, each) for each in rest]
    return tuple(parts) if sort == "tuple" else getattr(tree, sort)(*parts)
