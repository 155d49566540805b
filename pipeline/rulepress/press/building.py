"""A build: plan the documents, print those that the cache lacks in parallel, and write them only if all went well."""

import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..files import digest
from ..problems import Place, Problem, Problems, RulepressError, short_path
from ..progress import Progress
from ..record import Record
from ..ruleset import Ruleset, bundled_rulesets
from ..words import speaking
from . import worker_pool
from .cache import Cache, key
from .documents import Filled, print_document
from .glyphs import unprintable_problems
from .jobs import Job, Printed
from .language import language_of
from .leftovers import write_build
from .planning import HandoutFor, Kit, Planner, Printable, nothing_to_print
from .settings import PrintSettings

BOOK = "rulebook"


@dataclass(frozen=True)
class Build:
    """If any problem is an error, nothing was written and `files` is empty."""

    files: tuple[Path, ...]
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        return not Problems(self.problems).errors


def build(
    targets: Printable | Iterable[Printable] = (),
    out: str | os.PathLike[str] = "build",
    settings: PrintSettings | None = None,
    options: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    underway: Callable[[str], object] | None = None,
) -> Build:
    """Print each target's documents under `out`. With no target, print the bundled games.

    A target is a ruleset's id or folder, a record's file, a Markdown handout, or a loaded `Ruleset` or `Record`.
    `progress` is called with the number of documents done, their total, and the title of the latest.
    `underway` is called a few times a second with what is being made, such as "Rulebook, page 12".
    """
    settings, problems = settings or PrintSettings(), Problems()
    named = [targets] if isinstance(targets, str | os.PathLike | Ruleset | Record | HandoutFor) else list(targets)
    named = list(dict.fromkeys(named or bundled_rulesets()))
    kits = (planner := Planner(settings, options, problems)).plan(named)

    def whole(gm: bool) -> list[Kit]:
        again = Planner(PrintSettings(gm=gm), options, Problems(), whole=True)
        again.opened = planner.opened
        planned = again.plan(named)
        return [] if again.problems.errors else planned

    files: tuple[Path, ...] = ()
    if not problems.errors:
        contents = _Run(kits, settings, problems, progress, underway).contents()
        if not contents and not problems.errors:
            problems.error(nothing_to_print(settings), None)
        if not problems.errors:
            _refuse_links(Path(out), contents, problems)
        if not problems.errors:
            problems += write_build(Path(out), settings, kits, contents, whole)
            files = () if problems.errors else tuple(Path(out) / path for path in contents)
    return Build(files, tuple(problems.in_order()))


class _Run:
    def __init__(
        self,
        kits: list[Kit],
        settings: PrintSettings,
        problems: Problems,
        progress: Progress | None,
        underway: Callable[[str], object] | None,
    ) -> None:
        self.kits, self.settings, self.problems = kits, settings, problems
        self.cache = Cache.open(settings.cache)
        self.jobs = {path: job for kit in kits for path, job in kit.jobs.items()}
        self.progress = progress or (lambda done, total, title: None)
        self.underway = underway or (lambda words: None)
        self.total = len(self.jobs) + sum(kit.binder is not None for kit in kits)
        self.done = 0

    def contents(self) -> dict[Path, bytes]:
        self.progress(0, self.total, "")
        printed = self._print_all()
        if self.problems.errors:
            return {}
        contents = {}
        for kit in self.kits:
            for path, job in kit.jobs.items():
                self._warn(job, printed[path])
                for name, content in printed[path].files.items():
                    # Pictures go in a folder named for their document.
                    contents[path.with_name(path.name + name) if name.startswith(".") else path / name] = content
            contents |= self._bound(kit, printed)
        self.cache.trim()
        return contents

    def _step(self, title: str) -> None:
        self.done += 1
        self.progress(self.done, self.total, title)

    def _print_all(self) -> dict[Path, Printed]:
        printed, crew = {}, worker_pool.Crew()
        books = {job.key: job for job in map(self._book_cited_by, self.jobs.values()) if job}
        laid_out: dict[str, Future[Printed]] = {}
        lone, may_share = None if books else self._filled_here(), worker_pool.how_many() > 1

        def work(job: Job) -> Printed:
            if book := self._book_cited_by(job):
                if not laid_out[book.key].done():
                    worker_pool.dismiss()  # the book needs the memory
                job = replace(job, book_pages=laid_out[book.key].result().anchors)
            done = job.recalled(self.cache) or crew.call(print_document, lone or job, self.cache, may_share)
            if isinstance(done, Printed):
                return done
            from .sharing import print_in_shares

            return print_in_shares(done, self.cache, crew)

        # The decks that wait for a book come last, so that they keep no other document waiting.
        waiting = sorted(self.jobs.items(), key=lambda each: (bool(self._book_cited_by(each[1])), -_weight(each[1])))
        with ThreadPoolExecutor(worker_pool.how_many()) as threads:
            try:
                laid_out |= {name: threads.submit(work, book) for name, book in books.items()}
                futures = {
                    (books and laid_out.get(job.key)) or threads.submit(work, job): path for path, job in waiting
                }
                for future in worker_pool.as_they_finish(futures, lambda: self.underway(crew.doing)):
                    job = self.jobs[futures[future]]
                    try:
                        printed[futures[future]] = future.result()
                    except RulepressError as error:
                        self.problems.extend(error.problems)
                    self._step(job.title)
            finally:
                crew.close()  # after Ctrl-C, nothing is left running
        return printed

    def _filled_here(self) -> Filled | None:
        """A record's one document, while its worker is starting. Only our own templates can do without a time limit."""
        job = next(iter(self.jobs.values())) if len(self.jobs) == 1 else None
        if not job or not job.record or job.recalled(self.cache):
            return None
        if all(layer.is_bundled or not layer.templates.exists() for layer in job.ruleset.layers):
            with suppress(RulepressError):  # the worker will meet it too, and tell of it
                return Filled.of(job)
        return None

    def _book_cited_by(self, job: Job) -> Job | None:
        """The rulebook whose pages a deck gives. Laying one out is slow, so it has to be in this build or asked for."""
        if not job.card_size or self.settings.format == "html" or BOOK not in job.ruleset.entries["document"]:
            return None
        books = (each for each in self.jobs.values() if each.document == BOOK)
        if found := next((each for each in books if each.ruleset.fingerprint == job.ruleset.fingerprint), None):
            return found
        own = self.settings
        whole = PrintSettings(paper=own.paper, booklet=own.booklet, gm=own.gm, ink_saving=own.ink_saving)
        return Job(job.ruleset, BOOK, whole, is_gm=own.gm) if own.cite_pages else None

    def _warn(self, job: Job, printed: Printed) -> None:
        place = Place(printed.template)
        for warning, code, own in printed.warnings:
            self.problems.warn(warning, Place(*own) if own else place, code)
        self.problems.extend(unprintable_problems(printed.unprintable, job, place))

    def _bound(self, kit: Kit, printed: dict[Path, Printed]) -> dict[Path, bytes]:
        if kit.binder is None:
            return {}
        path, title = kit.binder
        flat = {each: job for each, job in kit.jobs.items() if not job.folds and each not in kit.unbound}
        with speaking(language := language_of(kit.ruleset)):
            parts = [(job.title, pdf) for each, job in flat.items() if (pdf := printed[each].files.get(".pdf"))]
        name = key("bound", title, language.code, self.settings.backs, [(each, digest(pdf)) for each, pdf in parts])
        if len(parts) < 2:
            pdfs = []
        elif kept := self.cache.get(name):
            pdfs = kept[1]
        else:
            from .binder import bind

            self.underway(title)
            pdfs = [bind(title, language.code, parts, self.settings.backs)]
            self.cache.put(name, None, pdfs)
        self._step(title)
        return {path.with_name(f"{path.name}.pdf"): pdf for pdf in pdfs}


def _weight(job: Job) -> int:
    """A ruleset's own documents are the longest, so they start first."""
    return 0 if job.record or job.handout else 2 if job.card_size or job.document == BOOK else 1


def _refuse_links(out: Path, contents: dict[Path, bytes], problems: Problems) -> None:
    root = Path(os.path.realpath(out))
    for path in contents:
        if not Path(os.path.realpath(out / path)).is_relative_to(root):
            problems.error(f"{short_path(out / path)} was refused: it is a link out of the output folder.", None)
