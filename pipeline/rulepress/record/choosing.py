"""What a record is asked, what she may answer, and what stands in the way of an entry."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from ..formula import (
    Formula,
    Group,
    Reader,
    Scope,
    as_whole,
    condition_met,
    filled,
    identity,
    in_words,
    selected,
    selector_of,
    shown,
    worked_out,
)
from ..problems import Place
from ..reading import FieldPath, Map, Seq
from ..ruleset import Requirement, Ruleset
from ..schema import label_of
from .entry import Entry, Holder
from .holdings import answers_path


@dataclass(frozen=True)
class Choice:
    """One question of one held entry."""

    entry: Entry
    id: str
    written: Map

    @property
    def name(self) -> str:
        return label_of(self.id, self.written)

    @property
    def is_asked(self) -> bool:
        return condition_met(self.written, self.entry.scope) and self.pick > 0

    @property
    def optional(self) -> bool:
        return bool(self.written.get("optional"))

    @property
    def repeat(self) -> bool:
        return bool(self.written.get("repeat"))

    @property
    def pick(self) -> int:
        return int(worked_out(Formula.at(self.written, "pick"), self.entry.scope, as_whole, absent=1))

    @property
    def options(self) -> tuple[Any, ...]:
        """Entries, numbers, or groups with an id, a name and a text. `identity` gives the answer that picks each."""
        scope = self.entry.scope
        if "options" not in self.written:
            return tuple(
                {identity(each): each for each in selected(selector_of(self.written.get("from")), scope)}.values()
            )
        return tuple(
            Group({"id": name, "name": label_of(name, option), "text": filled(option, "text", scope)})
            for name, option in self.written["options"].items()
        )

    @property
    def grants(self) -> bool:
        return bool(self.written.get("grant"))

    @property
    def answers(self) -> tuple[Any, ...]:
        return self.entry.answers(self.id)

    @property
    def path(self) -> FieldPath:
        """Where the answers go in the record's data."""
        return answers_path(self.entry.record.draft, self.entry.held[0], self.id)

    @property
    def places(self) -> list[Place | None]:
        return [answer.place_of("id") for answer in self.entry.held[0].answers.get(self.id, ())]


def choices_of(record: Holder) -> list[Choice]:
    """The choices of all that she holds, whether or not they are asked just now."""
    return [
        Choice(entry, name, written)
        for entry in record.sources
        if entry.holding
        for name, written in entry.data.get("choices", {}).items()
    ]


def labeller(ruleset: Ruleset) -> Callable[[str], str]:
    """Gives the printed name of an id in a formula."""

    def label(name: str) -> str:
        if name in ruleset.entries["value"]:
            return ruleset.name_of("value", name)
        return ruleset.name_of(*ruleset.names[name][0]) if name in ruleset.names else shown(name)

    return label


def requirement_text(requirement: Requirement, scope: Scope, reader: Reader) -> str:
    """The words that follow "needs"."""
    return requirement.text.filled(scope) or in_words(requirement.that.text, reader, "need", requirement.that.place)


class _Requirer(Protocol):
    @property
    def scope(self) -> Scope: ...
    @property
    def reader(self) -> Reader: ...


def unmet_by(label: str, requirements: Iterable[Requirement], owner: _Requirer) -> Iterator[str]:
    for each in requirements:
        if not each.that.is_met(owner.scope):
            yield f"{label} needs {requirement_text(each, owner.scope, owner.reader)}."


def unmet(entry: Entry) -> Iterator[str]:
    """Its requirements that she does not meet, in words. Each is judged only when it is asked for."""
    requirements = () if entry.record.is_exempt else requirements_of(entry)
    return unmet_by(entry.label, requirements, entry)


def requirements_of(entry: Entry) -> list[Requirement]:
    """Its kind's, then its own."""
    return Requirement.all_in(entry.record.ruleset.rules_for_all(entry.kind, entry.id)) + Requirement.all_in(entry.data)


def excluded_by(entry: Entry) -> list[tuple[str, str]]:
    return [
        entry.record.ruleset.locate(word, None, place) for word, place in entry.data.get("excludes", Seq()).placed()
    ]


def rivals(entry: Entry) -> list[Entry]:
    """What she holds that cannot be held with it, whichever of the two says so."""
    barred, record = excluded_by(entry), entry.record
    barring = record.once("barring", "", lambda: [each for each in record.sources if "excludes" in each.data])
    found = {each for each in barring if (entry.kind, entry.id) in excluded_by(each)}
    others = record.sources if barred or found else ()
    return [each for each in others if each.holding and (each in found or (each.kind, each.id) in barred)]


def obstacles(entry: Entry) -> Iterator[str]:
    """Why she cannot take this entry, if she cannot. Checks on the whole record, such as a budget, are left out."""
    if not entry.in_play and entry.main_value is None:
        yield f"{entry.label} is not in play with these options."
        return
    yield from unmet(entry)
    yield from (f"{entry.label} cannot be taken with {other.label}." for other in rivals(entry))
