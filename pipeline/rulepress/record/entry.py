"""What a record's formulas see: entries, groups of fields and rows."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ..formula import (
    MISSING,
    FormulaError,
    Pool,
    Recipe,
    Scope,
    Thing,
    as_items,
    as_number,
    as_truth,
    evaluate,
    fill,
    shown as in_a_sentence,
)
from ..ids import to_id
from ..problems import Place, RulepressError
from ..reading import FieldPath, Map, Seq, place_at
from ..ruleset import Formula, selector_node, selector_of
from ..schema import Rules, label_of
from .holdings import Holding, answer_meaning, picked_options

if TYPE_CHECKING:
    from .record import Record


def worked_out(
    formula: Formula | None, scope: Scope, cast: Callable[[Any], Any] | None = None, absent: Any = None
) -> Any:
    """A formula's value. If it fails, the error points at where it was written."""
    if formula is None:
        return absent
    try:
        value = evaluate(formula.text, scope)
        return cast(value) if cast else value
    except FormulaError as error:
        raise RulepressError(error.message, formula.place) from None


def condition_met(data: Mapping[str, Any], scope: Scope, key: str = "if") -> bool:
    """Whether a condition is met. One that is not written is."""
    return bool(worked_out(Formula.at(data, key), scope, as_truth, absent=True))


def filled(data: Mapping[str, Any], key: str, scope: Scope) -> str:
    """A text, with its formulas worked out."""
    text = Formula.at(data, key)
    try:
        return fill(text.text, scope) if text else ""
    except FormulaError as error:
        raise RulepressError(error.message, text.place if text else None) from None


def selected(items: Seq | None, scope: Scope) -> tuple[Any, ...]:
    """All that a selector names."""
    found: list[Any] = []
    for item in selector_of(items):
        try:
            found += as_items(evaluate(selector_node(item.text), scope))
        except FormulaError as error:
            raise RulepressError(error.message, item.place) from None
    return tuple(found)


def exported(value: Any) -> Any:
    """A value fit for JSON: an entry is its id, a pool its total, a fraction `3/4`."""
    if isinstance(value, Fields) and isinstance(value.data, Map) and "name" not in value.data:
        return {key: exported(value.member(key)) for key in value.data}
    if isinstance(value, Entry | Fields | Group):
        return value.identity
    if isinstance(value, Thing):
        return value.label
    if isinstance(value, Pool):
        return value.total()
    if isinstance(value, Recipe):
        return value.text
    if isinstance(value, tuple):
        return [exported(item) for item in value]
    return str(value) if isinstance(value, Fraction) else value


class Group(Thing):
    """Named values that belong to no record: the options, a table's row, a procedure's outputs."""

    __slots__ = ("parts",)

    def __init__(self, parts: Mapping[str, Any]) -> None:
        self.parts = parts

    def member(self, name: str) -> Any:
        return self.parts.get(name, MISSING)

    @property
    def identity(self) -> Any:
        return self.parts["id"] if "id" in self.parts else tuple(exported(tuple(self.parts.values())))

    @property
    def label(self) -> str:
        return in_a_sentence(self.parts.get("name", self.parts.get("id", tuple(self.parts.values()))))


class Entry(Thing):
    """An entry as one record has it: with her effects on it and, if she holds it, her level and answers."""

    __slots__ = ("_scope", "data", "holding", "id", "kind", "record")

    def __init__(self, record: "Record", kind: str, name: str, holding: Holding | None = None) -> None:
        self.record = record
        self.kind = kind
        self.id = name
        self.holding = holding
        self.data: Map = record.ruleset.entries[kind][name]
        self._scope: Scope | None = None

    def __repr__(self) -> str:
        return f"<{self.kind} {self.id}>"

    @property
    def identity(self) -> str:
        return self.id

    @property
    def label(self) -> str:
        return label_of(self.id, self.data)

    @property
    def main_value(self) -> str | None:
        return next(iter(self.record.ruleset.values_of(self.kind)), None)

    @property
    def held(self) -> list[Holding]:
        return [self.holding] if self.holding else self.record.holdings_of(self.kind, self.id)

    @property
    def scope(self) -> Scope:
        """The names in the entry's own formulas. One that is not held is seen as it would be at level 1."""
        if self._scope is None:
            own = (
                self
                if self.holding
                else Entry(self.record, self.kind, self.id, (self.held or [Holding(self.kind, self.id)])[0])
            )
            self._scope = self.record.scope.inner(own).inner({"this": own, "holder": self.record})
        return self._scope

    def text(self, key: str = "text") -> str:
        return filled(self.data, key, self.scope)

    @property
    def in_play(self) -> bool:
        """Whether its `if` holds and, for an entry with values, whether the record has it."""
        if "if" in self.data and not condition_met(self.data, self.scope):
            return False
        kind = self.record.ruleset.belonging_to(self.record.type, "kind").get(self.kind, Map())
        return "present" not in kind or condition_met(kind, self.scope, "present")

    def number(self) -> Any:
        return MISSING if self.main_value is None else self.member(self.main_value)

    def member(self, name: str) -> Any:
        if name in self.data.get("choices", ()):
            answers = self.answers(name)
            return answers if self.data["choices"][name].get("pick", "1") != "1" else next(iter(answers), None)
        ruleset = self.record.ruleset
        if name in ruleset.values_of(self.kind) or name in ruleset.schemas.fields(self.kind):
            return self.record.solver.of_entry(self, name).value
        return _COMMON[name](self) if name in _COMMON else MISSING

    def answers(self, choice: str) -> tuple[Any, ...]:
        said = self.held[0].answers.get(choice, ()) if self.held else ()
        meanings = (
            answer_meaning(self.record.ruleset, self.data["choices"][choice], each.get("id", "")) for each in said
        )
        return tuple(self.record.entry(*each) if isinstance(each, tuple) else each for each in meanings)

    def abilities(self) -> tuple[Group, ...]:
        options = [option for each in self.held[:1] for _, _, option in picked_options(self.record.ruleset, each)]
        return tuple(
            Group(
                {
                    "id": name,
                    "name": label_of(name, ability),
                    "text": filled(ability, "text", self.scope),
                    "uses": worked_out(Formula.at(ability, "uses"), self.scope, as_number),
                    "source": self.label,
                }
            )
            for feature in (self.data, *options)
            for name, ability in feature.get("abilities", {}).items()
            if not self.held or condition_met(ability, self.scope)
        )

    def written_field(self, name: str) -> Any:
        """One of its kind's own fields, before any effect."""
        rules = self.record.ruleset.schemas.fields(self.kind)
        return Fields(self.record, self.data, {"type": "dict", "schema": rules}, None, lambda: self.scope).member(name)


_COMMON: dict[str, Callable[[Entry], Any]] = {
    "id": lambda entry: entry.id,
    "name": lambda entry: entry.label,
    "labels": lambda entry: tuple(entry.data.get("labels", ())),
    "level": lambda entry: sum(holding.level for holding in entry.held),
    "levels": lambda entry: entry.data.get("levels", 1),
    "origin": lambda entry: next((holding.origin for holding in entry.held), None),
    "note": lambda entry: next((holding.note for holding in entry.held), None),
    "abilities": Entry.abilities,
}


class Fields(Thing):
    """A dict in a record's file (then it has a `path`) or in an entry, read by its schema."""

    __slots__ = ("data", "key", "path", "record", "rules", "scope")

    def __init__(
        self,
        record: "Record",
        data: Map,
        rules: Rules,
        path: FieldPath | None,
        scope: Callable[[], Scope],
        key: str = "",
    ) -> None:
        self.record = record
        self.data = data
        self.rules = rules
        self.path = path
        self.scope = scope
        self.key = key

    @property
    def identity(self) -> str:
        return to_id(str(self.data["name"])) if "schema" in self.rules and "name" in self.data else self.key

    @property
    def label(self) -> str:
        return label_of(self.key, self.data if "schema" in self.rules else None)

    @property
    def place(self) -> Place | None:
        return self.data.place if self.path is None else place_at(self.record.data, self.path)

    def keys(self) -> Iterable[Any]:
        if "schema" in self.rules:
            return (self,)
        return (self._read(key, self.rules.get("keysrules", {"type": "id"}), None, None, key) for key in self.data)

    def rules_for(self, name: str) -> Rules | None:
        return self.rules.get("valuesrules") or self.rules["schema"].get(name)  # type: ignore[no-any-return]

    def member(self, name: str) -> Any:
        if (rules := self.rules_for(name)) is None:
            return self.identity if name == "id" else MISSING
        if name not in self.data and "starts" in rules:
            starts = Formula(rules["starts"], rules["written"].place_of("starts"))
            return self.record.solver.once(
                ("starts", self.path, name), name, lambda: worked_out(starts, self.scope(), settled)
            )
        path = None if self.path is None else (*self.path, name)
        return self._read(self.data.get(name, rules.get("default")), rules, self.data.place_of(name), path, name)

    def _read(self, value: Any, rules: Rules, place: Place | None, path: FieldPath | None, key: str) -> Any:
        sort, record = rules["type"], self.record
        if sort == "dict":
            return Fields(record, Map(place) if value is None else value, rules, path, self.scope, key)
        if sort == "list":
            items = enumerate(value.placed() if value else ())
            return tuple(
                self._read(item, rules["schema"], spot, path and (*path, index), str(index + 1))
                for index, (item, spot) in items
            )
        if sort == "selector":
            return selected(value, self.scope())
        if value is None:
            return False if sort == "boolean" else None
        if sort == "entry":
            return record.entry(*record.ruleset.locate(value, rules.get("kind")))
        if sort == "holding":
            kind, name = record.ruleset.locate(value["id"], rules.get("kind"))
            own = next((each for each in record.holdings_of(kind, name) if each.path == path), None)
            return Entry(record, kind, name, own)
        if sort == "formula":
            return worked_out(
                Formula(value, place), self.scope(), as_number if rules.get("gives") == "number" else None
            )
        if sort == "text":
            holder = Map(place)
            holder.put(key, value, place, place)
            return filled(holder, key, self.scope())
        return Recipe(value) if sort == "dice" else value


def settled(value: Any) -> Any:
    """A value that names an entry with a number is that number."""
    return number if isinstance(value, Entry) and (number := value.number()) is not MISSING else value
