"""An entry's fields as a form names them, and what they hold in the game's words."""

from contextlib import suppress
from typing import Any

from ...formula import plain_words, selector_node, shown, signed
from ...ids import to_number
from ...problems import RulepressError
from ...reading import FieldPath
from ...record import entry_reader
from ...ruleset import Ruleset
from ...schema import Field, GroupField, label_of
from ...words import all_of
from .offers import Offers

# As cards have them
HEADINGS = {
    "bonuses": ("Effects", "What it adds to her numbers. A minus takes away."),
    "effects": ("Other effects", "What a plain number cannot say."),
    "choices": ("Choices", "What she picks when she takes it."),
    "grants": ("Comes with", "What she gets with it, for nothing."),
    "requires": ("Needs", "What has to be true of her before she takes it."),
    "excludes": ("Not with", "What she cannot have together with it."),
    "abilities": ("Abilities", "Rules in words, for the table to judge. Name one to add it."),
}


class Readings:
    """Of one kind's entries. What it is given may have slips in it."""

    def __init__(self, ruleset: Ruleset, kind: str) -> None:
        self.ruleset, self.kind, self.schema = ruleset, kind, ruleset.schema_of(kind)
        self.offers = Offers(ruleset, kind) if kind in ruleset.kinds else None
        self.own = ruleset.kind_fields(kind) if self.offers else {}

    def has_heading(self, path: FieldPath) -> bool:
        is_in_an_option = len(path) == 5 and path[::2][:2] == ("choices", "options")
        return (
            bool(self.offers) and path[-1] in HEADINGS and path[0] not in self.own and (is_in_an_option or not path[1:])
        )

    def label(self, path: FieldPath) -> str:
        key = str(path[-1])
        if self.has_heading(path):
            return HEADINGS[key][0]
        if self.offers and path[-2:-1] == ("bonuses",) and key in self.offers.names:
            return self.offers.names[key]
        above = self.schema.at(path[:-1])
        if above.key.kind:
            return self.name(key, above.key.kind)
        return above.inside(key).label(key) if isinstance(above, GroupField) else label_of(key)

    def trail(self, path: FieldPath) -> list[str]:
        return [self.label(path[: at + 1]) for at, step in enumerate(path) if isinstance(step, str)]

    def name(self, word: str, kind: str | None = None) -> str:
        try:
            return self.ruleset.name_of(*self.ruleset.locate(word, kind))
        except RulepressError:
            return shown(word)

    def formula(self, text: str, rules: Field) -> str:
        """Empty if it has no plain reading."""
        with suppress(RulepressError):
            if self.offers:
                reader = entry_reader(self.ruleset, self.kind, None, None)
                if rules.type == "selector":
                    return plain_words(selector_node(text), reader, "selection") or ""
                return plain_words(text, reader, "condition" if rules.gives == "truth" else "amount") or ""
        return ""

    def value(self, value: Any, path: FieldPath) -> str:
        rules = self.schema.at(path)
        if isinstance(value, dict):
            return "; ".join(
                self.value(part, (*path, key))
                if key == rules.short
                else f"{self.label((*path, key))}: {self.value(part, (*path, key))}"
                for key, part in value.items()
            )
        if isinstance(value, list) and rules.type == "selector":
            return all_of(self.formula(each, rules) or each for each in value)
        if isinstance(value, list):
            return ", ".join(self.value(item, (*path, at)) for at, item in enumerate(value))
        if not isinstance(value, str):
            words = "" if value is None else shown(value)
        elif rules.type == "entry":
            words = self.name(value, rules.kind)
        elif rules.type == "formula" and (number := to_number(value)) is not None:
            words = signed(number) if path[-2:-1] == ("bonuses",) else value
        elif rules.type == "formula":
            words = self.formula(value, rules) or value
        else:
            words = shown(value) if rules.type == "id" else value
        return f"{words} {rules.unit}".strip()
