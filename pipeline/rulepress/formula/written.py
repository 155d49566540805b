"""A formula, a text or a selector where an editor wrote it. If it fails, the error points there."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ..ids import NAME_PART
from ..problems import Place, RulepressError
from ..reading import Map, Seq
from . import tree
from .errors import FormulaError
from .evaluation import Scope, evaluate_inside
from .parsing import parse
from .pools import Pool
from .values import as_items, as_truth, found, shown

PLACEHOLDER = re.compile(r"\{\{\s*([^{}]*)\}\}")
_AN_ID = re.compile(rf"\w*[^\W\d]{NAME_PART}*")


class Formula(NamedTuple):
    text: str
    place: Place | None = None

    @staticmethod
    def at(data: Mapping[str, Any], key: str) -> "Formula | None":
        value = data.get(key)
        return None if value is None else Formula(str(value), data.place_of(key) if isinstance(data, Map) else None)

    @staticmethod
    def all_in(data: Map | None) -> "dict[str, Formula]":
        return {key: formula for key in data or () if (formula := Formula.at(data or {}, key))}

    def result(self, scope: Scope, cast: Callable[[Any], Any] | None = None, node: tree.Node | None = None) -> Any:
        """Its value for other formulas to read, in which a look-up that missed is still told from none."""
        try:
            value = evaluate_inside(node or self.text, scope, self.place)
            return cast(value) if cast else value
        except FormulaError as error:
            raise RulepressError(error.at(self.place)) from None

    def value(self, scope: Scope, cast: Callable[[Any], Any] | None = None) -> Any:
        value = self.result(scope, cast)
        return value if type(value) is int else found(value)

    def is_met(self, scope: Scope) -> bool:
        return self is ALWAYS or self.result(scope, as_truth) is True

    def filled(self, scope: Scope) -> str:
        """As a text, with its `{{ formulas }}` worked out."""
        if "{{" not in self.text:
            return self.text
        return PLACEHOLDER.sub(lambda inner: Formula(inner[1].strip(), self.place)._printed(scope), self.text)

    def _printed(self, scope: Scope) -> str:
        try:
            return scope.stand_in(self.text, self.place) or shown(_rolled_up(self.value(scope), scope))
        except FormulaError as error:
            raise RulepressError(error.at(self.place)) from None


def _rolled_up(value: Any, scope: Scope) -> Any:
    """Dice that a text rolls for itself are told by what they come to."""
    return value.told() if isinstance(value, Pool) and scope.roller else value


ALWAYS = Formula("true")  # the condition of what has none
NO_TEXT = Formula("")
Selector = tuple[Formula, ...]


def condition_of(data: Mapping[str, Any], key: str = "if") -> Formula:
    return Formula.at(data, key) or ALWAYS


def condition_met(data: Mapping[str, Any], scope: Scope, key: str = "if") -> bool:
    return condition_of(data, key).is_met(scope)


def worked_out(
    formula: Formula | None, scope: Scope, cast: Callable[[Any], Any] | None = None, absent: Any = None
) -> Any:
    return absent if formula is None else formula.value(scope, cast)


def filled(data: Mapping[str, Any], key: str, scope: Scope) -> str:
    text = data.get(key) or ""
    return (Formula.at(data, key) or NO_TEXT).filled(scope) if "{{" in text else text


def placeholders(text: str) -> Iterator[tuple[str, int]]:
    """Each formula in a text, with its offset."""
    return ((inner[1].strip(), inner.start(1)) for inner in PLACEHOLDER.finditer(text))


def selector_of(items: Seq | None) -> Selector:
    return tuple(Formula(text, place) for text, place in items.placed()) if items else ()


@lru_cache(maxsize=50_000)
def selector_node(text: str) -> tree.Node:
    """An id is a name here even if it could not be one in a formula, as `10mm_pistol` could not."""
    return tree.Name(0, text) if _AN_ID.fullmatch(text) else parse(text)


def selected(selector: Selector, scope: Scope) -> tuple[Any, ...]:
    return tuple([each for item in selector for each in item.result(scope, as_items, selector_node(item.text))])


def for_each(selector: Selector | None, scope: Scope) -> list[Scope]:
    """A scope for each thing that a `for_each` names, in which it is `this`; or with no `for_each`, the one scope."""
    return [scope] if selector is None else [scope.inner({"this": item}) for item in selected(selector, scope)]
