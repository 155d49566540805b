"""The ruleset as templates see it: its entries, values, tables, procedures and rulings."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice
from typing import Any

from markupsafe import Markup

from ...formula import (
    NO_TEXT,
    Formula,
    ForNobody,
    Rows,
    condition_met,
    filled,
    parse,
    shown,
    tree,
)
from ...ids import to_key
from ...memo import cached_property
from ...record import (
    Entry,
    Record,
    has_own_words,
    kind_statements,
    measured,
    procedure_reader,
    procedure_statements,
    value_words,
)
from ...ruleset import (
    BUILT_IN,
    GAME,
    Layer,
    Ruleset,
    cards_of,
    dice_of,
    follow_up_layers,
    follow_ups_of,
    plan_of,
    sort_of,
    table_columns,
)
from ...schema import label_of
from ...words import one_of, say, sentence
from ..prose import markdown
from ..templating import View
from .audience import Audience
from .entries import EntryView, Page
from .lens import Lens, asked
from .plain import Plain, statement

LONG_FORMULA = 60  # characters


class Rule(Page):
    """A member of one of the built-in collections."""

    def __init__(self, kind: str, name: str, audience: Audience) -> None:
        self._ruleset = audience.ruleset
        owner = self._ruleset.entries[kind][name].get("of", "character") if kind == "value" else GAME
        self._record = Record.blank(self._ruleset, owner)
        super().__init__(kind, name, self._record.scope, audience)


class KindView(Rule):
    @property
    def plural(self) -> str:
        return self._ruleset.plural_name(self.id)

    @property
    def is_for_the_game(self) -> bool:
        """Whether its entries are rules in themselves, and not things that a record has."""
        return bool(self._data.get("of") == GAME)

    @cached_property
    def entries(self) -> list[Page]:
        return pages_of(self.id, self._audience)

    @cached_property
    def own_entries(self) -> list[Page]:
        """Those of a fork that had this kind before its parent did. They need not have the parent's fields."""
        return [entry for entry in self.entries if fork_that_was_first(self._ruleset, self.id, entry.id)]

    @property
    def statements(self) -> list[View]:
        return [Plain(**each._asdict()) for each in kind_statements(self._ruleset, self.id)]


def fork_that_was_first(ruleset: Ruleset, kind: str, entry: str) -> Layer | None:
    """The fork that an entry is from, if that had the entry's kind before a parent gained it."""
    forks = (own.layer for own, gained in ruleset.overlaps if own.key == gained.key == f"kind/{kind}")
    return next((fork for fork in forks if not ruleset.is_above(fork, ruleset.entries[kind][entry].place)), None)


class ValueView(Rule):
    @property
    def is_fixed(self) -> bool:
        """Whether it is a number of the rules themselves, and not one that each record has."""
        return bool(self._data.get("of") == GAME)

    @property
    def is_bare(self) -> bool:
        """Whether it is a fixed number and nothing more, and so fits on a line of a table."""
        return self.is_fixed and not self._data.keys() & {"summary", "text", "gm_text", "incomplete", "examples"}

    @property
    def says_something(self) -> bool:
        """A value that only repeats a field, or waits for an effect, has nothing to tell a reader."""
        node = parse(self._data["formula"]) if "formula" in self._data else None
        repeats = node is None or (isinstance(node, tree.Name | tree.Member) and not self.is_fixed)
        return not repeats or bool(self._data.keys() & {"summary", "text"})

    @property
    def hidden(self) -> bool:
        return bool(self._data.get("hidden") or self._data.get("working"))

    @property
    def is_listed(self) -> bool:
        return super().is_listed and self.says_something and not self.hidden

    @property
    def words(self) -> str:
        """Its number if it is fixed, and otherwise its formula."""
        unit = self._data.get("unit", "")
        if self.is_fixed:
            return measured(self._ruleset, shown(self._record.member(self.id)), unit)
        words = value_words(self._data, self._record.reader)
        return f"{words} ({unit})" if words and unit else words

    @property
    def statements(self) -> list[View]:
        """A formula that is long, a look-up or a mere starting number gives way to an editor's own words."""
        node, words = parse(self._data.get("formula", "none")), self.words
        says_little = not self.is_fixed and isinstance(node, tree.Literal | tree.Index)
        is_said = (says_little or len(words) > LONG_FORMULA) and has_own_words(self._data)
        return [statement("formula", "", sentence(words))] if words and not is_said else []


class TableView(Rule):
    @property
    def sort(self) -> str:
        """`die`, `deck` or `random` if chance picks from it."""
        return sort_of(self._data) or ""

    @property
    def die(self) -> str:
        """What is rolled for it."""
        return dice_of(self._data).replace("*", "×") if self.sort in ("die", "random") else ""

    @property
    def deck(self) -> View | None:
        """Its `size`, and its `suits` from the lowest up."""
        suits = tuple(self._data.get("suits", ()))
        return Plain(size=len(cards_of(self._data)), suits=suits) if self.sort == "deck" else None

    @property
    def rows(self) -> tuple[View, ...]:
        """Each row's cells have the ids of their columns."""
        rows = self._record.rows(self.id)
        secret = [
            row
            for row in rows
            if isinstance(about := row.member("this"), Entry) and not self._audience.may_see(about.kind, about.id)
        ]
        return tuple(Lens(self._audience).view(tuple(row for row in rows if row not in secret)))

    @property
    def columns(self) -> list[View]:
        """Rows that go by a number or an entry are headed by it, unless a column says it already."""
        rows: Any = self.rows
        names = {key: label_of(key, each) for key, each in table_columns(self._data).items() if not each.get("hidden")}
        given = self._record.rows(self.id)
        if self.sort == "deck":  # its suits are said once, above it
            has_own_suits = any("suit" in each for each in self._data.get("cards", ()))
            names = {key: name for key, name in names.items() if key != "suits" or has_own_suits}
        if given.numbered or (given and isinstance(given[0].member("this"), Entry)):
            heading = "this" if "for_each" in self._data else "id"
            if not any(_says_which(given, key) for key in names):
                names = {heading: ""} | names
        return [
            Plain(id=key, name=name, is_number=all(isinstance(row[key], int | Fraction) for row in rows))
            for key, name in names.items()
        ]


def _says_which(rows: Rows, column: str) -> bool:
    return all(
        to_key(shown(row.member(column))) in (str(row.identity), to_key(shown(row.member("this")))) for row in rows
    )


class ProcedureView(Rule):
    @property
    def inputs(self) -> list[View]:
        inputs = plan_of(self._ruleset, self.id).inputs
        return [Plain(id=key, name=each.label, text=self._said(each.text)) for key, each in inputs.items()]

    @property
    def follow_ups(self) -> list[View]:
        offers = {key: follow_up_layers(self._ruleset, self.id, key) for key in follow_ups_of(self._ruleset, self.id)}
        names = {key: next((each.name for each in layers if each.name), NO_TEXT) for key, layers in offers.items()}
        return [Plain(id=key, name=self._said(name) or label_of(key)) for key, name in names.items()]

    def outcomes(self, output: str) -> list[View]:
        """Each word that an output can be, with the sentence that tells it."""
        tells = (step.tells if (step := plan_of(self._ruleset, self.id).steps.get(output)) else None) or {}
        return [Plain(id=word, name=label_of(word), text=self._said(text)) for word, text in tells.items()]

    def _said(self, text: Formula) -> str:
        """A text may use numbers that only a roll has. Then their formulas print in words."""
        plan = plan_of(self._ruleset, self.id)
        return text.filled(ForNobody(self._scope, lambda: procedure_reader(self._ruleset, plan, self._scope)))

    @property
    def statements(self) -> list[View]:
        """The steps in words, for a procedure that has no words of its own."""
        return [Plain(**each._asdict()) for each in procedure_statements(self._ruleset, self.id)]


class RulingView(Rule):
    @property
    def question(self) -> str:
        return filled(self._data, "question", self._scope)

    @property
    def setting(self) -> Any:
        """How its option is set for this build, if it has one."""
        return self._ruleset.options.get(self.id)

    @property
    def in_this_book(self) -> str:
        """Its setting and the others, if it has an option."""
        if (field := self._ruleset.option_fields.get(self.id)) is None:
            return ""
        if f"options.{self.id}" in self._data.get("text", ""):  # which has said how it is set
            return say("Your group may rule otherwise.")
        others = [shown(each) for each in field.allowed or () if each != self.setting]
        words = say("Played here as: {setting}.", setting=shown(self.setting))
        return f"{words} {say('It can also be {others}.', others=one_of(others))}" if others else words

    @property
    def statements(self) -> list[View]:
        return [statement("option", "", words)] if (words := self.in_this_book) else []


_VIEWS = {"kind": KindView, "value": ValueView, "table": TableView, "procedure": ProcedureView, "ruling": RulingView}


def _page(kind: str, name: str, audience: Audience) -> Page | None:
    """Nothing for what is secret, or not in play with these options."""
    ruleset = audience.ruleset
    if not audience.may_see(kind, name):
        return None
    if kind in BUILT_IN:
        page: Page = _VIEWS.get(kind, Rule)(kind, name, audience)
    else:
        anyone = Record.blank(ruleset, ruleset.kinds[kind].get("of", "character"))
        page = EntryView(anyone.entry(kind, name), Lens(audience, is_blank=True))
    return page if condition_met(page._data, page._scope) else None


def pages_of(kind: str, audience: Audience, names: Iterable[str] | None = None) -> list[Page]:
    ruleset = audience.ruleset
    ids = (
        islice(ruleset.in_reading_order(kind), audience.most[kind] if audience.most else None)
        if names is None
        else [ruleset.require(kind, name) for name in names]
    )
    return [page for name in ids if (page := _page(kind, name, audience)) is not None]


class RulesetView(View):
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._ruleset = ruleset = audience.ruleset
        self._game = Record.blank(ruleset)
        self.id, self.name, self.version, self.language = ruleset.id, ruleset.name, ruleset.version, ruleset.language
        self.edition = f"{self.name} {self.version}".strip()
        self.summary = str(ruleset.manifest.get("summary", ""))
        self.options = dict(ruleset.options)

    def __getitem__(self, name: str) -> Any:
        """A number of the rules themselves."""
        if name not in self._ruleset.belonging_to(GAME, "value"):
            raise KeyError(name)
        return Lens(self._audience).view(self._game.member(name))

    @property
    def layers(self) -> list[View]:
        """This ruleset and those that it extends, the oldest first."""
        return [
            Plain(
                id=layer.id,
                name=layer.manifest.get("name", layer.id),
                version=layer.manifest.get("version", ""),
                text=markdown(layer.manifest.get("text", ""), layer.folder / "ruleset.yaml", 3),
                credits=layer.manifest.get("credits", ""),
                licence=layer.manifest.get("licence", ""),
            )
            for layer in self._ruleset.layers[1:]
        ]

    def entries(self, kind: str) -> list[Page]:
        return pages_of(self._ruleset.kind_called(kind), self._audience)

    def entry(self, kind: str, name: str) -> Page | None:
        return next(iter(pages_of(self._ruleset.kind_called(kind), self._audience, [name])), None)

    def ask(self, formula: str, **names: Any) -> Any:
        return Lens(self._audience).view(asked(formula, self._game.scope, names))

    def markdown(self, text: str) -> Markup:
        """Markdown, with its `{{ formulas }}` worked out."""
        return markdown(Formula(text).filled(self._game.scope))
