"""Which layer says what: a fork's own files, and what it inherits before it has its say."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..memo import cached_property
from ..problems import Problems, RulepressError, short_path
from ..reading import Map, read_bytes
from ..ruleset import (
    BUILT_IN,
    ContentFile,
    Contribution,
    Growth,
    Layer,
    Ruleset,
    base_folder,
    content_files,
    contributions_in,
    entry_schema,
    find_ruleset,
    is_inherited,
    load_folder,
    manifest_in,
    merge,
    plural_of,
)
from ..schema import Field
from ..transactions import Contents, commit, locked


class Inherited(NamedTuple):
    entries: dict[str, Map]
    disputed: bool  # its parents clash somewhere in this kind, so the fork has something to settle


class Authorship:
    """Reads only the files of the kinds that it is asked about."""

    def __init__(self, ruleset: Ruleset, layer: Layer | None = None) -> None:
        self.ruleset = ruleset
        self.layer = layer or ruleset.layers[-1]
        self.ancestors = [each for each in ruleset.layers if self.layer.extends(each)]

    @cached_property
    def _own_files(self) -> list[ContentFile]:
        return content_files(self.layer, Problems())

    @cached_property
    def _own_patches(self) -> list[ContentFile]:
        patches = self.ruleset.patch_files
        is_among = any(Path(each).is_relative_to(self.layer.folder) for each in patches)
        return [file for file in self._own_files if str(file.path) in patches] if is_among else []

    @cached_property
    def _inherited_files(self) -> list[ContentFile]:
        return [file for layer in self.ancestors for file in content_files(layer, Problems())]

    def _claims(self, kind: str) -> set[str]:
        """The names that a kind's files can have. A fork may have changed its plural."""
        names = {kind, self.ruleset.plural(kind)}
        if kind not in BUILT_IN:
            names |= {plural_of(kind, each.data) for each in self._said_of_kinds if each.id == kind}
        return names

    @cached_property
    def _said_of_kinds(self) -> list[Contribution]:
        return self._said("kind", self._inherited_files)

    def _said(self, kind: str, files: Iterable[ContentFile]) -> list[Contribution]:
        claims, ruleset = self._claims(kind), self.ruleset

        def schema(file: ContentFile) -> Field:
            return entry_schema(kind, ruleset.schemas, inherited=is_inherited(file.layer, kind, ruleset.overlaps))

        claimed = (file for file in files if file.claim in claims)
        return [
            each for file in claimed for each in contributions_in(file, read_bytes(file.path), schema(file), Problems())
        ]

    def own(self, kind: str) -> dict[str, Contribution]:
        """What the layer itself says, by each entry's present id."""
        return {self._present_id(kind, each.id): each for each in self._said(kind, self._own_files)}

    def changes(self, kind: str) -> dict[str, Contribution]:
        """The same, but only of inherited entries. A large fork's other files are left unread."""
        said = self._said(kind, self._own_patches) if self._own_patches else ()
        return {self._present_id(kind, each.id): each for each in said if each.action != "add"}

    def _present_id(self, kind: str, name: str) -> str:
        entries = {} if kind == "schema" or name in self.ruleset.entries[kind] else self.ruleset.entries[kind]
        return next((each for each, entry in entries.items() if name in entry.get("former_ids", ())), name)

    def inherited(self, kind: str) -> Inherited:
        problems, growth = Problems(), Growth(self.ruleset.overlaps)
        return Inherited(
            merge(kind, self._said(kind, self._inherited_files), problems, growth).entries, bool(problems.errors)
        )

    def folder_of(self, kind: str) -> Path | None:
        """The folder in which the layer keeps this kind, one entry to a file."""
        files = (file for file in self._own_files if file.alone and file.claim in self._claims(kind))
        return next((self.layer.folder / file.path.relative_to(self.layer.folder).parts[0] for file in files), None)

    def file_for(self, kind: str, name: str) -> Path:
        """Where a file of its own for this entry would go."""
        return (self.folder_of(kind) or self.layer.folder / self.ruleset.plural(kind)) / f"{name}.yaml"


def parents_of(ruleset: Ruleset) -> list[Layer]:
    return [
        each for each in ruleset.layers if each.folder in ruleset.layers[-1].parents and each.folder != base_folder()
    ]


def keep_inside(ruleset: Ruleset, files: Iterable[Path]) -> None:
    """A stranger's fork may hold a link where we are about to write."""
    for file in files:
        if not ruleset.layers[-1].encloses(file):
            raise RulepressError(
                f"{short_path(file)} leads out of the ruleset's folder by a link, so it is not written."
            )


def open_to_change(name: str | None) -> Ruleset:
    """The ruleset that a command is to write in: the one named, or else the one that the user stands in."""
    if name is None:
        here = Path.cwd()
        if folder := next((each for each in (here, *here.parents) if manifest_in(each)), None):
            return load_folder(folder.resolve())
        raise RulepressError("Say which ruleset this is for, with --in FOLDER. To make one: rulepress new ruleset NAME")
    ruleset = load_folder(find_ruleset(name))
    if ruleset.layers[-1].is_bundled and Path(name).resolve() != ruleset.folder:
        raise RulepressError(
            f"{ruleset.id} comes with Rulepress, and an upgrade would undo your changes. "
            f"Put them in a fork: rulepress new ruleset NAME --extends {ruleset.id}"
        )
    return ruleset


@contextmanager
def changing(ruleset: Ruleset) -> Iterator[Ruleset]:
    """Keep other writers out of a ruleset, and give it as it now stands."""
    with locked([ruleset.folder / "ruleset.yaml"]):
        yield load_folder(ruleset.folder)


def commit_checked(folder: Path, contents: Contents, *, keep: bool = False) -> Ruleset:
    """Change a ruleset's files while it is locked. If it then does not load, they are taken back, unless to `keep`."""
    before = {file: file.read_bytes() if file.exists() else None for file in contents}
    fresh = sorted({each for file in contents for each in file.parents if not each.exists()}, reverse=True)
    commit(contents, folder)
    try:
        return load_folder(folder)
    except RulepressError:
        if not keep:
            commit(before, folder)
            for each in fresh:
                with suppress(OSError):
                    each.rmdir()
        raise
