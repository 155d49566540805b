"""The folder that is being served: its records and rulesets, each as it was when it could last be opened.

Every request compares the files' sizes and times with those last seen, so no page is older than the files.
"""

import copy
import os
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..filenames import HANDOUT_SUFFIXES, YAML_SUFFIXES, is_manifest
from ..files import digest, digest_of
from ..memo import cached_property
from ..play import encounters_of
from ..problems import Problem, Problems, RulepressError
from ..record import Encounter, Record, is_encounter, open_records, read_record_file
from ..ruleset import Ruleset, base_folder, bundled_rulesets, is_record_file, load_folder
from ..transactions import NOTES
from .members import members_named, with_lost_members

Stamps = dict[str, tuple[int, int, int]]

_WATCHED = (*YAML_SUFFIXES, *HANDOUT_SUFFIXES, ".html", ".css")
_NOTED = (".json", ".jsonl")  # the journal and the log of rolls
_PASSED_OVER = ("build", "node_modules", "venv", "__pycache__")
_MOST_FOLDERS = 1_000  # someone will serve her whole home folder


def _stamps(root: Path) -> Stamps:
    """Links are not followed, since they may lead out of the folder."""
    found: Stamps = {}
    waiting = deque([str(root)])
    for _ in range(_MOST_FOLDERS):
        if not waiting:
            break
        with suppress(OSError), os.scandir(folder := waiting.popleft()) as listing:
            for each in listing:
                if each.name.startswith((".", "~$")) and each.name != NOTES:
                    continue
                if each.is_dir(follow_symlinks=False):
                    waiting += [each.path] * (each.name not in _PASSED_OVER)
                elif each.name.lower().endswith(_NOTED if folder.endswith(NOTES) else _WATCHED):
                    with suppress(OSError):
                        if each.is_file(follow_symlinks=False):
                            stat = each.stat()
                            found[each.path] = (stat.st_mtime_ns, stat.st_size, stat.st_ino)
    return found


def _inside(stamps: Stamps, folders: tuple[Path, ...]) -> Stamps:
    starts = tuple(f"{folder}{os.sep}" for folder in folders)
    return {name: stamp for name, stamp in stamps.items() if name.startswith(starts)}


class OpenedRuleset(NamedTuple):
    """A ruleset as it last loaded, if it ever has, and what is wrong with its files now."""

    key: str
    folder: Path
    ruleset: Ruleset | None
    problems: list[Problem]
    is_own: bool  # in the folder and not installed, so it may be written to

    @property
    def name(self) -> str:
        return self.ruleset.name if self.ruleset else self.folder.name

    @property
    def is_open(self) -> bool:
        return self.ruleset is not None

    def usable(self) -> Ruleset:
        if self.ruleset is None:
            raise RulepressError(self.problems)
        return self.ruleset


class OpenedRecord(NamedTuple):
    """A record as it last opened, if it ever has, and what keeps its files from opening now."""

    key: str
    file: Path
    record: Record | None
    problems: list[Problem]

    @property
    def name(self) -> str:
        if self.record and self.record.draft.encounter:
            return self.record.draft.encounter.name
        return self.record.label if self.record else self.key

    @property
    def is_open(self) -> bool:
        return self.record is not None

    def usable(self) -> Record:
        if self.record is None:
            raise RulepressError(self.problems)
        return self.record


@dataclass
class Folder:
    root: Path
    lock: threading.RLock = field(default_factory=threading.RLock)
    elsewhere: set[Path] = field(default_factory=set)  # rulesets that are in use, outside the folder
    rulesets: dict[Path, tuple[Stamps, OpenedRuleset]] = field(default_factory=dict)
    good_records: dict[Path, Record] = field(default_factory=dict)
    is_record: dict[str, tuple[object, bool]] = field(default_factory=dict)
    _view: "Snapshot | None" = None

    def __post_init__(self) -> None:
        self.root = self.root.resolve()
        self.elsewhere |= {base_folder(), *bundled_rulesets().values()}

    def look(self) -> "Snapshot":
        with self.lock:
            stamps = _stamps(self.root)
            for folder in self.elsewhere:
                stamps |= _stamps(folder)
            version = digest_of(sorted(stamps.items()))[:16]
            stamps = {name: stamp for name, stamp in stamps.items() if not name.endswith(_NOTED)}
            if self._view is None or self._view.stamps != stamps:
                self._view = Snapshot(self, stamps, version)
            elif self._view.version != version:  # only a roll was logged, so all that is open stays so
                self._view = copy.copy(self._view)
                self._view.version = version
            return self._view

    def journal_folders(self) -> list[Path]:
        return sorted({Path(name).parent.parent for name in _stamps(self.root) if name.endswith(_NOTED)})

    def key_of(self, path: Path) -> str:
        """What a page calls a file or a ruleset. Keys are only ever looked up, and never opened as paths."""
        if path in bundled_rulesets().values():
            return path.name
        if path.is_relative_to(self.root):
            return path.relative_to(self.root).as_posix() + "/" * path.is_dir()
        return f"{path.name}-{digest(os.fsencode(path))[:6]}"

    def load(self, folder: Path, stamps: Stamps) -> OpenedRuleset:
        with self.lock:
            seen, last = self.rulesets.get(folder, ({}, None))
            good = last.ruleset if last else None
            # While it is broken, there is no telling which files it would read.
            is_sound = last and not Problems(last.problems).errors
            if last and seen == (_inside(stamps, _layers(good)) if is_sound else stamps):
                return last
            try:
                good = load_folder(folder)
                problems, seen = list(good.warnings), _inside(stamps, _layers(good))
            except RulepressError as error:
                problems, seen = error.problems, stamps
            self.elsewhere |= {each for each in (folder, *_layers(good)) if not each.is_relative_to(self.root)}
            is_own = folder.is_relative_to(self.root) and folder not in bundled_rulesets().values()
            self.rulesets[folder] = seen, OpenedRuleset(self.key_of(folder), folder, good, problems, is_own)
            return self.rulesets[folder][1]


def _layers(ruleset: Ruleset | None) -> tuple[Path, ...]:
    return tuple(layer.folder for layer in ruleset.layers) if ruleset else ()


class Snapshot:
    """The folder at one moment. Things are opened when first asked for."""

    def __init__(self, folder: Folder, stamps: Stamps, version: str) -> None:
        self.folder = folder
        self.root = folder.root
        self.stamps = stamps
        self.version = version
        self._rules: dict[Path, OpenedRuleset] = {}
        self._encounters: dict[Path, dict[str, Encounter]] = {}
        self._in_encounters: dict[Path, OpenedRecord] = {}

    def _files(self, suffixes: tuple[str, ...]) -> Iterator[Path]:
        return (Path(name) for name in sorted(_inside(self.stamps, (self.root,))) if name.lower().endswith(suffixes))

    @cached_property
    def handouts(self) -> dict[str, Path]:
        return {self.folder.key_of(file): file for file in self._files(tuple(HANDOUT_SUFFIXES))}

    # Rulesets

    def rules_in(self, folder: Path) -> OpenedRuleset:
        if folder not in self._rules:
            self._rules[folder] = self.folder.load(folder, self.stamps)
        return self._rules[folder]

    @cached_property
    def rulesets(self) -> dict[str, OpenedRuleset]:
        """The folder's own, then those that its records use, then the other bundled games."""
        own = [file.parent for file in self._files(tuple(YAML_SUFFIXES)) if is_manifest(file)]
        used = [each.record.ruleset.folder for each in self.records.values() if each.record]
        folders = dict.fromkeys([*own, *used, *bundled_rulesets().values()])
        folders.pop(base_folder(), None)
        return {rules.key: rules for rules in map(self.rules_in, folders)}

    def problems_of(self, ruleset: Ruleset) -> list[Problem]:
        return self.rules_in(ruleset.folder).problems

    # Records

    def _record_files(self) -> Iterator[Path]:
        known = self.folder.is_record
        for file in self._files(tuple(YAML_SUFFIXES)):
            stamp = self.stamps[name := str(file)]
            if name not in known or known[name][0] != stamp:
                known[name] = stamp, is_record_file(file)
            if known[name][1] or file in self.folder.good_records:
                yield file

    @property
    def record_files(self) -> list[Path]:
        """Encounters' too."""
        with self.folder.lock:
            return list(self._record_files())

    @cached_property
    def _encounter_files(self) -> list[Path]:
        found = []
        for file in self._record_files():
            with suppress(RulepressError):
                found += [file] * is_encounter(read_record_file(file))
        return found

    def encounters_of(self, party: Path) -> dict[str, Encounter]:
        """Nobody in them is opened."""
        if party not in self._encounters:
            listed = encounters_of(party) if self._encounter_files else ()
            self._encounters[party] = {self.folder.key_of(each.file): each for each in listed}
        return self._encounters[party]

    def encounter(self, file: Path) -> OpenedRecord:
        """Its party, as it is in it."""
        with self.folder.lock:
            if file not in self._in_encounters:
                self._in_encounters[file] = self._open(file)
            return self._in_encounters[file]

    @cached_property
    def encounters(self) -> dict[str, OpenedRecord]:
        return {each.key: each for each in map(self.encounter, self._encounter_files)}

    def _open(self, file: Path) -> OpenedRecord:
        good = self.folder.good_records
        try:
            ruleset = self.rules_in(read_record_file(file).ruleset).usable()
            record = open_records([file], ruleset=ruleset)[2][0]
            good[file], problems = with_lost_members(record, good.get(file))
        except RulepressError as error:
            problems = error.problems
        return OpenedRecord(self.folder.key_of(file), file, good.get(file), problems)

    @cached_property
    def records(self) -> dict[str, OpenedRecord]:
        """Every record. A member is as her party has her; the first party, if she is in several."""
        with self.folder.lock:
            opened = {file: self._open(file) for file in self._record_files() if file not in self._encounter_files}
        for party in reversed([each.record for each in opened.values() if each.record]):
            for member in (*party.characters, *party.opponents):
                if member.file in opened:
                    opened[member.file] = opened[member.file]._replace(record=member)
        for broken in [each for each in opened.values() if not each.record]:
            notice = Problem(f"Her party, {broken.key}, cannot be opened, so she is shown without its rules.")
            for file in opened.keys() & members_named(broken.file):
                opened[file] = opened[file]._replace(problems=[notice, *broken.problems, *opened[file].problems])
        return {each.key: each for each in opened.values()}

    @cached_property
    def tables(self) -> dict[str, OpenedRecord]:
        """Whoever can sit down to play, or might once her file is mended: parties, and records that are in none."""
        return {key: each for key, each in self.parties_first.items() if not (each.record and each.record.party)}

    @cached_property
    def parties_first(self) -> dict[str, OpenedRecord]:
        def rank(opened: OpenedRecord) -> int:
            return 2 if opened.record is None else opened.record.type != "party"

        return {each.key: each for each in sorted(self.records.values(), key=rank)}
