"""Work a formula out. Each tree is turned once into nested functions, which is much quicker than walking it."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from .. import limits
from ..problems import Place, nearest, suggest
from . import tree
from .dice import Die, check_count
from .errors import FormulaError, too_deep
from .functions import FUNCTIONS, die_from
from .meter import spend, this_thread
from .notation import changed, modified
from .operators import ARITHMETIC, ORDERINGS, RELATIONS, index, member, spread
from .parsing import parse
from .pools import Pool
from .tree import Node
from .values import (
    MISSING,
    Recipe,
    Rows,
    Thing,
    as_items,
    as_number,
    as_truth,
    as_whole,
    exact,
    found,
    identity,
    is_none,
)

Evaluator = Callable[["Scope"], Any]
Roller = Callable[[int, Die], Pool]  # so many of one die
Dealer = Callable[[str, int, Die], Pool]  # the same, for the pool of that name

_GIVE_TRUTH = frozenset(("not", "and", "or", *ORDERINGS, *RELATIONS)) - {"except"}


class Scope:
    """What names mean while a formula runs. What it does not know, it asks the scope around it."""

    __slots__ = ("names", "outer", "roller")

    def __init__(
        self, names: Mapping[str, Any] | Thing | None = None, outer: "Scope | None" = None, roller: Roller | None = None
    ) -> None:
        self.names = names
        self.outer = outer
        self.roller: Roller | None = roller or (outer.roller if outer else None)

    def inner(self, names: Mapping[str, Any] | Thing) -> "Scope":
        return Scope(names, self)

    @property
    def outermost(self) -> "Scope":
        return self.outer.outermost if self.outer else self

    def rolling(self, roller: Roller) -> "Scope":
        """The same names, where dice may be rolled."""
        return Scope(None, self, roller)

    def find(self, name: str, may_miss: bool = False) -> Any:
        scope: Scope | None = self
        while scope is not None:
            if (names := scope.names) is not None:
                value = names.named(name) if isinstance(names, Thing) else names.get(name, MISSING)
                if value is not MISSING:
                    return value
            scope = scope.outer
        return MISSING if may_miss else self._undeclared(name)

    def find_or(self, name: str, usual: Any) -> Any:
        """For the names that only Python gives."""
        value = self.names.get(name, MISSING) if isinstance(self.names, Mapping) else MISSING
        return value if value is not MISSING else self.outer.find_or(name, usual) if self.outer else usual

    def lot(self, name: str) -> Any:
        """The game's die, deck or table to roll on by that name, or None."""
        return self.outer and self.outer.lot(name)

    def _undeclared(self, name: str, *nearby: Thing) -> Any:
        """The checker lets any name by in a `where` on items that it knows nothing of."""
        if isinstance(self.names, Thing) and (value := self.names.member(name)) is not MISSING:
            return value
        if self.outer:
            return self.outer._undeclared(name, *nearby, *([self.names] if isinstance(self.names, Thing) else ()))
        near = nearest(name, (word for each in nearby for word in each.declared), 0.7)
        hint = f" Did you mean '{near}'?" if near else ""
        raise FormulaError(f"There is nothing called '{name}' here.{hint}", code="unknown_name")

    def every(self, kind: str, held: bool, owner: Any = ...) -> tuple[Any, ...]:
        return self._outer().every(kind, held, owner)

    def has(self, entry: Any, owner: Any = ...) -> bool:
        return self._outer().has(entry, owner)

    def may_take(self, entry: Any) -> bool:
        return self._outer().may_take(entry)

    def entry(self, kind: Any, name: Any) -> Any:
        return self._outer().entry(kind, name)

    def stand_in(self, formula: str, place: Place | None) -> str | None:
        """Words to print in place of a formula's value, where there is nobody to work it out for."""
        own = self.names if isinstance(self.names, Mapping) else ()
        if self.outer is None or (own and any(name in own for name, _ in tree.mentions(parse(formula)))):
            return None
        return self.outer.stand_in(formula, place)

    def _outer(self) -> "Scope":
        if self.outer is None:
            raise FormulaError("There are no entries to choose from here.")
        return self.outer

    def roll(self, count: int, die: Die) -> Pool:
        if self.roller is None:
            raise FormulaError("Dice cannot be rolled here. Name them under a procedure's 'dice'.")
        self.spend(count)
        return self.roller(count, die)

    def rolled(self, value: Any) -> Any:
        """The result of dice written in a field. They stand alone, and see none of these names."""
        return evaluate(value.text, Scope(roller=self.roller)) if isinstance(value, Recipe) else value

    spend = staticmethod(spend)


def evaluate(formula: str | Node | Evaluator, scope: Scope) -> Any:
    return found(evaluate_inside(formula, scope))


def evaluate_inside(formula: str | Node | Evaluator, scope: Scope, place: Place | None = None) -> Any:
    """For other formulas to read: a look-up that missed is still told from none."""
    run, meter = formula if callable(formula) else _compiled(formula), this_thread.meter
    if not meter.depth:
        meter.work = limits.FORMULA_WORK
    meter.depth += 1
    outer, meter.place = meter.place, place
    try:
        return run(scope)
    except RecursionError:
        raise too_deep("values") from None
    finally:
        meter.depth -= 1
        meter.place = outer


@lru_cache(maxsize=50_000)
def _compiled(formula: str | Node) -> Evaluator:
    return evaluator(parse(formula) if isinstance(formula, str) else formula)


def evaluator(node: Node) -> Evaluator:
    match node:
        case tree.Literal(value=value):
            return lambda _: value
        case tree.Lot(id=name):
            return lambda scope: scope.lot(name) or scope.find(name)
        case tree.Name(id=name):
            return lambda scope: scope.find(name)
        case tree.Member(id=name):
            owner = evaluator(node.owner)
            return lambda scope: member(owner(scope), name)
        case tree.Index():
            owner, key = evaluator(node.owner), evaluator(node.key)
            is_fixed = isinstance(node.key, tree.Literal)
            return lambda scope: index(owner(scope), key(scope), is_fixed)
        case tree.Items() if all(isinstance(item, tree.Literal) for item in node.items):
            items = tuple(evaluator(item)(Scope()) for item in node.items)
            return lambda _: items
        case tree.Items():
            parts = [evaluator(item) for item in node.items]
            return lambda scope: spread([part(scope) for part in parts])
        case tree.If():
            condition, then, otherwise = _truth(node.condition), evaluator(node.then), evaluator(node.otherwise)
            return lambda scope: then(scope) if condition(scope) else otherwise(scope)
        case tree.Every(kind=kind, held=held):
            whose = evaluator(node.owner or tree.Literal(0, ...))
            return lambda scope: scope.every(kind, held, found(whose(scope)))
        case tree.Unary():
            return _unary(node)
        case tree.Binary():
            return _binary(node)
        case tree.Call():
            return _call(node)
        case tree.Where():
            return _where(node)
        case tree.Each():
            return _each(node)
        case tree.Reroll():
            return _reroll(node)
    assert isinstance(node, tree.Dice)
    return _dice(node)


def _truth(node: Node) -> Evaluator:
    """Its value as a yes or no. Much of a roll is such conversions, so those that can change nothing are left out."""
    run = evaluator(node)
    if isinstance(node, tree.Unary | tree.Binary) and node.operator in _GIVE_TRUTH:
        return run
    if isinstance(node, tree.Name) and not isinstance(node, tree.Lot):
        name = node.id
        return lambda scope: value if type(value := scope.find(name)) is bool else as_truth(value)
    return lambda scope: value if type(value := run(scope)) is bool else as_truth(value)


def _unary(node: tree.Unary) -> Evaluator:
    if node.operator == "not":
        holds = _truth(node.operand)
        return lambda scope: not holds(scope)
    operand, sign = evaluator(node.operand), -1 if node.operator == "-" else 1
    return lambda scope: sign * as_number(operand(scope))


def _binary(node: tree.Binary) -> Evaluator:
    left, right = map(_truth if node.operator in ("and", "or") else evaluator, (node.left, node.right))
    if node.operator == "and":
        return lambda scope: left(scope) and right(scope)
    if node.operator == "or":
        return lambda scope: left(scope) or right(scope)
    if node.operator == "otherwise":
        return lambda scope: right(scope) if is_none(value := left(scope)) else value
    if node.operator in ("is", "is not") and isinstance(node.right, tree.Literal) and node.right.value is None:
        wanted = node.operator == "is"
        return lambda scope: (identity(left(scope)) is None) is wanted
    if relation := RELATIONS.get(node.operator):
        return lambda scope: relation(left(scope), right(scope))
    if ordering := ORDERINGS.get(node.operator):
        return lambda scope: ordering(
            first if type(first := left(scope)) is int else as_number(first),
            second if type(second := right(scope)) is int else as_number(second),
        )
    combine = ARITHMETIC[node.operator]

    def arithmetic(scope: Scope) -> Any:
        try:
            first = first if type(first := left(scope)) is int else as_number(first)
            second = second if type(second := right(scope)) is int else as_number(second)
            return exact(combine(first, second))
        except ZeroDivisionError:
            raise FormulaError("This formula divides by zero.", node.at, "no_answer") from None

    return _as_one_tally(node, arithmetic)


def _as_one_tally(node: tree.Binary, arithmetic: Evaluator) -> Evaluator:
    """`roll.success - roll.failure` is one question to a pool, which the odds answer far sooner than two."""
    terms = list(_terms(node, 1))
    owners = {tree.path_of(each.owner) if isinstance(each, tree.Member) else None for each, _ in terms}
    if len(owners) > 1 or None in owners:
        return arithmetic
    members = [(each, sign) for each, sign in terms if isinstance(each, tree.Member)]
    owner, weights = evaluator(members[0][0].owner), tuple((each.id, sign) for each, sign in members)

    def tally(scope: Scope) -> Any:
        pool = owner(scope)
        is_counted = isinstance(pool, Pool) and all(pool.counts(name) for name, _ in weights)
        return pool.tally(weights) if is_counted else arithmetic(scope)

    return tally


def _terms(node: Node, sign: int) -> Iterator[tuple[Node, int]]:
    if isinstance(node, tree.Binary) and node.operator in ("+", "-"):
        yield from _terms(node.left, sign)
        yield from _terms(node.right, sign if node.operator == "+" else -sign)
    else:
        yield node, sign


def _call(node: tree.Call) -> Evaluator:
    if fault := call_fault(node):
        raise FormulaError(fault, node.at)
    run = FUNCTIONS[node.function].run
    arguments = [evaluator(argument) for argument in node.arguments]
    if len(arguments) == 1:
        [only] = arguments
        return lambda scope: run(scope, only(scope))
    if len(arguments) == 2:
        first, second = arguments
        return lambda scope: run(scope, first(scope), second(scope))
    return lambda scope: run(scope, *[argument(scope) for argument in arguments])


def call_fault(node: tree.Call) -> str | None:
    """Why this call cannot be made, whatever its arguments hold."""
    if (function := FUNCTIONS.get(node.function)) is None:
        return f"There is no function called '{node.function}'.{suggest(node.function, FUNCTIONS)}"
    most, given = len(function.takes), len(node.arguments)
    least = most - function.optional
    if given < least or (given > most and not function.repeats):
        wanted = f"{least} or more" if function.repeats else f"{least} or {most}" if least < most else most
        return f"{node.function}() takes {wanted} in its brackets, not {given}."
    return None


def _holds_of(scope: Scope, condition: Evaluator, alias: str, item: Any) -> bool:
    spend(1)
    if not isinstance(item, Thing):
        return as_truth(condition(Scope({"it": item, alias: item}, scope)))
    return as_truth(condition(Scope({**item.in_place_of(scope), "it": item, alias: item}, Scope(item, scope))))


def _where(node: tree.Where) -> Evaluator:
    source, condition, alias = evaluator(node.items), evaluator(node.condition), node.alias

    def where(scope: Scope) -> Any:
        items, keeps = source(scope), partial(_holds_of, scope, condition, alias)
        if isinstance(items, Pool):
            return items.only(keeps)
        return (items.some if isinstance(items, Rows) else tuple)(filter(keeps, as_items(items)))

    return where


def _each(node: tree.Each) -> Evaluator:
    source, result, alias = evaluator(node.items), evaluator(node.result), node.alias

    def each(scope: Scope) -> Any:
        scope.spend(len(items := as_items(source(scope))))
        return spread([result(scope.inner({alias: item})) for item in items])

    return each


def _reroll(node: tree.Reroll) -> Evaluator:
    dice, condition = evaluator(node.dice), evaluator(node.condition)

    def reroll(scope: Scope) -> Any:
        def roll(count: int, die: Die) -> Pool:
            if die.is_drawn:
                raise FormulaError("Cards are not rerolled. Draw again.", node.at, "no_answer")
            holds = partial(_holds_of, scope, condition, "it")
            faces = frozenset(face for face in set(die.faces) if holds(face) != (node.how == "reroll until"))
            return scope.roll(count, changed(die, node.how, faces, node.at))

        return dice(scope.rolling(roll))

    return reroll


def _dice(node: tree.Dice) -> Evaluator:
    count, fixed = evaluator(node.count), node.die if isinstance(node.die, Die) else None
    sides = evaluator(node.die if isinstance(node.die, Node) else tree.Literal(0, None))

    def dice(scope: Scope) -> Pool:
        size = check_count(as_whole(count(scope)))
        die = fixed or modified(die_from(scope, sides(scope)), node.modifiers, node.at)
        scope.spend(0 if fixed or not node.modifiers else die.sides)  # each was asked whether it is meant
        pool = scope.roll(size, die)
        if (kept := die.kept(pool.size() if die.keep and die.keep[0][0] == "d" else size)) is None:
            return pool
        return pool.highest(kept[1]) if kept[0] else pool.lowest(kept[1])

    return dice
