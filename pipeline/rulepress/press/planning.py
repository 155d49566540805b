"""From what the user named to the documents that it calls for."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..filenames import HANDOUT_SUFFIXES, FileNames
from ..formula import condition_met
from ..ids import to_id
from ..problems import Problems, RulepressError, listed, no_such
from ..reading import Map, Seq
from ..record import ENCOUNTER, Record, path_beside
from ..ruleset import Ruleset, base_folder, find_ruleset, load_folder
from ..targets import Target, open_target
from .declarations import document_problems
from .handouts import Handout, read_handout
from .imposition import Grid
from .jobs import Job
from .picking import selection_problems
from .settings import PrintSettings


@dataclass(frozen=True, eq=False)
class HandoutFor:
    """A handout that need not be saved, with the rules that it quotes."""

    handout: Handout
    ruleset: Ruleset


Printable = HandoutFor | Target | Ruleset | Record


@dataclass
class Kit:
    """One target's documents, each with its path under the output folder, less its ending."""

    ruleset: Ruleset
    source: Path | None = None  # the target's file or folder
    jobs: dict[Path, Job] = field(default_factory=dict)
    binder: tuple[Path, str] | None = None  # the path and title of the PDF that holds them all
    unbound: set[Path] = field(default_factory=set)  # members' decks, which it has on shared sheets

    @property
    def paths(self) -> list[Path]:
        return [*self.jobs, *(self.binder[:1] if self.binder else ())]


class Planner:
    def __init__(
        self, settings: PrintSettings, options: Mapping[str, Any] | None, problems: Problems, *, whole: bool = False
    ) -> None:
        """If `whole`, it plans the documents that print on request too."""
        self.whole = whole
        self.settings, self.options, self.problems = settings, options, problems
        self.names = FileNames()
        self.opened: dict[object, Ruleset | Record] = {}

    def plan(self, targets: Iterable[Printable]) -> list[Kit]:
        kits = []
        for target in targets:
            try:
                kits.append(self._kit(target))
            except RulepressError as error:
                self.problems.extend(error.problems)
        # The rules load in spite of such a slip, but no paper is made of them.
        self.problems[:] = [replace(each, severity="error") if each.code == "leak" else each for each in self.problems]
        if not self.problems.errors:
            self._check_picks(kits)
        if self.settings.booklet and not self.problems.errors:
            self._check_folds([job for kit in kits for job in kit.jobs.values()])
        return kits

    def _kit(self, target: Printable) -> Kit:
        if isinstance(target, Ruleset):
            return self._ruleset_kit(target.with_options(self.options))
        if isinstance(target, Record):
            return self._record_kit(target.under(target.ruleset.with_options(self.options)), is_saved=False)
        if isinstance(target, HandoutFor):
            return self._handout_kit(target.handout, target.ruleset)
        path = Path(target)
        if path.suffix.lower() in HANDOUT_SUFFIXES:
            return self._handout_kit(read_handout(Path(os.path.realpath(path))))
        opened = self.opened[target] = self.opened.get(target) or open_target(target, options=self.options)
        return self._record_kit(opened, is_saved=True) if isinstance(opened, Record) else self._ruleset_kit(opened)

    def _open(self, ruleset: Ruleset, source: Path | None) -> Kit:
        self.problems.extend(ruleset.warnings)
        (problems := document_problems(ruleset)).raise_errors()
        self.problems += problems
        return Kit(ruleset, source)

    def _ruleset_kit(self, ruleset: Ruleset) -> Kit:
        kit = self._open(ruleset, ruleset.folder)
        self._add(kit, self.names.take(Path(), ruleset.id), {"ruleset"})
        return kit

    def _record_kit(self, record: Record, *, is_saved: bool) -> Kit:
        kit = self._open(record.ruleset, record.draft.encounter.file if record.draft.encounter else record.file)
        # A record that is still being made can be looked at as it stands.
        self.problems.extend(each if is_saved else replace(each, severity="warning") for each in record.problems)
        if record.type == "party" and record.encounter:
            folder = self.names.take(Path(), record.encounter.name)
            self._add(kit, folder, {ENCOUNTER}, record)
            if self.settings.format == "pdf":
                kit.binder = self.names.take(folder, "everything"), record.encounter.name
            return kit
        folder = self.names.take(Path(), record.name or record.type)
        for member in record.characters:
            self._add(kit, self.names.take(folder, member.name), _types(member), member)
        if len(record.characters) > 1 and self.settings.format == "pdf":
            self._share_decks(kit, folder, record)
        self._add(kit, folder, _types(record), record)
        for member in record.opponents:  # what the party prints covers all of them at once
            self._add(kit, self.names.take(folder, member.name), _types(member), member, but_not="party")
        for name, place in record.data.get("handouts", Seq()).placed() if record.file else ():
            if record.file and not self.problems.errors:
                self._add_handout(kit, folder / "handouts", read_handout(path_beside(record.file, name, place)))
        if record.type == "party" and self.settings.format == "pdf":
            kit.binder = self.names.take(folder, "everything"), record.label
        return kit

    def _share_decks(self, kit: Kit, folder: Path, party: Record) -> None:
        decks = {path: job for path, job in kit.jobs.items() if job.card_size}
        kit.unbound = set(decks)
        for name, job in {path.name: job for path, job in decks.items()}.items():
            is_taken = "party" in job.declared.get("for", ())
            kit.jobs[self.names.take(folder, f"characters-{name}" if is_taken else name)] = replace(
                job, record=party, is_shared=True
            )

    def _handout_kit(self, handout: Handout, ruleset: Ruleset | None = None) -> Kit:
        named = None if ruleset else handout.front.get("ruleset")
        folder = find_ruleset(named, handout.path.parent, handout.front.place_of("ruleset")) if named else base_folder()
        kit = self._open((ruleset or load_folder(folder)).with_options(self.options), handout.path)
        self._add_handout(kit, Path("handouts"), handout)
        return kit

    def _add_handout(self, kit: Kit, folder: Path, handout: Handout) -> None:
        """One with parts for the GM prints twice, since the GM needs both copies."""
        self.problems += handout.warnings
        copies = {False: handout.for_players()} if not (handout.gm_only or self.settings.gm) else {}
        copies |= {True: handout} if handout.has_secrets or self.settings.gm else {}
        for document in self._documents(kit.ruleset, {"handout"}):
            for is_gm, copy in copies.items():
                job = Job(kit.ruleset, document, self.settings, handout=copy, is_gm=is_gm)
                kit.jobs[self.names.take(folder, handout.path.stem, "-gm" * is_gm)] = job

    def _add(self, kit: Kit, folder: Path, types: set[str], record: Record | None = None, but_not: str = "") -> None:
        for document in self._documents(kit.ruleset, types):
            declared = kit.ruleset.entries["document"][document]
            if but_not in declared.get("for", ()):
                continue
            always = bool(declared.get("gm_only"))
            job = Job(kit.ruleset, document, self.settings, record, is_gm=always or self.settings.gm)
            if job.card_size and self.settings.format == "pdf" and self.settings.bleed is None and not self.whole:
                Grid.fit(job.card_size, self.settings)  # refused before anything is laid out
            kit.jobs[self.names.take(folder, document, "-gm" * (job.is_gm and not always))] = job

    def _documents(self, ruleset: Ruleset, types: set[str]) -> Iterator[str]:
        only = {ruleset.find("document", word) for word in self.settings.only}
        for name, declared in _suited(ruleset, types).items():
            is_wanted = name in only if only else self.whole or not declared.get("on_request")
            if self.settings.picks_cards and "card_size" not in declared and name not in only:
                continue
            if is_wanted and (self.settings.format != "tts" or "card_size" in declared):
                yield name

    def _check_folds(self, jobs: list[Job]) -> None:
        if jobs and not any(job.folds for job in jobs):
            self.problems.error(
                "Nothing here can be a booklet, as a rulebook, house rules and handouts can. Decks and landscape pages "
                "never fold. A sheet needs A3 or tabloid paper, since on half a page its type would be under 7 pt.",
                None,
            )

    def _check_picks(self, kits: list[Kit]) -> None:
        """Each word that picks something must name something, in at least one of the rulesets."""
        settings, rulesets = self.settings, [kit.ruleset for kit in kits]
        self.problems += selection_problems(settings.select, rulesets) if settings.select else ()
        documents = {name: data for each in rulesets for name, data in each.entries["document"].items()}
        self._check_words("document", settings.only, documents, documents.values())
        if not settings.picks_cards:  # or every entry is read
            return
        pages = [
            (name, data) for each in rulesets for kind, entries in each.entries.items() if kind != "schema"
            for name, data in entries.items()
        ]  # fmt: skip
        records = [job.record for kit in kits for job in kit.jobs.values() if job.record]
        kinds = [kind for each in rulesets for kind in (*each.entries, *each.record_types, *each.entries["document"])]
        ids = [word for name, data in pages for word in (name, *data.get("former_ids", ()), *data.get("pieces", ()))]
        ids += [to_id(each.name) for record in records for each in (record, *record.opponents)]
        kind_words = [word for each in rulesets for kind in kinds for word in each.kind_words(kind)]
        self._check_words("kind", settings.kinds, kind_words)
        self._check_words("tag", settings.tags, [label for _, data in pages for label in data.get("labels", ())])
        self._check_words("entry", settings.ids, ids, [data for _, data in pages])

    def _check_words(self, what: str, words: Iterable[str], ids: Collection[str], named: Iterable[Map] = ()) -> None:
        known = {*ids, *(to_id(data["name"]) for data in named if "name" in data)}
        self.problems.extend(no_such(what, word, ids) for word in words if to_id(word) not in known)


def nothing_to_print(settings: PrintSettings) -> str:
    if settings.picks_cards:
        secret = "" if settings.gm else " What is for the GM alone needs --gm."
        reasons = "An entry with nothing to say has one only if --id names it, and one with no copies has none."
        picks = listed(filter(None, (*settings.kinds, *settings.ids, *settings.tags, settings.select)))
        return f"No card matches {picks}. {reasons}{secret}"
    if settings.format == "tts":
        return "There is no deck to print for this target, and Tabletop Simulator takes only decks."
    return f"There is nothing to print{' as ' + listed(settings.only, 'or') if settings.only else ''} for this target."


def documents_for(subject: Ruleset | Record) -> list[str]:
    """The ids of the documents that have something to print for a ruleset, or for a record and her members."""
    if isinstance(subject, Ruleset):
        return list(_suited(subject, {"ruleset"}))
    if subject.type == "party" and subject.encounter:
        return list(_suited(subject.ruleset, {ENCOUNTER}))
    types = {name for each in (subject, *subject.characters, *subject.opponents) for name in _types(each)}
    return list(_suited(subject.ruleset, types | ({"handout"} if subject.data.get("handouts") else set())))


def _suited(ruleset: Ruleset, types: set[str]) -> dict[str, Map]:
    return {
        name: declared
        for name, declared in ruleset.entries["document"].items()
        if not types.isdisjoint(declared.get("for") or ["ruleset"])
        and condition_met(declared, Record.blank(ruleset).scope)
    }


def _types(record: Record) -> set[str]:
    """An opponent that is `like` a character still prints as an opponent."""
    return {record.type} if record.type in ("character", "party") else {record.type, "other"}
