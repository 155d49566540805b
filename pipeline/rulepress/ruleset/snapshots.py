"""A ruleset that loaded with no problem, kept whole for as long as none of its files changes."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..files import digest_of, keep, recall
from ..problems import Problems
from ..reading import Map, packed
from ..schema import Schemas, Units, core_schemas
from .layers import Layer
from .lazy_entries import PackedEntries
from .ruleset import Ruleset

_IN_MEMORY = 4
_latest: dict[str, Ruleset] = {}  # by stamp, the last used coming last


class KeptRuleset:
    """`stamp` stands for every file that the ruleset is made from."""

    def __init__(self, layers: Sequence[Layer], stamp: str) -> None:
        self.layers, self.stamp = tuple(layers), stamp
        self.name = f"rulesets/{digest_of(str(layers[-1].folder))}"

    def in_memory(self) -> Ruleset | None:
        return _latest.get(self.stamp)

    def remember(self, ruleset: Ruleset) -> None:
        _latest.pop(self.stamp, None)
        _latest[self.stamp] = ruleset
        for stale in list(_latest)[:-_IN_MEMORY]:
            _latest.pop(stale, None)

    def recall(self, settings: Map, units: Units) -> Ruleset | None:
        """It has yet to be given its options."""
        stamp, head, *lines = [*(recall(self.name) or b"").decode().split("\n"), ""]
        if stamp != self.stamp:
            return None
        digest, kinds, patch_files, alone = json.loads(head)
        texts, folders = iter(lines), [layer.folder for layer in self.layers]
        entries: dict[str, Any] = {
            kind: PackedEntries({name: next(texts) for name in kinds[kind][0]}) for kind in kinds
        }
        authors = {
            kind: {name: tuple(folders[at] for at in own) for name, own in kinds[kind][1].items()} for kind in kinds
        }
        schemas = Schemas(entries["schema"], Problems(), core_schemas(), units, is_sound=True)
        filed_alone = frozenset(map(tuple, alone))
        return Ruleset(
            self.layers,
            entries,
            schemas,
            settings,
            digest,
            {},
            authors,
            frozenset(patch_files),
            filed_alone=filed_alone,
        )

    def keep(self, ruleset: Ruleset) -> None:
        numbers = {layer.folder: at for at, layer in enumerate(self.layers)}
        kinds = {
            kind: [
                list(entries),
                {name: [numbers[each] for each in own] for name, own in ruleset.authors[kind].items()},
            ]
            for kind, entries in ruleset.entries.items()
        }
        head = json.dumps([ruleset.digest, kinds, sorted(ruleset.patch_files), sorted(ruleset.filed_alone)])
        with suppress(TypeError):
            texts = [packed(entry) for entries in ruleset.entries.values() for entry in entries.values()]
            keep(self.name, "\n".join([self.stamp, head, *texts]).encode())
