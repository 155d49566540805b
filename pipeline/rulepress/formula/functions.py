"""The functions that a formula can call."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple, Protocol

from . import pools, tree, types
from .dice import Cards, Die, check_count, numbered, results_of, with_faces
from .errors import FormulaError
from .notation import NOTATION
from .pools import Pool
from .random_tables import RandomTable
from .types import ANY, NUMBER, POOL, RECIPE, TRUTH, WORD, Type, list_of
from .values import (
    Missed,
    Recipe,
    Rows,
    as_items,
    as_number,
    as_truth,
    as_whole,
    exact,
    found,
    identity,
    is_none,
    shown,
    signed,
)

CARDS_OUT = "cards out"  # in a scope, the names of the cards that are out of each deck

_FIRST_DICE = re.compile(rf"(?<![\w)])([0-9]{{0,9}}) *({NOTATION.pattern})", re.IGNORECASE)


class Surroundings(Protocol):
    """What a function can ask of the formula's scope."""

    def has(self, entry: Any, owner: Any = ...) -> bool: ...
    def may_take(self, entry: Any) -> bool: ...
    def entry(self, kind: Any, name: Any) -> Any: ...
    def lot(self, name: str) -> Any: ...
    def find_or(self, name: str, usual: Any) -> Any: ...
    def roll(self, count: int, die: Die) -> Pool: ...
    def rolling(self, roller: Callable[[int, Die], Pool]) -> "Surroundings": ...
    def rolled(self, value: Any) -> Any: ...
    def spend(self, work: int) -> None: ...


class Function(NamedTuple):
    run: Callable[..., Any]  # takes the scope, then the arguments
    takes: tuple[Type, ...]
    gives: Type | Callable[[list[Type]], Type]
    optional: int = 0
    repeats: bool = False  # the last argument may be given any number of times
    rolls: bool = False


def _flat(arguments: tuple[Any, ...]) -> list[Any]:
    return [item for argument in arguments for item in (argument if isinstance(argument, tuple) else (argument,))]


def _pool(value: Any) -> Pool:
    if not isinstance(value, Pool):
        raise FormulaError(f"A pool of dice is needed here, but this is '{shown(value)}'.")
    return value


def _how_many(value: Any) -> int:
    return max(as_whole(value), 0)


def _extreme(choose: Callable[..., Any], of_pool: Callable[[Pool], int | None]) -> Callable[..., Any]:
    def run(_: Surroundings, *arguments: Any) -> Any:
        # A lone pool gives one of its dice; beside other arguments it counts as its total.
        if len(arguments) == 1 and isinstance(arguments[0], Pool):
            return of_pool(arguments[0])
        return choose((as_number(item) for item in _flat(arguments) if not is_none(item)), default=None)

    return run


def _sum(_: Surroundings, *arguments: Any) -> Any:
    total: Any = 0
    for item in _flat(arguments):
        total = total if item is None else exact(total + as_number(item))  # a look-up that missed is refused
    return total


def _join(scope: Surroundings, *arguments: Any) -> Any:
    if all(isinstance(argument, Pool) for argument in arguments):
        scope.spend(len(arguments))
        return _bounded(pools.join(arguments))
    joined = tuple(item for argument in arguments for item in as_items(argument))
    scope.spend(len(joined))
    return joined


def _bounded(pool: Pool) -> Pool:
    if type(pool) is Pool:
        check_count(pool.size())
    return pool


def _roll_pool(scope: Surroundings, count: Any, sides: Any) -> Pool:
    return scope.roll(check_count(as_whole(count)), numbered(as_whole(sides)))


def _lot(scope: Surroundings, value: Any) -> Any:
    """A word names one too, so that a formula can pick it."""
    return (scope.lot(value) or value) if isinstance(value, str) else value


def die_from(scope: Surroundings, value: Any) -> Die:
    """What stands in the brackets of `d( )`: a number of sides, a list of faces, or one of the game's dice."""
    if isinstance(lot := _lot(scope, value), Die) and not lot.is_drawn:
        return lot
    if isinstance(lot, Die | RandomTable | str):
        raise FormulaError("This is not a die. From a deck draw(), and on a table roll_on().", code="no_answer")
    return with_faces([*map(as_whole, lot)]) if isinstance(lot, tuple) else numbered(as_whole(lot))


def _draw(scope: Surroundings, named: Any, count: Any = 1, *dealt: Any) -> Pool:
    if not isinstance(deck := _lot(scope, named), Cards):
        raise FormulaError("draw() needs the name of a deck first.", code="no_answer")
    out, left = Counter(scope.find_or(CARDS_OUT, {}).get(deck.name, ())), []
    for card in deck.faces:
        out[str(card)] -= 1
        left += [card] * (out[str(card)] < 0)
    held = tuple(card for hand in dealt for card in _pool(hand))
    if (size := check_count(as_whole(count))) > len(left) - len(held):
        raise too_few_cards(deck, len(left) - len(held))
    return scope.roll(size, replace(deck, sides=len(left), own=tuple(left), dealt=held))


def too_few_cards(deck: Die, left: int) -> FormulaError:
    return FormulaError(f"The deck '{deck}' has only {left} left. Shuffle it first.", code="unmet")


def _roll_on(scope: Surroundings, named: Any, number: Any = None) -> Any:
    if not isinstance(table := _lot(scope, named), RandomTable):
        raise FormulaError("roll_on() needs the name of a table to roll on first.", code="no_answer")
    return table.rolled(scope, None if number is None else as_number(number))


def _range(scope: Surroundings, first: Any, last: Any) -> tuple[int, ...]:
    scope.spend(_how_many(as_whole(last) - as_whole(first)))
    return tuple(range(as_whole(first), as_whole(last) + 1))


def _end(index: int) -> Callable[..., Any]:
    def run(_: Surroundings, items: Any) -> Any:
        if listed := as_items(items):
            return listed[index]
        return Missed(f"no row of the table '{items.table}' fits") if isinstance(items, Rows) else None

    return run


def _position(_: Surroundings, item: Any, items: Any) -> int | None:
    identities = identity(as_items(items))
    return identities.index(identity(item)) + 1 if identity(item) in identities else None


def _sort(scope: Surroundings, items: Any, numbers: Any) -> tuple[Any, ...]:
    listed, keys = as_items(items), [as_number(each) for each in as_items(numbers)]
    if len(listed) != len(keys):
        raise FormulaError(f"sort() needs a number for each item, but has {len(keys)} for {len(listed)}.")
    scope.spend(len(keys))
    return tuple(listed[position] for position in sorted(range(len(keys)), key=keys.__getitem__))


def _bound(choose: Callable[..., Any]) -> Callable[..., Any]:
    """Try every group of dice on its lowest and its highest face, since some may be subtracted."""

    def run(scope: Surroundings, recipe: Any) -> Any:
        if not isinstance(recipe, Recipe):
            return recipe
        groups: list[None] = []

        def result(highs: tuple[bool, ...]) -> Any:
            faces = iter(highs)

            def roll(count: int, die: Die) -> Pool:
                groups.append(None)
                return Pool([(max if next(faces, False) else min)(results_of(die))] * count)

            return as_number(scope.rolling(roll).rolled(recipe))

        result(())
        scope.spend(2 ** len(groups))
        return choose(map(result, product((False, True), repeat=len(groups))))

    return run


def _more_dice(_: Surroundings, recipe: Any, more: Any) -> Any:
    """The first dice that are written gain or lose some. None left is a result of 0."""
    if not isinstance(recipe, Recipe) or not as_whole(more) or not (dice := _FIRST_DICE.search(recipe.text)):
        return recipe
    count = check_count(max(int(dice[1] or 1) + as_whole(more), 0))
    return Recipe(f"{recipe.text[: dice.start()]}{f'{count}{dice[2]}' if count else 0}{recipe.text[dice.end() :]}")


def _terms(text: str) -> Iterator[tuple[str, str]]:
    """What a sum adds and takes away, each with its sign. A sign in brackets or after `*` parts nothing."""
    sign, term = "+", ""
    for letter in text.replace("−", "-"):
        if letter in "+-" and term.count("(") == term.count(")") and not term.rstrip().endswith(tuple("*×/÷")):
            yield from [(sign, term.strip())] * bool(term.strip())
            sign, term = letter if term.strip() else "+-"[sign != letter], ""
        else:
            term += letter
    yield sign, term.strip()


def _plus(_: Surroundings, recipe: Any, more: Any) -> Any:
    """The flat numbers become one, at the end. With no dice, it is plain addition."""
    flat = as_number(more)
    if not isinstance(recipe, Recipe):
        return flat if recipe is None else exact(as_number(recipe) + flat)
    rolled = []
    for sign, term in _terms(recipe.text):
        if term.isascii() and term.isdecimal():
            flat += int(sign + term)
        else:
            rolled.append(f"{sign.replace('-', '−')} {term}")
    if not rolled:
        return exact(flat)
    text = " ".join(rolled + [f"{'+−'[flat < 0]} {abs(exact(flat))}"] * bool(flat))
    return Recipe(text[2:] if text[0] == "+" else f"−{text[2:]}")


def _dice_in(_: Surroundings, recipe: Any) -> int:
    dice = _FIRST_DICE.search(recipe.text) if isinstance(recipe, Recipe) else None
    return int(dice[1] or 1) if dice else 0


def _an_item(given: list[Type]) -> Type:
    return given[0].each


def _joined(given: list[Type]) -> Type:
    is_dice = all(each.sort == "pool" for each in given)
    return types.common(given) if is_dice else list_of(types.common(each.each for each in given))


def _the_same_dice(given: list[Type]) -> Type:
    return given[0] if given[0].sort == "pool" else POOL


_NUMBERS, _TRUTHS, _LIST = list_of(NUMBER), list_of(TRUTH), list_of(ANY)

FUNCTIONS: dict[str, Function] = {
    "floor": Function(lambda _, number: math.floor(as_number(number)), (NUMBER,), NUMBER),
    "ceil": Function(lambda _, number: math.ceil(as_number(number)), (NUMBER,), NUMBER),
    "round": Function(lambda _, number: math.floor(as_number(number) + Fraction(1, 2)), (NUMBER,), NUMBER),
    "abs": Function(lambda _, number: abs(as_number(number)), (NUMBER,), NUMBER),
    "min": Function(_extreme(min, lambda pool: pool.bottom()), (_NUMBERS,), NUMBER, repeats=True),
    "max": Function(_extreme(max, lambda pool: pool.top()), (_NUMBERS,), NUMBER, repeats=True),
    "clamp": Function(
        lambda _, number, low, high: max(as_number(low), min(as_number(number), as_number(high))),
        (NUMBER, NUMBER, NUMBER),
        NUMBER,
    ),
    "signed": Function(lambda _, number: signed(number), (NUMBER,), WORD),
    "sum": Function(_sum, (_NUMBERS,), NUMBER, repeats=True),
    "count": Function(
        lambda _, items: items.size() if isinstance(items, Pool) else len(as_items(items)), (_LIST,), NUMBER
    ),
    "any": Function(lambda _, items: any(map(as_truth, as_items(items))), (_TRUTHS,), TRUTH),
    "all": Function(lambda _, items: all(map(as_truth, as_items(items))), (_TRUTHS,), TRUTH),
    "first": Function(_end(0), (_LIST,), _an_item),
    "last": Function(_end(-1), (_LIST,), _an_item),
    "position": Function(_position, (ANY, _LIST), NUMBER),
    "range": Function(_range, (NUMBER, NUMBER), _NUMBERS),
    "sort": Function(_sort, (_LIST, _NUMBERS), lambda given: list_of(given[0].each)),
    "join": Function(_join, (_LIST,), _joined, repeats=True),
    "has": Function(lambda scope, entry, owner=...: scope.has(entry, found(owner)), (ANY, ANY), TRUTH, optional=1),
    "may_take": Function(lambda scope, entry: scope.may_take(entry), (ANY,), TRUTH),
    "entry": Function(lambda scope, kind, name: scope.entry(kind, identity(name)), (WORD, WORD), ANY),
    "pool": Function(_roll_pool, (NUMBER, NUMBER), POOL, rolls=True),
    "roll": Function(lambda scope, recipe: scope.rolled(recipe), (RECIPE,), NUMBER, rolls=True),
    "draw": Function(
        _draw, (ANY, NUMBER, POOL), lambda given: replace(POOL, item=given[0]), 2, repeats=True, rolls=True
    ),
    "roll_on": Function(_roll_on, (ANY, NUMBER), lambda given: given[0] if given[0].lot else ANY, 1, rolls=True),
    "more_dice": Function(_more_dice, (RECIPE, NUMBER), RECIPE),
    "plus": Function(_plus, (RECIPE, NUMBER), RECIPE),
    "dice_in": Function(_dice_in, (RECIPE,), NUMBER),
    "least": Function(_bound(min), (RECIPE,), NUMBER),
    "most": Function(_bound(max), (RECIPE,), NUMBER),
    "showing": Function(
        lambda _, count, face: Pool([as_whole(face)] * check_count(as_whole(count))), (NUMBER, NUMBER), POOL
    ),
    "highest": Function(
        lambda _, pool, count=1: _pool(pool).highest(_how_many(count)), (POOL, NUMBER), _the_same_dice, 1
    ),
    "lowest": Function(
        lambda _, pool, count=1: _pool(pool).lowest(_how_many(count)), (POOL, NUMBER), _the_same_dice, 1
    ),
    "discard": Function(
        lambda _, pool, count, face: _pool(pool).discard(_how_many(count), as_whole(face)),
        (POOL, NUMBER, NUMBER),
        _the_same_dice,
    ),
    "highest_pool": Function(lambda _, given: pools.highest_pool([*map(_pool, as_items(given))]), (_LIST,), NUMBER),
    "leading_pool": Function(lambda _, given: pools.leading_pool([*map(_pool, as_items(given))]), (_LIST,), NUMBER),
}


def rolls(node: tree.Node) -> bool:
    """Whether it rolls by itself, whatever its parts do."""
    function = FUNCTIONS.get(node.function) if isinstance(node, tree.Call) else None
    return isinstance(node, tree.Dice) or bool(function and function.rolls)
