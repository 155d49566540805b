"""Read, shape, merge, validate and check: from a folder to a Ruleset."""

import gc
import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from ..filenames import RECORD
from ..files import digest_of, file_digest
from ..problems import Problem, Problems, RulepressError, listed, nearest
from ..reading import Map, packed, plain, read_bytes
from ..schema import Schemas, core_schemas, validate
from .check.entries import EntryChecker
from .check.labels import report_idle_labels
from .check_cache import CheckCache, engine_stamp
from .contributions import ContentFile, Contribution, content_digest, content_files, report_unclaimed, unreadable
from .finding import find_ruleset
from .growth import FIRST_RELEASE, Claim, Growth
from .layers import read_layers
from .merging import merge, merge_settings
from .overlaps import find_shared_words, inherited_schemas
from .parse_cache import ParseCache
from .respelling import Respeller
from .ruleset import BUILT_IN, Ruleset, entry_schema, is_inherited, plural_of
from .snapshots import KeptRuleset

_NAMED = 6  # of the entries that are left out


def load_ruleset(name: str | os.PathLike[str], options: Mapping[str, Any] | None = None) -> Ruleset:
    """Load a bundled game by its id, or any ruleset by its folder. Raises RulepressError with every problem in it."""
    return load_folder(find_ruleset(name)).with_options(options)


def load_folder(folder: Path, *, vouched: bool = False) -> Ruleset:
    problems = Problems()
    try:
        with _collector_paused():
            ruleset = _Loader(folder, problems, vouched=vouched).loaded()
    except RulepressError as error:
        raise RulepressError(Problems(problems + error.problems).in_order()) from None
    problems.raise_errors()
    return replace(ruleset, warnings=tuple(problems.in_order())) if problems else ruleset


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and frees few; searching them for garbage would take a third of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Loader:
    def __init__(self, folder: Path, problems: Problems, *, vouched: bool) -> None:
        self.problems = problems
        self.layers = read_layers(folder, problems)
        self.files = [file for layer in self.layers for file in content_files(layer, problems)]
        self.contents = {str(file.path): _content_of(file) for file in self.files}
        self.runs = [(key, list(files)) for key, files in groupby(self.files, attrgetter("layer", "claim"))]
        self.checks = CheckCache(folder, problems)
        self.parsed = {layer: ParseCache(layer) for layer in self.layers}
        self.entries: dict[str, dict[str, Map]] = {}
        self.said: dict[str, list[Contribution]] = {}
        # Entries that come from the same files pass or fail together.
        self.batches: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self.claims: dict[Path, dict[str, str]] = {
            layer.folder: _claims(dict.fromkeys(BUILT_IN, Map())) for layer in self.layers
        }
        self.names_missing = False
        self.units = {name: each for layer in self.layers for name, each in layer.manifest.get("units", {}).items()}
        self.growth = Growth(vouched=self.layers[-1] if vouched else None)
        self.filed_alone: set[tuple[str, str]] = set()
        self.authors: dict[str, dict[str, tuple[Path, ...]]] = {}

    def loaded(self) -> Ruleset:
        """From a snapshot, if nothing has changed since one was taken."""
        if self.problems or self.growth.vouched:
            return self.load()
        notes = [file_digest(layer.folder / name) for layer in self.layers for name in (RECORD, FIRST_RELEASE)]
        manifests = [(str(layer.folder), packed(layer.manifest)) for layer in self.layers]
        digests = [(path, digest) for path, (_, digest) in self.contents.items()]
        snapshot = KeptRuleset(self.layers, digest_of(engine_stamp(), manifests, notes, digests))
        if (ruleset := snapshot.in_memory()) is None:
            if ruleset := snapshot.recall(merge_settings(self.layers, Problems()), self.units):
                ruleset = replace(ruleset, options=self.options(ruleset))
            else:
                ruleset = self.load()
                if self.problems or ruleset.overlaps:
                    return ruleset
                if all(cache.is_current for cache in self.parsed.values()):  # not while it is being edited
                    snapshot.keep(ruleset)
        snapshot.remember(ruleset)
        return ruleset

    def load(self) -> Ruleset:
        for kind in ("kind", "schema"):
            self.collect(kind, None)
        if self.names_missing or any(each.action == "unreadable" for said in self.said.values() for each in said):
            self.problems.raise_errors()  # nothing else can be understood without these
        self.claim_for_kinds()
        schemas = Schemas(
            self.entries["schema"] | inherited_schemas(self.said["schema"], self.growth),
            self.problems,
            core_schemas(),
            self.units,
        )
        for kind in dict.fromkeys((*BUILT_IN, *self.entries["kind"])):
            if kind not in self.entries:
                self.collect(kind, schemas)
        self.report_strays()
        settings = merge_settings(self.layers, self.problems)
        manifests = [f"{layer.id}{plain(layer.manifest)}" for layer in self.layers]
        everything = digest_of(*manifests, *self.digests(*self.entries))
        patches = [each.place for said in self.said.values() for each in said if each.action != "add"]
        patch_files = frozenset(place.file for place in patches if place)
        ruleset = Ruleset(
            self.layers,
            self.entries,
            schemas,
            settings,
            everything,
            {},
            self.authors,
            patch_files,
            filed_alone=frozenset(self.filed_alone),
        )
        find_shared_words(ruleset, self.said, self.growth)
        overlaps = [f"{own.key} {gained.key}" for own, gained in self.growth.overlaps]
        digest = digest_of(everything, *overlaps)
        ruleset = replace(ruleset, options=self.options(ruleset), overlaps=tuple(self.growth.overlaps), digest=digest)
        self.respell(ruleset, [*manifests, *overlaps])
        ruleset = self.without_misfits(ruleset, [*manifests, *overlaps])
        self.problems += self.growth.notices()
        self.checks.save()
        for cache in self.parsed.values():
            cache.save()
        return ruleset

    def digests(self, *kinds: str) -> list[str]:
        files = dict.fromkeys((kind, each.layer.id, each.digest) for kind in kinds for each in self.said.get(kind, ()))
        return list(map(" ".join, files))

    def collect(self, kind: str, schemas: Schemas | None) -> None:
        said = self.said[kind] = []
        inherited = {layer: is_inherited(layer, kind, self.growth.overlaps) for layer in self.layers}
        versions = {each: entry_schema(kind, schemas, inherited=each) for each in set(inherited.values())}
        context = digest_of(
            kind, *((*self.digests("schema"), plain(self.units), *versions) if kind not in BUILT_IN else ())
        )
        for (layer, claim), files in self.runs:
            for file in files if self.claims[layer.folder].get(claim) == kind else ():
                try:
                    content, digest = self.contents[str(file.path)]
                    content = read_bytes(file.path) if content is None else content  # which says what is wrong
                    schema = versions[inherited[layer]]
                    said += self.parsed[layer].contributions(file, content, digest, schema, context, self.problems)
                except RulepressError as error:
                    self.problems.extend(error.problems)
                    said += [unreadable(file)] if file.alone else []
                    self.names_missing |= not file.alone
        # A patch may be for an entry in the very file that could not be read.
        entries, sources = merge(kind, said, Problems() if self.names_missing else self.problems, self.growth)

        def check_batch(names: list[str]) -> None:
            for name in names:
                writer = next(each.layer for each in reversed(sources[name]) if each.action != "patch")
                self.problems += [problem for _, problem in validate(entries[name], versions[inherited[writer]])]

        batches = defaultdict(list)
        for name in entries:
            if "unreadable" not in [each.action for each in sources[name]]:
                batches[kind, *[each.digest for each in sources[name]]].append(name)
        for batch, names in batches.items():
            self.checks.judge(("shape", context, *batch, *names), partial(check_batch, names))
        self.batches |= batches
        self.authors[kind] = {name: tuple(each.layer.folder for each in said) for name, said in sources.items()}
        self.filed_alone |= {(kind, name) for name in entries if sources[name][0].alone}

        def standing(name: str) -> tuple[Any, str]:
            order = 0 if kind in BUILT_IN else entries[name].get("order", 0)
            return order, name if sources[name][0].alone else ""

        self.entries[kind] = {name: entries[name] for name in sorted(entries, key=standing)}

    def claim_for_kinds(self) -> None:
        """A layer's folders go by the kinds as that layer knew them, whatever a fork has since renamed or removed."""
        for layer in self.layers:
            known = [each for each in self.said["kind"] if each.layer == layer or layer.extends(each.layer)]
            self.claims[layer.folder] = (
                _claims(merge("kind", known, Problems(), self.growth).entries) | self.claims[layer.folder]
            )
        for kind in self.entries["kind"].keys() & BUILT_IN:
            self.problems.error(
                f"Every ruleset has {BUILT_IN[kind]} already. Call this kind something else.",
                self.entries["kind"].pop(kind).place,
                code="clash",
            )

    def report_strays(self) -> None:
        strays: list[ContentFile] = [file for file in self.files if file.claim not in self.claims[file.layer.folder]]
        for file in strays:
            plurals = [plural_of(kind, self.entries["kind"].get(kind, {})) for kind in self.entries]
            if report_unclaimed(file, plurals, self.problems) and nearest(file.claim, plurals):
                self.names_missing = True

    def options(self, ruleset: Ruleset) -> dict[str, Any]:
        defaults = Map()
        for name, ruling in ruleset.entries["ruling"].items():
            if "default" in (option := ruling.get("option", {})) and "type" in option:
                defaults.put(name, option["default"], *option.spots["default"])
        problems = Problems() if self.names_missing else self.problems
        return ruleset.read_options(defaults, problems) | ruleset.read_options(
            ruleset.settings.get("options", Map()), problems
        )

    def context(self, ruleset: Ruleset, manifests: list[str]) -> str:
        """Stands for all that an entry's meaning rests on, beside its own files."""
        names = "\n".join(
            f"{kind} {name} {entry.get('name')} {entry.get('former_ids')} {entry.get('also_called')}"
            for kind in ruleset.kinds
            for name, entry in self.entries[kind].items()
        )
        return digest_of(*manifests, *self.digests(*BUILT_IN), names, *(list(self.entries[each]) for each in BUILT_IN))

    def respell(self, ruleset: Ruleset, manifests: list[str]) -> None:
        """Put ids in place of other names. A file that is known to have none is passed over."""

        def respell_batch(kind: str, names: list[str]) -> bool:
            entries = self.entries[kind]
            respelt = {name: Respeller.entry(ruleset, kind, name, self.problems) for name in names if name in entries}
            entries |= (changed := {name: entry for name, entry in respelt.items() if entry is not entries[name]})
            return bool(changed)

        context = self.context(ruleset, manifests)
        for batch, members in self.batches.items():
            self.checks.unless_idle(("spelling", context, *batch, *members), partial(respell_batch, batch[0], members))

    def without_misfits(self, ruleset: Ruleset, manifests: list[str]) -> Ruleset:
        """What a parent has gained may rest on something that its fork changed long before. It is then left out."""
        before, left_out = len(self.problems), list[str]()
        while misfits := [each for each in self.check(ruleset, manifests) if self.is_misfit(ruleset, *each)]:
            del self.problems[before:]
            for kind, name, _ in misfits:
                del self.entries[kind][name], self.authors[kind][name]
                left_out.append(f"the {kind.replace('_', ' ')} '{name}'")
            ruleset = replace(ruleset)  # afresh, with nothing remembered
        if left_out and not self.problems.errors:
            named = listed([*left_out[:_NAMED], *[f"{len(left_out) - _NAMED} more"] * (len(left_out) > _NAMED)])
            message = f"Left out, as new in its parent and resting on something that this changes or removes: {named}."
            self.problems.warn(message, self.layers[-1].manifest.place, "drift")
        return ruleset

    def is_misfit(self, ruleset: Ruleset, kind: str, name: str, errors: list[Problem]) -> bool:
        [first, *others] = (each for each in self.said[kind] if each.id == name)
        if others or kind in ("kind", "schema", "record"):
            return False
        changes = ((sort, each) for sort, said in self.said.items() for each in said if each.action != "add")
        return any(
            each.layer.extends(first.layer)
            and all(ruleset.is_above(each.layer, error.place) for error in errors)
            and self.growth.is_newer(Claim(first.layer, kind, name, first.place), each.layer)
            and not self.growth.is_newer(Claim(first.layer, sort, each.id, None), each.layer)
            for sort, each in changes
        )

    def check(self, ruleset: Ruleset, manifests: list[str]) -> list[tuple[str, str, list[Problem]]]:
        """Gives each entry that has errors."""
        checker, faulty = EntryChecker(ruleset, self.problems, lenient=self.names_missing), []

        def check_batch(kind: str, names: list[str]) -> None:
            for name in names:
                known = len(self.problems)
                checker.entry(kind, name)
                if errors := Problems(self.problems[known:]).errors:
                    faulty.append((kind, name, list(errors)))

        context, before = self.context(ruleset, manifests), len(self.problems)
        for batch, members in self.batches.items():
            self.checks.judge(("meaning", context, *batch, *members), partial(check_batch, batch[0], members))
        for at, problem in enumerate(self.problems[before:], before):
            # A parent's new rule may not fit what the fork has under the same id. That fails only when it is used.
            is_theirs = any(ruleset.is_above(own.layer, problem.place) for own, _ in ruleset.overlaps)
            if is_theirs and problem.is_error and problem.code in ("wrong_type", "unknown_name", "missing_field"):
                self.problems[at] = replace(problem, severity="warning", latent=True)
        if not self.problems.errors:
            report_idle_labels(ruleset, self.problems)
        return faulty


def _content_of(file: ContentFile) -> tuple[bytes | None, str]:
    try:
        return (content := read_bytes(file.path)), content_digest(file, content)
    except RulepressError:
        return None, ""


def _claims(kinds: Mapping[str, Map]) -> dict[str, str]:
    return {kind: kind for kind in kinds} | {plural_of(kind, declared): kind for kind, declared in kinds.items()}
