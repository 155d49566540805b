"""Rename, duplicate or delete a record, with all that refers to her, as one change that can be undone."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..filenames import YAML_SUFFIXES, free_name, slug
from ..files import files_in, is_same_file
from ..ids import to_id
from ..problems import Problem, RulepressError, listed, short_path
from ..procedure import Refiling, put_away, refile, unfile
from ..reading import typed_at
from ..record import (
    RecordFile,
    is_encounter,
    is_party,
    members_listed,
    open_records,
    party_of_encounter,
    read_record_file,
    rewritten,
)
from ..ruleset import Ruleset
from ..transactions import locked
from .edits import Edits
from .mentions import EncounterMentions, Newcomer, edits_to_lead, edits_to_party

_LONGEST_NAME = 200


class Neighbours(NamedTuple):
    """The files that might refer to a record: every party and encounter near her. `rules` opens a ruleset's folder."""

    files: Collection[Path]
    rules: Callable[[Path], Ruleset]


def _name_of(file: RecordFile) -> str:
    return str(typed_at(file.data, "name")[0] or file.path.stem)


class Filing:
    """A record's file, and those that refer to it."""

    def __init__(self, file: Path, among: Neighbours) -> None:
        self.her = read_record_file(file)
        self.file, self.name = self.her.path, _name_of(self.her)
        files = list(self._readable(among))
        self.parties = [each for each in files if is_party(each) and self.file in members_listed(each.path, each.data)]
        self.led: list[RecordFile] = []  # the encounters of a party
        self.casts: list[tuple[RecordFile, EncounterMentions]] = []
        for each in filter(is_encounter, files):
            try:
                self._meet(each, among)
            except RulepressError as error:
                self._refuse_if_named(each.path, error)
        self.contents: dict[Path, bytes | None] = {}
        self.mended: list[str] = []

    def _readable(self, among: Neighbours) -> Iterator[RecordFile]:
        for file in (each for each in among.files if each != self.file):
            try:
                yield read_record_file(file)
            except RulepressError as error:
                self._refuse_if_named(file, error)

    def _refuse_if_named(self, file: Path, error: RulepressError) -> None:
        with suppress(OSError):
            text = to_id(file.read_bytes().decode(errors="ignore"))
            if any(f"_{to_id(word)}_" in f"_{text}_" for word in (self.file.stem, self.name)):
                message = f"Nothing was changed, since {short_path(file)} may name {self.name}, and cannot be opened."
                raise RulepressError([Problem(f"{message} Mend it first."), *error.problems])

    def _meet(self, encounter: RecordFile, among: Neighbours) -> None:
        if (party := party_of_encounter(encounter)).path == self.file:
            self.led.append(encounter)
        elif self.file.is_relative_to(party.path.parent):
            table, whole = (
                open_records([each.path], ruleset=among.rules(party.ruleset))[2][0] for each in (encounter, party)
            )
            self.casts.append((encounter, EncounterMentions(encounter, table, whole, self.file)))

    @property
    def referrers(self) -> list[RecordFile]:
        return [*self.parties, *self.led, *(each for each, cast in self.casts if any(cast.edits(None)))]

    @property
    def referrer_names(self) -> list[str]:
        return [*map(_name_of, self.referrers)]

    @property
    def folder(self) -> Path:
        """Whose journal it goes in: her party's, so that it keeps its turn among the rolls."""
        parties = [party_of_encounter(each) if is_encounter(each) else each for each in self.referrers]
        return Path(os.path.commonpath([each.path.parent for each in (self.her, *parties)]))

    def _fellows(self) -> list[Path]:
        """The files of her parties' members, and those beside hers, with her own."""
        members = (file for party in self.parties for file in members_listed(party.path, party.data))
        return [each for each in (*members, *files_in(self.file.parent)) if each.suffix.lower() in YAML_SUFFIXES]

    def namesake(self, name: str, *, may_be_her: bool) -> str:
        """A sentence about whoever is called so already, if anyone is."""
        for file in (each for each in self._fellows() if may_be_her or each != self.file):
            with suppress(RulepressError):
                if to_id(called := _name_of(read_record_file(file))) == to_id(name):
                    return f"There is another {called} already, in {file.name}"
        return ""

    def free_file(self, name: str, *, may_be_hers: bool) -> Path:
        """Beside hers. An encounter knows her by her file's name, so no other member of her party may share it."""
        taken = {to_id(each.stem) for each in self._fellows() if not (may_be_hers and each == self.file)}

        def is_taken(file: Path) -> bool:
            is_hers = may_be_hers and is_same_file(file, self.file)
            return to_id(file.stem) in taken or (os.path.lexists(file) and not is_hers)

        free = free_name(self.file.parent, slug(name, self.file.suffix), self.file.suffix, is_taken)
        return self.file if is_same_file(free, self.file) else free

    def mend(self, file: RecordFile, edits: Edits) -> None:
        if edited := list(edits):
            self.contents[file.path] = rewritten(file.path, edited)
            self.mended.append(_name_of(file))

    def told(self, what: str, of_the_rest: str) -> list[str]:
        return [what, *[of_the_rest.format(listed(self.mended))] * bool(self.mended)]


@contextmanager
def _held(file: Path, among: Neighbours) -> Iterator[Filing]:
    """The first look finds what to lock, and the second reads it under the locks."""
    first = Filing(file, among)
    with locked([first.folder / "journal", first.file, *(each.path for each in first.referrers)]):
        yield Filing(file, among)


def _checked(name: str) -> str:
    if not to_id(name := " ".join(name.split())):
        raise RulepressError("Type a name with a letter or a digit in it.", code="missing_field")
    if len(name) > _LONGEST_NAME:
        raise RulepressError(f"A name can have at most {_LONGEST_NAME} letters.", code="limit")
    return name


def rename_record(file: Path, name: str, among: Neighbours, to: Path | None = None) -> Refiling:
    """Her file is named after her, unless `to` says where it goes or stays."""
    with _held(file, among) as filing:
        old, name = filing.file, _checked(name)
        new = Newcomer(to or filing.free_file(name, may_be_hers=True), name)
        if new == (old, filing.name):
            raise RulepressError("That is the name already. Type another.", code="does_nothing")
        if new.file != old and os.path.lexists(new.file):
            raise RulepressError(f"There is another {short_path(new.file)} now. Rename it first.", code="exists")
        filing.contents[new.file] = rewritten(old, [(("name",), name)])
        for party in filing.parties if new.file != old else ():
            filing.mend(party, edits_to_party(party, old, new.file))
        for encounter in filing.led if new.file != old else ():
            filing.mend(encounter, edits_to_lead(encounter, new.file))
        for encounter, cast in filing.casts:
            cast.refuse_confusion(new)
            filing.mend(encounter, cast.edits(new))
        filing.contents.setdefault(old, None)
        changes = filing.told(f"Renamed {filing.name} to {name}, in {new.file.name}", "Mended {} to match")
        changes += filter(None, [filing.namesake(name, may_be_her=False)])
        return refile(filing.folder, filing.contents, changes, old, new.file, filing.name)


def duplicate_record(file: Path, name: str, among: Neighbours) -> Refiling:
    """The copy has her comments, and joins her parties."""
    with _held(file, among) as filing:
        if namesake := filing.namesake(name := _checked(name), may_be_her=True):
            raise RulepressError(f"{namesake}. Give the copy another name.", code="exists")
        new = Newcomer(filing.free_file(name, may_be_hers=False), name)
        for _, cast in filing.casts:
            cast.refuse_confusion(new, stays=True)
        filing.contents[new.file] = rewritten(filing.file, [(("name",), name)])
        for party in filing.parties:
            filing.mend(party, edits_to_party(party, filing.file, new.file, stays=True))
        changes = filing.told(f"Duplicated {filing.name} as {name}, in {new.file.name}", "Added the copy to {}")
        return refile(filing.folder, filing.contents, changes, filing.file, new.file)


def delete_record(file: Path, among: Neighbours) -> Refiling:
    """A party takes its encounters along, and leaves its members."""
    with _held(file, among) as filing:
        for party in filing.parties:
            filing.mend(party, edits_to_party(party, filing.file, None))
        for encounter, cast in filing.casts:
            cast.refuse_to_empty()
            filing.mend(encounter, cast.edits(None))
        for each in (*filing.led, filing.her):
            filing.contents |= put_away(each.path)
        with_it = f", with {listed(map(_name_of, filing.led))}" * bool(filing.led)
        changes = filing.told(f"Deleted {filing.name}{with_it}", "Taken out of {}")
        return refile(filing.folder, filing.contents, changes, filing.file, None)


def undo_refiling(done: Refiling, among: Neighbours) -> None:
    """If later rolls or files lean on the new file, it goes by a change of its own, which mends those too."""
    if done.result:
        referrers = {each.path for each in Filing(done.result, among).referrers}
        if not (done.is_last and referrers <= done.files):
            if done.former_name is None:
                delete_record(done.result, among)
            else:
                rename_record(done.result, done.former_name, among, done.source)
            return
    unfile(done)
