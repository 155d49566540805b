"""The game's own lists, as what can be added to an entry's bonuses, grants, requirements and choices."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ...ids import loosely
from ...record import Record, value_name
from ...ruleset import Ruleset, per_ruleset
from ...schema import label_of
from ...words import in_a_sentence
from .controls import Option
from .precedents import usual_effects


class Shelf(NamedTuple):
    """One list to pick from. Only the one that is looked at is made."""

    name: str
    options: Callable[[], list[Option]]
    help: str = ""


def _offer(key: str | None, item: Any, words: str) -> Option:
    """With no key, it goes at the end of a list."""
    return Option(json.dumps([key, item]), words)


def _heading(ruleset: Ruleset, kind: str, part: str) -> str:
    """A kind's first value goes by the kind's own name."""
    values = ruleset.values_of(kind)
    words = f": {in_a_sentence(label_of(part, values[part]))}"
    return ruleset.plural_name(kind) + words * (part != next(iter(values)))


@per_ruleset
def aims_of(ruleset: Ruleset, record_type: str) -> dict[str, dict[str, str]]:
    """The name of each number that a bonus can go to, by heading. Main values come first."""
    blank, lineage = Record.blank(ruleset, record_type), ruleset.lineage(record_type)
    main: dict[str, dict[str, str]] = {}
    parts: dict[str, dict[str, str]] = {}
    for kind in (each for each, written in ruleset.kinds.items() if written.get("of", "character") in lineage):
        names = [name for name in ruleset.entries[kind] if ruleset.valued_kind_of(name) == kind]
        for at, (part, declared) in enumerate(ruleset.values_of(kind).items()):
            heading = _heading(ruleset, kind, part)
            if not at or "as_bonus" in declared or not (declared.get("hidden") or declared.get("working")):
                own = {f"{name}.{part}" if at else name: value_name(blank, name, part) for name in names}
                (parts if at else main)[heading] = own
    values = ruleset.belonging_to(record_type, "value")
    others = {name: ruleset.name_of("value", name) for name, each in values.items() if not each.get("working")}
    main["Other numbers"] = dict(sorted(others.items(), key=lambda each: each[1]))
    return {heading: own for heading, own in (main | parts).items() if own}


@per_ruleset
def holdable_kinds(ruleset: Ruleset) -> list[str]:
    """Those that a record lists without counting, or that something grants. What is most often granted comes first."""
    granted = [
        found[0][0]
        for kind in ruleset.kinds
        for entry in ruleset.entries[kind].values()
        for grant in entry.get("grants", ())
        if (found := ruleset.names.get(grant["id"].rpartition(".")[2]))
    ]
    listed = [kind for kind in ruleset.kinds if any(not each.is_counted for each in ruleset.holding_fields(kind))]
    return sorted(dict.fromkeys((*listed, *granted)), key=granted.count, reverse=True) or list(ruleset.kinds)


def entries_of(ruleset: Ruleset, kind: str) -> dict[str, str]:
    named = ((name, ruleset.name_of(kind, name)) for name in ruleset.entries[kind])
    return dict(sorted(named, key=lambda each: loosely(each[1])))


def reference(ruleset: Ruleset, kind: str, name: str, *, in_formula: bool = False) -> str:
    if ruleset.names.get(name) == [(kind, name)]:
        return name
    return f"entry('{kind}', '{name}')" if in_formula else f"{kind}.{name}"


class Offers:
    def __init__(self, ruleset: Ruleset, kind: str) -> None:
        self.ruleset, self.kind = ruleset, kind
        self.aims = aims_of(ruleset, ruleset.kinds[kind].get("of", "character"))
        self.names = {aim: name for own in self.aims.values() for aim, name in own.items()}

    def bonuses(self, taken: dict[str, Any]) -> Iterator[Shelf]:
        def options(own: dict[str, str]) -> list[Option]:
            return [_offer(aim, "1", name) for aim, name in own.items() if aim not in taken]

        texts = {
            _heading(self.ruleset, kind, part): str(declared.get("text", ""))
            for kind in self.ruleset.kinds
            for part, declared in self.ruleset.values_of(kind).items()
        }
        return (Shelf(heading, partial(options, own), texts.get(heading, "")) for heading, own in self.aims.items())

    def effects(self, taken: dict[str, Any]) -> Iterator[Shelf]:
        usual = usual_effects(self.ruleset, self.kind)
        if options := [_offer(*each) for each in usual if each.effect not in taken.values()]:
            yield Shelf("", lambda: options)

    def entries(self, wrap: Callable[[str], Any]) -> Iterator[Shelf]:
        def options(kind: str) -> list[Option]:
            named = entries_of(self.ruleset, kind).items()
            return [_offer(None, wrap(reference(self.ruleset, kind, name)), words) for name, words in named]

        return (Shelf(self.ruleset.plural_name(kind), partial(options, kind)) for kind in holdable_kinds(self.ruleset))

    def requirements(self) -> Iterator[Shelf]:
        ruleset, own = self.ruleset, {"level", *self.ruleset.held_fields(self.kind)}

        def at_least(aims: dict[str, str]) -> list[Option]:
            """The entry's own fields hide the holder's numbers of the same name."""
            formulas = {aim: f"{'holder.' * (aim in own)}{aim} >= 1" for aim in aims}
            return [_offer(aim.replace(".", "_"), {"that": formulas[aim]}, name) for aim, name in aims.items()]

        def having(kind: str, start: str) -> list[Option]:
            return [
                _offer(name, {"that": f"{start}has({reference(ruleset, kind, name, in_formula=True)})"}, words)
                for name, words in entries_of(ruleset, kind).items()
            ]

        for heading, aims in self.aims.items():
            yield from [Shelf(f"{heading}, at least", partial(at_least, aims))] * (":" not in heading)
        for words, start in (("With", ""), ("Without", "not ")):
            for kind in holdable_kinds(ruleset):
                yield Shelf(
                    f"{words} one of the {in_a_sentence(ruleset.plural_name(kind))}", partial(having, kind, start)
                )
        yield Shelf("Anything else", lambda: [_offer("rule", {"that": "true"}, "A formula")])

    def choices(self) -> Iterator[Shelf]:
        """A choice's id begins with the kind that it offers, by which its list is known while nothing is ticked."""
        ruleset = self.ruleset
        plural = {kind: in_a_sentence(ruleset.plural_name(kind)) for kind in ruleset.kinds}
        valued = [kind for kind in ruleset.kinds if ruleset.plural_name(kind) in self.aims]
        options = [
            _offer(f"{kind}_bonus", {"pick": "1", "bonus": "1"}, f"A bonus to {plural[kind]}") for kind in valued
        ]
        options += [
            _offer(f"{kind}_choice", {"pick": "1", "grant": "yes"}, f"Free {plural[kind]}")
            for kind in holdable_kinds(ruleset)
        ]
        options.append(_offer("choice", {"pick": "1"}, "Answers that I write"))
        yield Shelf("", lambda: options)
