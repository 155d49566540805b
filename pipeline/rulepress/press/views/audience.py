"""Whom a copy is for, and so what it may show."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ...ruleset import Ruleset
from .prose import replace_names

SECRET = "(ask your GM)"


class Audience:
    def __init__(self, ruleset: Ruleset, *, is_gm: bool) -> None:
        self.ruleset = ruleset
        self.is_gm = is_gm

    def may_see(self, kind: str, name: str) -> bool:
        kind_data: Mapping[str, Any] = self.ruleset.kinds.get(kind, {})
        return self.is_gm or not (self.ruleset.entries[kind][name].get("gm_only") or kind_data.get("gm_only"))

    @cached_property
    def _secret_names(self) -> frozenset[str]:
        names: dict[bool, set[str]] = {True: set(), False: set()}
        for kind in () if self.is_gm else self.ruleset.kinds:
            for name in self.ruleset.entries[kind]:
                names[self.may_see(kind, name)].add(self.ruleset.name_of(kind, name))
        return frozenset(names[False] - names[True])

    def is_secret(self, name: str) -> bool:
        return name in self._secret_names

    def told(self, words: str) -> str:
        """Words that were made from the rules, less the name of any entry that is for the GM alone."""
        return replace_names(words, self._secret_names, lambda name: SECRET)
