"""Check one formula, text, selector, target or reference, and report at the very character."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...formula import (
    ANY,
    FUNCTIONS,
    NUMBER,
    Checker,
    FormulaError,
    Names,
    Node,
    Type,
    list_of,
    parse,
    placeholders,
    tree,
    types,
)
from ...ids import to_id
from ...problems import Place, Problems, RulepressError, suggest
from ...reading import Map, Seq, pinpoint
from ...schema import Rules
from ..effects import Formula, selector_node, selector_of, target_parts
from ..ruleset import Ruleset
from ..vocabulary import SORTS, Vocabulary

_WORDS = re.compile(r"(?<![^\W\d])(?!d[0-9%]|k[hl]?[0-9]*\b|d[hl][0-9]*\b|x\b|mod\b)[^\W\d]+", re.IGNORECASE)
_ABOUT_A_NAME = ("There is no", "is not a part of")


class Inspector:
    """When `lenient`, a file could not be read, so an unknown name is no news."""

    def __init__(self, ruleset: Ruleset, problems: Problems, *, lenient: bool = False) -> None:
        self.ruleset = ruleset
        self.problems = problems
        self.lenient = lenient
        self.vocabulary: Vocabulary = ruleset.memo.setdefault("vocabulary", Vocabulary(ruleset))

    def error(self, message: str, place: Place | None) -> None:
        if not (self.lenient and any(words in message for words in _ABOUT_A_NAME)):
            self.problems.error(message, place)

    def _report(self, faults: Iterable[FormulaError], whole: Formula, start: int = 0) -> None:
        for fault in faults:
            offset = start + fault.offset
            self.error(fault.message, pinpoint(whole.place, whole.text, offset) if offset else whole.place)

    def _node(
        self, node: Node, names: Names, wanted: Type, whole: Formula, start: int = 0, rolls: bool = False
    ) -> Type:
        checker = Checker(rolls=rolls)
        try:
            found = checker.expect(node, names, wanted)
        except RecursionError:
            self.error("The values here depend on each other in a chain that is past the limit of depth.", whole.place)
            return ANY
        self._report(checker.faults, whole, start)
        return found

    def formula(self, formula: Formula | None, names: Names, wanted: Type = ANY, *, rolls: bool = False) -> Type:
        if formula is None:
            return ANY
        try:
            return self._node(parse(formula.text), names, wanted, formula, rolls=rolls)
        except FormulaError as fault:
            self._report([fault], formula)
            return ANY

    def at(self, data: Mapping[str, Any], key: str, names: Names, wanted: Type = ANY, *, rolls: bool = False) -> Type:
        return self.formula(Formula.at(data, key), names, wanted, rolls=rolls)

    def text(self, text: Formula | None, names: Names) -> None:
        for formula, start in placeholders(text.text) if text else ():
            assert text
            try:
                self._node(parse(formula), names, ANY, text, start)
            except FormulaError as fault:
                self._report([fault], text, start)

    def texts(self, data: Mapping[str, Any], keys: Iterable[str], names: Names) -> None:
        for key in keys:
            self.text(Formula.at(data, key), names)

    def _selected(self, node: Node, names: Names, whole: Formula, candidates: Iterable[str]) -> Type:
        if isinstance(node, tree.Name) and not names.knows(node.id):
            self.error(f"There is nothing called '{node.id}' here.{suggest(node.id, candidates)}", whole.place)
            return ANY
        return self._node(node, names, ANY, whole).each

    def selector(self, items: Seq | None, names: Names) -> Type:
        """The type of a list of all that it selects."""
        found = []
        for item in selector_of(items):
            try:
                found.append(self._selected(selector_node(item.text), names, item, names))
            except FormulaError as fault:
                self._report([fault], item)
                found.append(ANY)
        return list_of(types.common(found))

    def targets(self, targets: Iterable[Formula], names: Names, record_type: str, own: Iterable[str] = ()) -> Type:
        """Check what an effect aims at. Gives the type of `target` in its formulas."""
        values = self.ruleset.belonging_to(record_type, "value").keys() - own
        found = []
        for target in targets:
            try:
                for node, part in target_parts(target):
                    if not (isinstance(node, tree.Name) and node.id in values and part is None):
                        found.append(self._selected(node, names, target, self._aimable(values)))
                        self._aim(found[-1], part, target)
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
                f"An effect changes a value or a part of an entry, but '{target.text}' is {found}.", target.place
            )
            return
        parts = [*self.ruleset.values_of(found.kind), *self.ruleset.schemas.fields(found.kind)]
        if part is None and not found.numeric:
            self.error(
                f"This is {found}, which has no number of its own to change. Name one of its fields.", target.place
            )
        elif part is not None and part not in parts:
            self.error(f"'{part}' is not a part of {found} that can be changed.{suggest(part, parts)}", target.place)

    def one_of(self, data: Map, key: str, known: Iterable[str], what: str) -> bool:
        """Whether a field, if it is given, names one of these."""
        names = list(known)
        if key in data and data[key] not in names:
            self.error(f"There is no {what} called '{data[key]}'.{suggest(data[key], names)}", data.place_of(key))
            return False
        return True

    def reference(self, word: str, kind: str | None, place: Place | None) -> tuple[str, str] | None:
        if kind and kind not in self.ruleset.entries:
            return None  # reported at the schema
        try:
            kind, name = self.ruleset.locate(word, kind, place)
        except RulepressError as error:
            self.error(error.problems[0].message, place)
            return None
        if to_id(word) in self.ruleset.entries[kind][name].get("former_ids", ()) and to_id(word) != name:
            self.problems.warn(f"The {kind} '{word}' is now called '{name}'.", place)
        return kind, name

    def field(self, value: Any, rules: Rules, place: Place | None, names: Names) -> None:
        """Check all that a schema's types promise: references, formulas, dice and texts."""
        match rules["type"]:
            case "entry":
                self.reference(value, rules.get("kind"), place)
            case "formula":
                self.formula(Formula(value, place), names, SORTS.get(rules.get("gives", ""), ANY))
            case "dice":
                self.dice(Formula(value, place))
            case "text":
                self.text(Formula(value, place), names)
            case "selector":
                self.selector(value, names)
            case "list":
                for item, spot in value.placed():
                    self.field(item, rules["schema"], spot, names)
            case "holding":
                if "id" in value:
                    self.reference(value["id"], rules.get("kind"), value.place_of("id"))
                self.fields(
                    value, {key: each for key, each in rules["schema"].items() if key not in ("id", "choices")}, names
                )
            case "dict" if "schema" in rules:
                self.fields(value, rules["schema"], names)
            case "dict":
                for key, item in value.items():
                    self.field(key, rules.get("keysrules", {"type": "id"}), value.key_place(key), names)
                    self.field(item, rules["valuesrules"], value.place_of(key), names)

    def fields(self, data: Map, fields: Mapping[str, Rules], names: Names) -> None:
        for key, value in data.items():
            if key in fields:
                self.field(value, fields[key], data.place_of(key), names)

    def dice(self, formula: Formula) -> None:
        if word := next((each for each in _WORDS.finditer(formula.text) if each[0].lower() not in FUNCTIONS), None):
            message = f"'{word[0]}' has no meaning in dice. Write only dice and numbers here, as in 3d10 + 2."
            self._report([FormulaError(message, word.start())], formula)
        else:
            self.formula(formula, Names(), NUMBER, rolls=True)
