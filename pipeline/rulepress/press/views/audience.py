"""Whom a copy is for, and so what it may show."""

from ...ruleset import Ruleset


class Audience:
    """A trial lists at `most` so many entries of each kind."""

    def __init__(self, ruleset: Ruleset, *, is_gm: bool, most: int | None = None) -> None:
        self.ruleset = ruleset if is_gm else ruleset.for_players()
        self.is_gm = is_gm
        self.most = most

    def may_see(self, kind: str, name: str) -> bool:
        return self.is_gm or not self.ruleset.is_secret(kind, name)
