"""Whom a copy is for. The players' is made from their edition of the ruleset, so no view has a secret to keep."""

from collections.abc import Mapping
from copy import copy

from ...record import Record
from ...ruleset import Ruleset, for_players
from ..access import Access
from ..pronouns import edition_for


class Audience:
    """A trial lists at `most` so many entries of each kind."""

    def __init__(
        self, ruleset: Ruleset, access: Access, *, is_gm: bool, saves_ink: bool, most: Mapping[str, int] | None = None
    ) -> None:
        self.ruleset = ruleset if is_gm else for_players(ruleset)
        self.access = access
        self.is_gm = is_gm
        self.saves_ink = saves_ink
        self.most = most
        self._as_written = self.ruleset
        self._readings: dict[int, tuple[Record, Audience, Record]] = {}

    def reading_of(self, record: Record) -> "tuple[Audience, Record]":
        """This audience and that record, under rules whose texts have the record's own pronouns."""
        edition = edition_for(record, self._as_written)
        if edition is self.ruleset is self._as_written or edition is self.ruleset is record.ruleset:
            return self, record
        if id(record) not in self._readings:
            audience = copy(self)
            audience.ruleset = edition
            self._readings[id(record)] = record, audience, record.under(edition)  # kept, so its id stays its own
        return self._readings[id(record)][1:]

    def may_see(self, kind: str, name: str) -> bool:
        """What is veiled is left out of lists."""
        return (kind, name) not in self.ruleset.veiled
