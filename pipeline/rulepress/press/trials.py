"""Find what would stop a build, short of laying anything out: slips in templates, handouts and pictures."""

import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..problems import Place, Problem, Problems, RulepressError
from ..reading import Map, Seq
from ..record import Record
from ..ruleset import LOOKS, Ruleset, for_players
from .access import Access, media_type
from .cache import Cache, key
from .chapters import read_chapter
from .compiled_templates import is_ours
from .handouts import Handout
from .icons import find_icon
from .jobs import Job
from .looks import Said, colour_of, file_named, icon_in, written
from .planning import Planner, Printable
from .prose import pictures_in
from .settings import PrintSettings
from .worker_pool import Crew, as_they_finish

_MOST_ENTRIES = 40  # of each kind. `picture_problems` reads the others' texts.
_FOR_PAPER = ("base", "deck", "style")  # stylesheets. Others may be for a browser, which knows more CSS.
_OF_THE_SAMPLE = ("no_answer", "unmet", "out_of_bounds", "missing_field", "wrong_choice", "broken_check")


def picture_problems(ruleset: Ruleset, names: Mapping[str, Iterable[str]]) -> Problems:
    """For each picture that these entries of a ruleset show, at the very place."""
    problems, access = Problems(), Job(ruleset, "", PrintSettings()).access()

    def look(value: Any, place: Place | None) -> None:
        if isinstance(value, Map | Seq):
            for step in value if isinstance(value, Map) else range(len(value)):
                look(value[step], value.place_of(step))  # type: ignore[index, arg-type]
        elif isinstance(value, str) and "![" in value and place:
            _look_at_pictures(value, place, access, problems)

    for layer in ruleset.layers:
        look(layer.manifest, None)
    for kind, entry in ((sort, ruleset.entries[sort][name]) for sort in names for name in names[sort]):
        if "![" in str(entry):
            look(entry, None)
        for each in (entry, *entry.get("pieces", {}).values()) if kind == "document" else (entry,):
            if kind != "schema" and not each.keys().isdisjoint(LOOKS):
                _try_look(ruleset, kind, each, access, problems)
    books = ruleset.entries["document"].values()
    for chapter in (each for book in books for each in book.get("chapters", {}).values()):
        _try_look(ruleset, "document", chapter, access, problems)
        with problems.noting():
            _look_in_file(read_chapter(chapter, ruleset, access), access, problems)
    return problems


def _look_in_file(file: Handout, access: Access, problems: Problems) -> None:
    for section in file.sections:
        for number, line in enumerate(section.text.split("\n"), section.place.line):
            if "![" in line:
                _look_at_pictures(line, section.place._replace(line=number), access, problems)


def _try_look(ruleset: Ruleset, kind: str, entry: Map, access: Access, problems: Problems) -> None:
    if (icon := written(ruleset, kind, entry, "icon")) and not find_icon(icon.text):
        with problems.noting(icon.place):
            icon_in("#000", icon, ruleset, access)
    if colour := written(ruleset, kind, entry, "colour"):
        with problems.noting(colour.place):
            colour_of(colour)
    _try_picture(written(ruleset, kind, entry, "picture"), ruleset, access, problems)


def portrait_problems(record: Record) -> Problems:
    """For her portrait, or those of a party's members."""
    problems = Problems()
    for each in (record, *record.characters, *record.opponents):
        if "portrait" in each.data and "portrait" not in each.ruleset.own_fields(each.type):
            access = Job(each.ruleset, "", PrintSettings(), record=each).access()
            _try_picture(written(each.ruleset, "record", each.data, "portrait"), each.ruleset, access, problems)
    return problems


def _try_picture(picture: Said | None, ruleset: Ruleset, access: Access, problems: Problems) -> None:
    if picture:
        with problems.noting(picture.place):
            path = file_named(picture, ruleset, access)
            _check_picture(path, access.read(path))


def _look_at_pictures(text: str, place: Place, access: Access, problems: Problems) -> None:
    for address in pictures_in(text, Path(place.file)):
        with problems.noting(place):
            if not address.lower().startswith("data:") and "%7B%7B" not in address:  # a formula may name it
                known = access.notices
                _check_picture(*access.fetch(address))
                problems += [replace(each, place=place) for each in access.notices if each not in known]


def _check_picture(path: Path, content: bytes) -> None:
    from xml.etree import ElementTree

    from PIL import Image

    try:
        Image.open(io.BytesIO(content)).verify()
    except Exception:  # Pillow lets through whatever its readers raise
        try:
            ElementTree.fromstring(content)
        except (ElementTree.ParseError, ValueError, LookupError):
            raise RulepressError(f"'{path.name}' is not a picture that can be printed.", code="unreadable") from None


def print_problems(targets: Sequence[Printable], *, only: Sequence[str] = ()) -> Problems:
    """Fill in the targets' documents as a build would."""
    with print_trial(targets, only=only) as result:
        return result()


@contextmanager
def print_trial(
    targets: Sequence[Printable],
    *,
    only: Sequence[str] = (),
    of_a_sample: bool = False,
    most: Mapping[str, int] | None = None,
    follows_links: bool = True,
) -> Iterator[Callable[[], Problems]]:
    """A worker is at it while the caller goes on, and is stopped if the caller leaves.

    What a sample record lacks is no fault of a template.
    """
    problems, jobs = Problems(), {}
    for gm in (False, True):
        for kit in Planner(
            PrintSettings(format="html", gm=gm, only=tuple(only)), None, found := Problems(), whole=True
        ).plan(targets):
            has_secrets = bool(for_players(kit.ruleset).veiled)
            listed = most or dict.fromkeys(kit.ruleset.entries, _MOST_ENTRIES)
            for job in kit.jobs.values():
                if job.is_gm or has_secrets or job.handout:
                    subject = job.handout.path if job.handout else job.record and job.record.identity
                    jobs[job.document, job.is_gm, subject] = replace(job, most_entries=listed)
        problems += [each for each in found if each.is_error or each.code == "guessed"]
    for job in jobs.values():
        if job.handout and job.is_gm:
            _look_in_file(job.handout, job.access(), problems)
    cache = Cache.open()
    waiting = [job for job in jobs.values() if not (problems.errors or _has_passed(cache, job.key, job.access()))]
    if not waiting:
        yield problems.in_order
        return
    with ThreadPoolExecutor(1) as thread, closing(Crew()) as crew:
        tried = thread.submit(crew.call, _try_all, waiting, cache, of_a_sample, follows_links)

        def result() -> Problems:
            with problems.noting():
                problems.extend(next(as_they_finish([tried])).result())
            return problems.in_order()

        yield result


def _has_passed(cache: Cache, name: str, access: Access) -> bool:
    return (kept := cache.get(key("tried", name))) is not None and access.unchanged(kept[0])


def _try_all(jobs: list[Job], cache: Cache, of_a_sample: bool, follows_links: bool) -> list[Problem]:
    """In a worker."""
    from .filling_in import filled_in

    problems: list[Problem] = []
    for job in jobs:
        try:
            if follows_links:
                problems += _try(job, cache)
            else:
                filled_in(job, job.access())
        except RulepressError as error:
            problems += [
                each for each in error.problems if not (of_a_sample and job.record and each.code in _OF_THE_SAMPLE)
            ]
    return problems


def _try(job: Job, cache: Cache) -> Problems:
    from .documents import allow_layout
    from .filling_in import filled_in
    from .web import WebPage

    html, template = filled_in(job, access := job.access())
    allow_layout(job, template)
    # An edit leaves most documents as they were, and then the files that they link to need no second look.
    if not _has_passed(cache, page := key(html, template), linked := job.access()):
        linked = job.access()  # afresh, or it would still hold files that the page no longer links to
        with (problems := Problems()).noting(Place(str(job.handout.path if job.handout else template))):
            WebPage(html, template.as_uri(), linked)
            for path in [Path(name) for name, digest in linked.seen.items() if digest]:
                if media_type(path).startswith("image/"):
                    _check_picture(path, linked.read(path))
                elif path.suffix == ".css" and path.stem in (*_FOR_PAPER, job.document):
                    problems += _slips_in(path, linked)
        if problems:
            return problems
        cache.put(key("tried", page), linked.seen, [])
    cache.put(key("tried", job.key), access.seen | linked.seen, [])
    return Problems()


def _slips_in(stylesheet: Path, access: Access) -> Problems:
    with suppress(OSError):  # with no Pango, nothing is printed on paper
        if not is_ours(str(stylesheet)):
            from .pdf.listening import slips_in

            return slips_in(stylesheet, access)
    return Problems()
