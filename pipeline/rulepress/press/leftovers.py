"""A build takes away its own earlier files that it no longer makes, and no others."""

import json
import os
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..files import digest, digest_of, file_digest, write_atomically
from ..problems import Problems, RulepressError, short_path
from ..reading import read_bytes
from .planning import Kit
from .settings import PrintSettings

LEDGER = ".rulepress-built.json"


class _Made(NamedTuple):
    source: str  # stands for the target
    document: str  # its path, less the ending
    format: str
    is_gm: bool  # whether --gm was given
    digest: str


class Ledger:
    def __init__(self, out: Path, settings: PrintSettings) -> None:
        self.out, self.settings = out, settings
        self.made: dict[str, _Made] = {}
        with suppress(RulepressError, ValueError, TypeError, AttributeError, RecursionError):
            self.made = {name: _Made(*map(_plain, each)) for name, each in json.loads(read_bytes(out / LEDGER)).items()}

    def source_of(self, kit: Kit) -> str:
        """The same wherever the campaign's folder is moved to, if the output moves with it."""
        where = kit.ruleset.id if kit.source == kit.ruleset.folder and kit.ruleset.layers[-1].is_bundled else kit.source
        with suppress(ValueError):  # on another drive
            where = os.path.relpath(where, os.path.realpath(self.out)) if isinstance(where, Path) else where
        return digest_of(where)[:16]

    def update(self, kits: list[Kit], contents: Mapping[Path, bytes], whole: Callable[[bool], list[Kit]]) -> Problems:
        """Note what was written, and take away what is stale. `whole` plans every document, with or without --gm."""
        problems, settings, whole = Problems(), self.settings, cache(whole)
        fresh = {
            file.as_posix(): _Made(
                self.source_of(kit), document.as_posix(), settings.format, settings.gm, digest(contents[file])
            )
            for kit in kits
            for file in contents
            if (document := file.parent if settings.format == "png" else file.with_suffix("")) in kit.paths
        }
        for number, kit in enumerate(kits):
            source = self.source_of(kit) if kit.source else None
            for name, old in [
                (name, each) for name, each in self.made.items() if each.source == source and name not in fresh
            ]:
                document = Path(old.document)
                is_gone = len(all_of_it := whole(old.is_gm)) == len(kits) and document not in all_of_it[number].paths
                is_redone = document in kit.jobs and old.format == settings.format and not settings.picks_cards
                if is_gone or is_redone:
                    self._remove(name, problems)
            self._warn_of_players_copies(kit, fresh, problems)
        self.made |= fresh
        content = json.dumps(self.made, sort_keys=True).encode()
        if file_digest(self.out / LEDGER) != digest(content) and not (self.out / LEDGER).is_symlink():
            with problems.noting():
                write_atomically(self.out / LEDGER, content)
        return problems

    def _remove(self, name: str, problems: Problems) -> None:
        root, file = Path(os.path.realpath(self.out)), self.out / name
        old = self.made.pop(name)
        is_inside = (real := Path(os.path.realpath(file))) == root / name and real.is_relative_to(root)
        if not (is_inside and file.suffix in (".pdf", ".html", ".png") and file.is_file()):
            return
        if file_digest(file) != old.digest:
            problems.warn(
                f"{short_path(file)} is no longer made. It has been changed since, so it is left there.", None, "exists"
            )
            return
        try:
            file.unlink()
        except OSError as error:
            self.made[name] = old
            problems.error(
                f"{short_path(file)} is no longer made, but could not be deleted: {error.strerror}.", None, "unwritable"
            )
        with suppress(OSError):
            for folder in list(Path(name).parents)[:-1]:
                (self.out / folder).rmdir()

    def _warn_of_players_copies(self, kit: Kit, fresh: Container[str], problems: Problems) -> None:
        """One that the ledger does not know may be ours from before there was a ledger, or may be anyone's."""
        for path, job in kit.jobs.items():
            for ending in (".pdf", ".html", "") if job.handout and job.handout.gm_only else ():
                name = path.with_name(path.name.removesuffix("-gm") + ending).as_posix()
                if name not in fresh and (self.out / name).exists():
                    message = f"{short_path(self.out / name)} may be a players' copy of what is now secret. Delete it."
                    problems.warn(message, None, "exists")


def _plain(value: object) -> Any:
    if not isinstance(value, str | bool):
        raise TypeError
    return value
