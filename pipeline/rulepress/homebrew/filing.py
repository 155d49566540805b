"""Imported entries as files, in the way that the ruleset already keeps their kind."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..filenames import free_name
from ..ids import to_id
from ..problems import Problems, RulepressError
from ..reading import DELETE, Map, dump, read
from ..record import rewritten
from ..ruleset import Contribution, Ruleset
from ..schema import as_written, differences, smallest_patch
from .authorship import Authorship
from .drifting import noted_afresh
from .exporting import columns_of


class Shelving:
    def __init__(self, ruleset: Ruleset, kind: str) -> None:
        self.ruleset, self.kind, self.rules = ruleset, kind, ruleset.schema_of(kind)
        self.authorship = Authorship(ruleset)

    def contents(self, added: Mapping[str, Map], changed: Mapping[str, Map], source: str) -> dict[Path, bytes]:
        own, present = self.authorship.own(self.kind), self.ruleset.entries[self.kind]
        inherited = self.authorship.inherited(self.kind).entries if changed else {}
        fresh: dict[str, Any] = {}
        edits: dict[Path, list[tuple[tuple[str, ...], Any]]] = {}
        for name, entry in {**added, **changed}.items():
            if (said := own.get(name)) is None:
                fresh[name] = (
                    self._whole(entry) if name in added else {"patch": smallest_patch(present[name], entry, self.rules)}
                )
                continue
            assert said.place
            if said.action == "remove":
                raise RulepressError(
                    f"The {self.kind} '{name}' is removed here. Delete this to import it again.", said.place
                )
            edits.setdefault(Path(said.place.file), []).extend(
                self._edits(said, inherited.get(name), present[name], entry)
            )
        first_patched = {name: present[name] for name in changed if name in fresh}
        contents = {file: rewritten(file, each) for file, each in edits.items()}
        return self._new_files(fresh, source) | contents | noted_afresh(self.ruleset, self.kind, first_patched)

    def _whole(self, entry: Map) -> Any:
        fields = self.rules.named
        return {key: as_written(entry[key], fields[key]) for key in columns_of(self.ruleset, self.kind) if key in entry}

    def _edits(
        self, said: Contribution, inherited: Map | None, old: Map, new: Map
    ) -> list[tuple[tuple[str, ...], Any]]:
        """Only the fields that differ are touched, so that the others keep their spelling and comments."""
        assert said.place
        top: tuple[str, ...] = () if said.alone else (said.id,)
        written = read(Path(said.place.file), Problems())
        written = written if said.alone else next(written[key] for key in written if to_id(key) == said.id)
        if not isinstance(written, Map):
            return [(top, self._whole(new))]
        if any(to_id(key) == said.action and written[key] != "true" for key in written):
            top += (said.action,)
        wanted = (
            smallest_patch(inherited, new, self.rules)
            if said.action == "patch" and inherited is not None
            else self._whole(new)
        )
        keys = dict.fromkeys(each.path[0] for each in differences(old, new, self.rules))
        return [((*top, key), wanted.get(key, DELETE)) for key in keys]

    def _new_files(self, entries: Mapping[str, Any], source: str) -> dict[Path, bytes]:
        if self.authorship.folder_of(self.kind):
            return {self.authorship.file_for(self.kind, name): dump(entry).encode() for name, entry in entries.items()}
        # One file keeps the rows' order.
        folder, plural = self.ruleset.folder, self.ruleset.plural(self.kind)
        if os.path.lexists(file := folder / f"{plural}.yaml"):
            file = free_name(folder, f"{plural}.{to_id(source)[:40] or 'more'}", ".yaml")
        return {file: "\n".join(dump({name: entry}) for name, entry in entries.items()).encode()} if entries else {}
