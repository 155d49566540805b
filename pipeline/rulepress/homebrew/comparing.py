"""Two rulesets side by side: what differs, and what comes of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from ..formula import exported
from ..memo import cached_property
from ..ruleset import Ruleset, for_players, load_folder
from .authorship import parents_of
from .changes import RuleChange, changes_between
from .consequences import (
    Character,
    CharacterShift,
    OddsShift,
    Shift,
    UntrueExample,
    character_shifts,
    odds_shifts,
    untrue_examples,
)


@dataclass(frozen=True)
class Comparison:
    """How `after` differs from `before`. The odds and the examples take longest, and are worked out when first read."""

    before: Ruleset
    after: Ruleset
    changes: tuple[RuleChange, ...]
    characters: tuple[CharacterShift, ...]
    hides_secrets: bool = False

    @cached_property
    def odds(self) -> tuple[OddsShift, ...]:
        shifts = odds_shifts(self.before, self.after) if self._may_differ else ()
        return tuple(each for each in shifts if not (each.gm_only and self.hides_secrets))

    @property
    def chief_odds(self) -> list[OddsShift]:
        """The first example of each procedure whose odds move. The others tend to tell the same story."""
        return [next(shifts) for _, shifts in groupby(self.odds, lambda each: each.procedure)]

    @cached_property
    def untrue_examples(self) -> tuple[UntrueExample, ...]:
        return tuple(untrue_examples(self.before, self.after)) if self._may_differ else ()

    @property
    def _may_differ(self) -> bool:
        return self.before.fingerprint != self.after.fingerprint

    @property
    def sections(self) -> list[tuple[str, list[RuleChange]]]:
        """The changes under their headings, such as Options and Races."""
        return [(heading, list(changes)) for heading, changes in groupby(self.changes, lambda each: each.heading)]

    def for_the_table(self, *, gm: bool = False) -> "Comparison":
        """Less what only editors care about, and unless it is the GM's copy, less what is for the GM alone."""
        readers = ("players", "gm") if gm else ("players",)
        trimmed = (
            change._replace(details=tuple(each for each in change.details if each.reader in readers))
            for change in self.changes
            if change.reader in readers
        )
        changes = tuple(change for change in trimmed if change.details or change.action != "changed")
        return replace(self, changes=changes, hides_secrets=not gm)

    def as_json(self) -> dict[str, Any]:
        return {
            "before": self.before.id,
            "after": self.after.id,
            "changes": [
                {key: getattr(each, key) for key in ("kind", "id", "name", "action")}
                | {"text": str(each), "details": [detail.text for detail in each.details]}
                for each in self.changes
            ],
            "characters": [each._asdict() | {"moves": _moves(each.moves)} for each in self.characters],
            "odds": [each._asdict() | {"moves": _moves(each.moves)} for each in self.odds],
            "untrue_examples": [
                each._asdict() | {"problems": [problem.as_json() for problem in each.problems]}
                for each in self.untrue_examples
            ],
        }


def _moves(moves: Iterable[Shift]) -> list[dict[str, Any]]:
    return [{"id": each.id, "old": exported(each.old), "new": exported(each.new), "text": str(each)} for each in moves]


def compare(before: Ruleset, after: Ruleset, characters: Iterable[Character] = ()) -> Comparison:
    """Each of `characters` is a record or its file. A party stands for itself and all its members."""
    shifts = tuple(shift for each in characters for shift in character_shifts(before, after, each))
    return Comparison(before, after, tuple(changes_between(before, after)), shifts)


def compare_with_parents(ruleset: Ruleset, characters: Iterable[Character] = ()) -> list[Comparison]:
    """A fork against each of its parents. Any other ruleset is set against itself, if options are switched."""
    folders = [layer.folder for layer in parents_of(ruleset)] or [ruleset.folder] * bool(ruleset.switched)
    characters = list(characters)
    return [
        compare(for_players(each, ruleset.veiled) if ruleset.is_for_players else each, ruleset, characters)
        for each in map(load_folder, folders)
    ]
