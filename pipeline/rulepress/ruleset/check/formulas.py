"""Check one formula, text, selector, target or reference, and report at the very character."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...formula import (
    ALWAYS,
    ANY,
    FUNCTIONS,
    NOTATION,
    NUMBER,
    Checker,
    Formula,
    FormulaError,
    Names,
    Node,
    Selector,
    Type,
    foreign_notation,
    list_of,
    parse,
    placeholders,
    selector_node,
    selector_of,
    too_deep,
    tree,
    types,
)
from ...ids import to_id
from ...problems import Code, Place, Problem, Problems, RulepressError, no_such, suggest
from ...reading import Map, pinpoint
from ...schema import Field, GroupField, HoldingField, ListField, MapField, SelectorField
from ..effects import target_parts
from ..ruleset import GAME, Ruleset
from ..vocabulary import SORTS, RecordNames, quietly

_WORDS = re.compile(rf"{NOTATION.pattern}|(?P<word>(?!x\b|mod\b)[^\W\d]+)|x|mod", re.IGNORECASE)


def _may_be_in_dice(word: re.Match[str]) -> bool:
    return word[0].lower() in FUNCTIONS or word.string[word.start() :].lower().startswith("d(")


class Inspector:
    """When `lenient`, a file could not be read, so an unknown name is no news."""

    def __init__(self, ruleset: Ruleset, problems: Problems, *, lenient: bool = False) -> None:
        self.ruleset = ruleset
        self.problems = problems
        self.lenient = lenient

    def error(self, message: str, place: Place | None, code: Code = "invalid") -> None:
        self.report(Problem(message, place, code=code))

    def report(self, problem: Problem) -> None:
        if not (self.lenient and problem.code == "unknown_name"):
            self.problems.append(problem)

    def in_record(self, record_type: str = GAME) -> Names:
        return RecordNames(self.ruleset, record_type)

    def _report(self, faults: Iterable[FormulaError], whole: Formula, start: int = 0) -> None:
        for fault in faults:
            offset = start + fault.offset
            place = pinpoint(whole.place, whole.text, offset) if offset else whole.place
            (self.problems.foresee if fault.latent else self.error)(fault.message, place, fault.code)

    def _node(
        self, node: Node, names: Names, wanted: Type, whole: Formula, start: int = 0, rolls: bool = False
    ) -> Type:
        checker = Checker(rolls=rolls)
        try:
            found = checker.expect(node, names, wanted)
        except RecursionError:
            self._report([too_deep("values")], whole)
            return ANY
        self._report(checker.faults, whole, start)
        return found

    def formula(self, formula: Formula | None, names: Names, wanted: Type = ANY, *, rolls: bool = False) -> Type:
        if formula is None or formula is ALWAYS:
            return ANY
        try:
            return self._node(parse(formula.text), names, wanted, formula, rolls=rolls)
        except FormulaError as fault:
            self._report([fault], formula)
            return ANY

    def at(self, data: Mapping[str, Any], key: str, names: Names, wanted: Type = ANY, *, rolls: bool = False) -> Type:
        return self.formula(Formula.at(data, key), names, wanted, rolls=rolls)

    def text(self, text: Formula | None, names: Names, *, rolls: bool = False) -> None:
        for formula, start in placeholders(text.text) if text else ():
            assert text
            try:
                self._node(parse(formula), names, ANY, text, start, rolls=rolls)
            except FormulaError as fault:
                self._report([fault], text, start)

    def texts(self, data: Mapping[str, Any], keys: Iterable[str], names: Names) -> None:
        for key in keys:
            self.text(Formula.at(data, key), names)

    def _selected(self, node: Node, names: Names, whole: Formula, candidates: Iterable[str]) -> Type:
        if isinstance(node, tree.Name) and not names.knows(node.id):
            self.error(
                f"There is nothing called '{node.id}' here.{suggest(node.id, candidates)}", whole.place, "unknown_name"
            )
            return ANY
        return self._node(node, names, ANY, whole).each

    def selector(self, items: Selector, names: Names) -> Type:
        """The type of a list of all that it selects."""
        found = []
        for item in items:
            try:
                found.append(self._selected(selector_node(item.text), names, item, names))
            except FormulaError as fault:
                self._report([fault], item)
                found.append(ANY)
        return list_of(types.common(found))

    def targets(
        self, targets: Selector, names: Names, record_type: str, own: Iterable[str] = (), *, numeric: bool = False
    ) -> Type:
        """Check what an effect aims at, which may have to be `numeric`. Gives the type of `target` in its formulas."""
        values = self.ruleset.belonging_to(record_type, "value").keys() - own
        found = []
        for target in targets:
            try:
                for node, part in target_parts(target):
                    if isinstance(node, tree.Name) and node.id in values and part is None:
                        changed = quietly(node.id, self.in_record(record_type))
                    else:
                        found.append(self._selected(node, names, target, self._aimable(values)))
                        self._aim(found[-1], part, target)
                        changed = quietly(part, Names(found[-1].members))
                    if numeric and not changed.fits(NUMBER):
                        message = f"This effect does arithmetic, but '{target.text}' is {changed}."
                        self.problems.foresee(message, target.place, "wrong_type")
            except FormulaError as fault:
                self._report([fault], target)
                found.append(ANY)
        return types.common(found)

    def _aimable(self, values: Iterable[str]) -> Iterable[str]:
        yield from values
        for kind in self.ruleset.kinds:
            yield from self.ruleset.entries[kind] if self.ruleset.values_of(kind) else ()

    def _aim(self, found: Type, part: str | None, target: Formula) -> None:
        if found.sort == "any":
            return
        if not found.kind:
            self.error(
                f"An effect changes a value or a part of an entry, but '{target.text}' is {found}.",
                target.place,
                code="wrong_type",
            )
            return
        parts = [*self.ruleset.values_of(found.kind), *self.ruleset.held_fields(found.kind)]
        if part is None and not found.numeric:
            self.error(
                f"This is {found}, which has no number of its own to change. Name one of its fields.",
                target.place,
                code="wrong_type",
            )
        elif part is not None and part not in parts:
            self.error(
                f"'{part}' is not a part of {found} that can be changed.{suggest(part, parts)}",
                target.place,
                "unknown_name",
            )

    def one_of(self, data: Map, key: str, known: Iterable[str], what: str) -> bool:
        """Whether a field, if it is given, names one of these."""
        names = list(known)
        if key in data and data[key] not in names:
            self.report(no_such(what, data[key], names, data.place_of(key)))
            return False
        return True

    def reference(self, word: str, kind: str | None, place: Place | None) -> tuple[str, str] | None:
        if kind and kind not in self.ruleset.entries:
            return None  # reported at the schema
        try:
            kind, name = self.ruleset.locate(word, kind, place)
        except RulepressError as error:
            self.report(error.problems[0])
            return None
        if to_id(word) in self.ruleset.entries[kind][name].get("former_ids", ()) and to_id(word) != name:
            self.problems.warn(f"The {kind} '{word}' is now called '{name}'.", place, "renamed")
        return kind, name

    def field(self, value: Any, field: Field, place: Place | None, names: Names) -> None:
        """Check all that a schema's types promise: references, formulas, dice and texts."""
        match field:
            case Field(type="entry"):
                self.reference(value, field.kind, place)
            case Field(type="formula"):
                self.formula(Formula(value, place), names, SORTS.get(field.gives or "", ANY))
            case Field(type="dice"):
                self.dice(Formula(value, place))
            case Field(type="text"):
                self.text(Formula(value, place), names)
            case SelectorField():
                self.selector(selector_of(value), names)
            case ListField() | GroupField() | MapField():
                for step, part, inner in field.parts(value):
                    if isinstance(field, MapField):
                        self.field(step, field.keys, value.key_place(step), names)
                    if not (
                        isinstance(field, HoldingField) and step == "choices"
                    ):  # answers are judged by their choice
                        self.field(part, inner, value.place_of(step), names)

    def fields(self, data: Map, fields: Mapping[str, Field], names: Names) -> None:
        for key, value in data.items():
            if key in fields:
                self.field(value, fields[key], data.place_of(key), names)

    def dice(self, formula: Formula) -> None:
        words = (each for each in _WORDS.finditer(formula.text) if each["word"])
        if word := next((each for each in words if not _may_be_in_dice(each)), None):
            if foreign := foreign_notation(formula.text, word.start()):
                self._report([FormulaError(*foreign, "syntax")], formula)
                return
            message = f"'{word[0]}' has no meaning in dice. Write only dice and numbers here, as in 3d10 + 2."
            self._report([FormulaError(message, word.start(), "syntax")], formula)
        else:
            self.formula(formula, Names(), NUMBER, rolls=True)
