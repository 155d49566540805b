"""What a ruleset's formulas are talking about, for whoever reads them in words."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from ..formula import Noun, Reader, Scope, parse, selector_node, tree
from ..problems import RulepressError
from ..ruleset import (
    ENTRY_PARTS,
    GAME,
    Plan,
    Ruleset,
    UseStep,
    acting_entries,
    effects_of,
    feature_effects,
    per_ruleset,
    plan_of,
    table_columns,
    target_parts,
)
from ..schema import Field, GroupField, ListField, MapField, label_of
from ..words import Language, in_a_sentence, say, spoken

_PLAIN_BONUS = "{{ amount }} {{ target }}"
_STATE = "state"


def always() -> bool:
    return True


def record_reader(ruleset: Ruleset, record_type: str, scope: Scope | None, *, is_personal: bool = False) -> Reader:
    names = _Names(ruleset, record_type)
    return Reader(names.of_record, names.kind, label_of, scope, is_personal)


def entry_reader(
    ruleset: Ruleset, kind: str, name: str | None, scope: Scope | None, *, is_personal: bool = False
) -> Reader:
    """For one entry's own formulas or, with no name, for those that its kind gives them all."""
    names = _Names(ruleset, ruleset.kinds.get(kind, {"of": GAME}).get("of", "character"))
    return Reader(names.in_entry(kind, name).names, names.kind, label_of, scope, is_personal)


def procedure_reader(ruleset: Ruleset, plan: Plan, scope: Scope | None, *, is_personal: bool = False) -> Reader:
    return replace(_Names(ruleset, GAME).in_procedure(plan), scope=scope, is_personal=is_personal)


@per_ruleset
def _aimed_at(ruleset: Ruleset) -> set[str]:
    """The names that an effect of some entry or type of record changes."""
    effects = [each for written in ruleset.entries["record"].values() for each in feature_effects(written)]
    for kind in ruleset.kinds:
        effects += [each for name in acting_entries(ruleset, kind) for each in effects_of(ruleset, kind, name)]
    aims = (aim for effect in effects for target in effect.targets for aim in target_parts(target))
    return {node.id for node, part in aims if isinstance(node, tree.Name) and part is None}


_Naming = Callable[["_Names", str], Noun | None]


@per_ruleset
def _nouns(ruleset: Ruleset, record_type: str, language: Language, naming: _Naming) -> Callable[[str], Noun | None]:
    return cache(partial(naming, _Names(ruleset, record_type)))


def _remembered(naming: _Naming) -> _Naming:
    """Every formula asks for the same few nouns."""

    def remembered(names: "_Names", word: str) -> Noun | None:
        return naming(names, word) if names.asking else _nouns(names.ruleset, names.record_type, spoken(), naming)(word)

    return remembered


@dataclass(frozen=True)
class _Names:
    ruleset: Ruleset
    record_type: str
    asking: tuple[object, ...] = ()  # the formulas that are waiting to know whether this one varies

    def in_record(self) -> Reader:
        return Reader(self.of_record, self.kind, label_of)

    def varying(self, formula: str, reader: "Callable[[_Names], Reader]", key: object) -> bool:
        deeper = replace(self, asking=(*self.asking, key))
        return key in self.asking or reader(deeper).varies(parse(formula), as_number=True)

    # Records

    @_remembered
    def of_record(self, name: str) -> Noun | None:
        ruleset = self.ruleset
        if noun := self.reserved(name):
            return noun
        if name in ruleset.belonging_to(self.record_type, "value") and not ruleset.valued_kind_of(name):
            return self.value(name)
        if self.record_type != GAME and (field := ruleset.own_fields(self.record_type).get(name)):
            return replace(self.field(name, field), varies=always, is_understood=name == _STATE)
        if name in ruleset.names:
            return self.entry(*ruleset.names[name][0])
        return self.value(name) if name in ruleset.entries["value"] else None

    def reserved(self, name: str) -> Noun | None:
        match name:
            case "options":
                return Noun(
                    "", parts=lambda part: Noun(self.ruleset.name_of("ruling", part), "option"), is_understood=True
                )
            case "tables":
                return Noun("", parts=self.table, is_understood=True)
            case "name":
                return Noun(say("Name"), varies=always)
            case "party":
                return self.record("party", say("the party"))
            case "allies":
                return Noun("", item=self.record("character", say("ally"), say("allies")), varies=always)
            case "characters":
                return Noun("", item=self.record("character", say("character"), say("characters")), varies=always)
            case "opponents":
                return Noun("", item=self.record("opponent", say("opponent"), say("opponents")), varies=always)
            case "abilities":
                return Noun("", item=Noun(say("ability"), plural=say("abilities")), varies=always)
        return None

    def record(self, record_type: str, words: str, plural: str = "") -> Noun:
        names = replace(self, record_type=record_type if record_type in self.ruleset.record_types else "character")
        return Noun(words, "record", names.of_record, plural=plural, varies=always)

    def value(self, name: str) -> Noun:
        """A record's value is the same for all if its formula is, and no entry changes it."""
        written = self.ruleset.entries["value"][name]
        owner = replace(self, record_type=written.get("of", "character"))

        def varies() -> bool:
            if owner.record_type == GAME:
                return False
            if "formula" not in written or "if" in written or name in _aimed_at(self.ruleset):
                return True
            return any(
                owner.varying(written[key], _Names.in_record, (name, key))
                for key in written.keys() & {"formula", "finally"}
            )

        return Noun(self.ruleset.name_of("value", name), varies=varies)

    def field(self, key: str, field: Field) -> Noun:
        words = field.label(key)
        match field:
            case Field(type="entry" | "holding", kind=str(kind)) if entry := self.kind(kind):
                return replace(entry, words=words)
            case GroupField(fields=fields):
                return Noun(words, parts=lambda part: self.field(part, fields[part]) if part in fields else None)
            case MapField():
                keys = self.kind(field.keys.kind or "")
                return Noun(words, "map", self.entry_named, item=self.field(key, field.values), key=keys)
            case ListField():
                return Noun(words, item=self.kind(field.each.kind or "") or self.field(key, field.each))
        return Noun(words, item=Noun("") if field.type == "selector" else None)

    def table(self, name: str) -> Noun | None:
        if (table := self.ruleset.entries["table"].get(name)) is None:
            return None
        columns = {key: Noun(label_of(key, each)) for key, each in table_columns(table).items()}
        columns = dict.fromkeys(("id", "this"), Noun(say("row"))) | columns
        return Noun(
            self.ruleset.name_of("table", name), "table", item=Noun(say("row"), parts=columns.get, plural=say("rows"))
        )

    # Entries

    @_remembered
    def kind(self, word: str) -> Noun | None:
        """Any one of its entries."""
        with suppress(RulepressError):
            kind = self.ruleset.kind_called(word)
            return Noun(
                in_a_sentence(label_of(kind, self.ruleset.kinds.get(kind))),
                parts=lambda part: self.part(kind, None, part),
                plural=in_a_sentence(self.ruleset.plural_name(kind)),
                has_number=bool(self.ruleset.values_of(kind)),
            )
        return None

    def entry_named(self, name: str) -> Noun | None:
        return self.entry(*self.ruleset.names[name][0]) if name in self.ruleset.names else None

    def entry(self, kind: str, name: str) -> Noun:
        any_one = self.kind(kind) or Noun("")
        return replace(any_one, words=self.ruleset.name_of(kind, name), parts=lambda part: self.part(kind, name, part))

    def part(self, kind: str, name: str | None, part: str) -> Noun | None:
        ruleset = self.ruleset
        entries = ruleset.entries[kind]
        if name and part in entries[name].get("choices", ()):
            return self.answer(kind, name, part)
        if (value := ruleset.values_of(kind).get(part)) is not None:
            return Noun("" if value.get("as_bonus") == _PLAIN_BONUS else label_of(part, value), varies=always)
        if field := ruleset.held_fields(kind).get(part):

            def varies() -> bool:
                written = {each: entries[each].get(part, field.default) for each in ([name] if name else entries)}
                if part not in ruleset.kind_fields(kind) or field.starts:  # its holder gives it
                    return True
                return field.type == "formula" and any(
                    self.varying(formula, lambda names: names.in_entry(kind, each), (kind, each, part))  # noqa: B023
                    for each, formula in written.items()
                    if formula
                )

            return replace(self.field(part, field), varies=varies)
        if part not in ENTRY_PARTS:
            return None
        own = {"level": say("Level"), "origin": say("Origin"), "note": say("Note")}
        if part in own:
            return Noun(own[part], varies=always)
        if part == "id":
            return Noun("")
        words = {"name": say("Name"), "labels": say("Labels"), "levels": say("Highest level")}.get(part)
        return Noun(words) if words else None

    def answer(self, kind: str, name: str, key: str) -> Noun:
        choice = self.ruleset.entries[kind][name]["choices"][key]
        offered = [self.in_record().noun(selector_node(text)).each for text in choice.get("from", ())]
        words = say("the {choice}", choice=in_a_sentence(label_of(key, choice)))
        one = offered[0] if offered else Noun("")
        return replace(one if choice.get("pick", "1") == "1" else Noun("", item=one), words=words, varies=always)

    def in_entry(self, kind: str, name: str | None) -> Reader:
        name = name if name in self.ruleset.entries[kind] else None  # it is written out
        any_one = self.kind(kind) or Noun("")
        words = self.ruleset.name_of(kind, name) if name else say("the {kind}", kind=any_one.words)
        parts = partial(self.part, kind, name) if name else any_one.parts

        def names(word: str) -> Noun | None:
            if word == "this":
                return replace(any_one, words=words, parts=parts, is_understood=True, varies=lambda: name is None)
            if word == "holder":
                return replace(self.record(self.record_type, say("the character")), is_understood=True, varies=bool)
            if (part := parts(word)) is None:
                return self.of_record(word)
            if word == "level" and name:  # a record may have a level too
                has_levels = self.ruleset.entries[kind][name].get("levels", 1) > 1
                return Noun(say("{name} level", name=words), varies=lambda: has_levels)
            return replace(part, words=part.words or words, varies=part.varies if name else always)

        return Reader(names, self.kind, label_of)

    # Procedures

    def in_procedure(self, plan: Plan) -> Reader:
        def names(word: str) -> Noun | None:
            if role := plan.roles.get(word):
                is_alone = len(plan.roles) == 1
                words = say("the {role}", role=in_a_sentence(label_of(role.record) if is_alone else role.label))
                return replace(self.record(role.record, words), is_understood=is_alone)
            if word == "dice":
                return Noun("", parts=lambda name: _pool(name, plan.dice), is_understood=True, varies=always)
            if asked := plan.inputs.get(word):
                offered = self.shape(plan, asked.one_of[0].text, word).each if asked.one_of else Noun("")
                return replace(offered, words=asked.label, varies=always, is_understood=False)
            if (
                isinstance(step := plan.steps.get(word), UseStep)
                and step.procedure in self.ruleset.entries["procedure"]
            ):
                used = self.in_procedure(plan_of(self.ruleset, step.procedure))
                return Noun(step.label, parts=used.names, varies=always)
            if step:
                shape = self.shape(plan, step.written.get("formula", "none"), word)
                sort = "plain" if shape.sort == "option" else shape.sort
                return replace(shape, words=step.label, sort=sort, varies=always, is_understood=False, is_titled=True)
            return self.of_record(word)

        return Reader(names, self.kind, label_of)

    def shape(self, plan: Plan, formula: str, name: str) -> Noun:
        """What a step or an input is, so that its parts can be named."""
        if (plan.id, name) in self.asking:
            return Noun("")
        return replace(self, asking=(*self.asking, (plan.id, name))).in_procedure(plan).noun(selector_node(formula))


def _pool(name: str, dice: Mapping[str, Any]) -> Noun:
    words, rolled = in_a_sentence(label_of(name)), parse(dice[name].text) if name in dice else None
    last = words.rpartition(" ")[2]
    if isinstance(rolled, tree.Call) and rolled.function == "roll_on":
        return Noun(say("{name} result", name=words) if last != say("result") else words, "pool", holds="row")
    if isinstance(rolled, tree.Call) and rolled.function == "draw":
        if last not in (say("card"), say("cards")):
            words = say("{name} cards", name=words) if rolled.arguments[1:] else say("{name} card", name=words)
        return Noun(words, "pool", holds="cards")
    if last in (say("die"), say("dice"), say("roll")):
        return Noun(words, "pool")
    is_one = isinstance(rolled, tree.Dice) and isinstance(rolled.count, tree.Literal) and rolled.count.value == 1
    return Noun(say("{name} die", name=words) if is_one else say("{name} dice", name=words), "pool")
