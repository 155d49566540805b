"""What a `:::` line of a handout or a chapter names."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...examples import Example
from ...formula import MISSING, Formula, Scope, Thing, selected
from ...ids import to_id
from ...problems import Place, RulepressError, no_such
from ...reading import Map
from ...record import Entry, Record
from ...ruleset import BUILT_IN, Ruleset
from ..chapters import unless_outdated
from ..handouts import Section
from .audience import Audience
from .entries import Page, as_read
from .rules import pages_of

PRINTED = ("procedure", "value", "table", "ruling")  # of the built-in collections


class Embedded(NamedTuple):
    pages: list[Page]
    lead: Page | None = None  # their kind, if it is named whole


class _Rule(Thing):
    def __init__(self, kind: str, name: str, data: Map) -> None:
        self.kind, self.id, self.data = kind, name, data

    def named(self, name: str) -> Any:
        return {"id": self.id, "labels": tuple(self.data.get("labels", ()))}.get(name, MISSING)


class _WithRules(Scope):
    """Here `every` gives entries as they are read, and it gives procedures, values, tables and rulings too."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(None, Record.blank(ruleset).scope)
        self.ruleset = ruleset

    def every(self, kind: str, held: bool, owner: Any = ...) -> tuple[Any, ...]:
        if kind not in PRINTED:
            return as_read(super().every(kind, held, owner))
        return tuple(
            _Rule(kind, name, self.ruleset.entries[kind][name]) for name in self.ruleset.in_reading_order(kind)
        )


def located(ruleset: Ruleset, word: str, place: Place | None = None) -> tuple[str, str]:
    """As `Ruleset.locate`, and failing that among the rolls, values, tables, rulings and kinds."""
    try:
        return ruleset.locate(word, None, place)
    except RulepressError as error:
        found = ((kind, name) for kind in (*PRINTED, "kind") if (name := ruleset.find(kind, word)))
        if error.problems[0].code == "clash" or (first := next(found, None)) is None:
            raise
        return first


def embedded(section: Section, audience: Audience) -> Embedded:
    ruleset = audience.ruleset
    if section.sort in ("entry", "table"):
        is_table = section.sort == "table"
        kind, name = (
            ruleset.locate(section.text, "table") if is_table else located(ruleset, section.text, section.place)
        )
        return Embedded(pages_of(kind, audience, [name]))
    word = to_id(section.text)
    if whole := next((kind for kind in (*ruleset.kinds, *PRINTED) if word in (kind, ruleset.plural(kind))), None):
        leads = [] if whole in BUILT_IN else pages_of("kind", audience, [whole])
        return Embedded(listed_pages(whole, audience), next(iter(leads), None))
    names = list(dict.fromkeys(_selected(section, ruleset)))
    names = names[: audience.most[names[0][0]]] if audience.most and names else names
    return Embedded([page for kind, name in names for page in pages_of(kind, audience, [name])])


def listed_pages(kind: str, audience: Audience) -> list[Page]:
    """Those of a kind that print without being asked for by name."""
    return [page for page in pages_of(kind, audience) if page.is_listed]


def _selected(section: Section, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    words = [each.strip() for each in section.text.split(",")]
    if all(each.replace(".", "_").replace("_", "").isalnum() for each in words):
        for word in words:
            with unless_outdated(ruleset, section.place):
                yield located(ruleset, word, section.place)
        return
    found = selected((Formula(section.text, section.place),), _WithRules(ruleset))
    if not all(isinstance(each, Entry | _Rule) for each in found):
        raise RulepressError("This should name entries, as 'every weapon' does.", section.place, "wrong_type")
    yield from ((each.kind, each.id) for each in found)


def embedded_example(section: Section, audience: Audience) -> Example | None:
    """Nothing if its entry is secret or out of play."""
    ruleset = audience.ruleset
    owner, _, name = section.text.rpartition(".")
    if not owner:
        raise RulepressError("Name an example after its entry, as in '::: example procedure.attack.at_the_bridge'.")
    kind, entry = located(ruleset, owner, section.place)
    if not pages_of(kind, audience, [entry]):
        return None
    examples = ruleset.entries[kind][entry].get("examples", {})
    if to_id(name) not in examples:
        raise RulepressError([no_such("example", name, examples, owner=entry)])
    return Example(ruleset, kind, entry, to_id(name), examples[to_id(name)])
