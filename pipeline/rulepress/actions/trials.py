"""Try a ruleset out, to find what only using it can show. What has passed before is not tried again."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path

from .. import press
from ..examples import story_problems
from ..files import digest_of, file_digest
from ..problems import Problem, Problems, RulepressError
from ..progress import Progress
from ..reading import read_bytes
from ..record import Record
from ..ruleset import BUILT_IN, CheckCache, Ruleset
from .faults import in_every, once_each
from .record_trials import (
    are_sound_together,
    entry_faults,
    game_faults,
    joint_cycles,
    leaning_entries,
    needs_its_own_trial,
    number_faults,
    type_faults,
)
from .roll_trials import procedure_faults
from .samples import home_of, sample_party
from .unworded import unworded_problems

_FEW = 20  # of a fork's own entries of one kind are each tried alone
_SOME = 300  # and of so many, those that have levels or options
_BATCH = 200  # of the others are tried together, and alone only if that fails
_LOOKS = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".ttf", ".otf", ".woff", ".woff2")
_ON_PAPER, _BRIEFLY = 40, 2  # entries of each kind, in a document that is filled in


def trial_problems(ruleset: Ruleset, *, trusts_bundled: bool = True, progress: Progress | None = None) -> list[Problem]:
    """The bundled games are tried whole by our own tests, so a fork needs trying only where it may disturb them."""
    trusted = [layer.folder for layer in ruleset.layers if layer.is_bundled and trusts_bundled]
    problems = Problems(game_faults(ruleset))
    if len(trusted) == len(ruleset.layers):
        return problems
    trial = _Trial(ruleset, trusted, problems, progress or (lambda *_: None))
    problems += press.document_problems(ruleset) + press.picture_problems(ruleset, trial.own)
    if problems.errors:
        return problems
    problems += story_problems(ruleset, trusted)
    with trial.paper() as on_paper:
        trial.run()
        problems += () if problems.errors else on_paper()
    trial.cache.save()
    return once_each(problems)


class _Trial:
    def __init__(self, ruleset: Ruleset, trusted: list[Path], problems: Problems, progress: Progress) -> None:
        self.ruleset, self.problems, self.progress = ruleset, problems, progress
        self.cache = CheckCache(ruleset.folder / "trials", problems)
        self.context = digest_of(ruleset.settings, *(ruleset.entries[kind] for kind in _groundwork(ruleset)))
        self.own_layers = [layer for layer in ruleset.layers if layer.folder not in trusted]
        self.own = {kind: _touched(ruleset, trusted, kind) for kind in ruleset.entries}
        self.total = 0  # of the entries to try
        self.disturbs = _disturbs(ruleset, trusted, self.own)

    def attempt(self, faults: Callable[[], Iterable[Problem]], *depends_on: object) -> None:
        self.cache.judge([self.context, digest_of(*depends_on)], lambda: self.problems.extend(faults()))

    @contextmanager
    def paper(self) -> Iterator[Callable[[], list[Problem]]]:
        """The filling in of its documents. Trusted pages need it only for new kinds, rules and looks."""
        ruleset, own = self.ruleset, self.own
        files = [(layer, each) for layer in self.own_layers for each in layer.templates.rglob("*") if not each.is_dir()]
        has_own_pages = (
            bool(own["document"])
            or any("language" in each.manifest for each in self.own_layers)
            or not all(layer.encloses(each) and _only_gives_looks(each) for layer, each in files)
        )
        most = {kind: _ON_PAPER if has_own_pages or kind in own["kind"] else _BRIEFLY for kind in ruleset.entries}
        new = (kind for kind in own["kind"] if kind in most)
        shown = (
            ruleset.entries[kind][name] for kind in new for name in islice(ruleset.in_reading_order(kind), _ON_PAPER)
        )
        looks = [] if has_own_pages else sorted((str(each), file_digest(each)) for _, each in files)
        key = self.cache.key(self.context, "paper", looks, *shown) if own["kind"] or self.disturbs or files else None
        if not has_own_pages and (key is None or self.cache.has_passed(key)):
            yield list
            return

        def result() -> list[Problem]:
            self.progress(self.total, self.total, "Documents")
            found = filled_in()
            self.cache.passed.update([key] if key and not found else ())
            return found

        targets: list[Ruleset | Record] = [ruleset, sample_party(ruleset)]
        has_links = has_own_pages or bool(files)
        with press.print_trial(targets, of_a_sample=True, most=most, follows_links=has_links) as filled_in:
            yield result

    def run(self) -> None:
        ruleset, own = self.ruleset, self.own
        tried = {kind: list(entries) for kind, entries in ruleset.entries.items()} if self.disturbs else own
        kinds = (*ruleset.kinds, "value", "table", "ruling", "procedure")
        waiting = {kind: self.untried(kind, tried[kind]) for kind in kinds}
        self.problems += unworded_problems(ruleset, {kind: own[kind] for kind in own if kind not in waiting})
        # A fault is told where it is first met. So first come those of every sample, and those of only some come last.
        for record_type in ruleset.concrete_types:
            self.attempt(lambda: in_every(type_faults(ruleset, record_type)), "all", record_type)  # noqa: B023
        done, self.total = 0, sum(map(len, waiting.values()))
        for kind, keys in waiting.items():
            for batch in self.batches(kind, keys):
                self.progress(done, self.total, ruleset.plural_name(kind))
                self.try_entries(kind, {name: keys[name] for name in batch})
                done += len(batch)
        for record_type in ruleset.concrete_types if not self.problems.errors else ():
            leaning = leaning_entries(ruleset, record_type)
            held = [(name, ruleset.entries[kind][name]) for kind, name in leaning]
            self.attempt(partial(joint_cycles, ruleset, record_type, leaning), "together", record_type, held)
        for record_type in ruleset.concrete_types:
            self.attempt(lambda: chain(*type_faults(ruleset, record_type)), "some", record_type)  # noqa: B023
            self.attempt(partial(number_faults, ruleset, record_type), "numbers", record_type)
        for name in tried["procedure"]:
            self.attempt(partial(procedure_faults, ruleset, name, thorough=name in own["procedure"]), "rolled", name)

    def untried(self, kind: str, names: list[str]) -> dict[str, str]:
        """Those that have not passed as they now stand, each with the key that it will be remembered by."""
        keys = {name: self.cache.key(self.context, kind, name, self.ruleset.entries[kind][name]) for name in names}
        return {name: key for name, key in keys.items() if not self.cache.has_passed(key)}

    def batches(self, kind: str, names: Collection[str]) -> Iterator[list[str]]:
        entries, own = self.ruleset.entries[kind], set(self.own[kind])
        alone = own.intersection(names)
        if len(alone) > _FEW:
            alone = {name for name in alone if len(alone) <= _SOME and needs_its_own_trial(entries[name])}
        rest = [name for name in names if name not in alone]
        yield from ([name] for name in names if name in alone)
        yield from (rest[start : start + _BATCH] for start in range(0, len(rest), _BATCH))

    def try_entries(self, kind: str, keys: Mapping[str, str]) -> None:
        own = set(self.own[kind])
        found = unworded_problems(self.ruleset, {kind: [name for name in keys if name in own]})
        self.problems += (found := found + self.batch_faults(kind, list(keys)))
        self.cache.passed.update(() if found else keys.values())

    def batch_faults(self, kind: str, names: list[str]) -> list[Problem]:
        """One that she does not qualify for may fail its whole batch, so a batch that fails is halved."""
        if not names[1:]:
            return entry_faults(self.ruleset, kind, names[0])
        if are_sound_together(self.ruleset, kind, names):
            return []
        half = len(names) // 2
        return self.batch_faults(kind, names[:half]) + self.batch_faults(kind, names[half:])


def _only_gives_looks(file: Path) -> bool:
    """A picture, a font, or a stylesheet that leads nowhere outside its folder."""
    if file.suffix.lower() == ".css":
        with suppress(RulepressError):
            return b"../" not in read_bytes(file)
    return file.suffix.lower() in _LOOKS and file.is_file()


def _groundwork(ruleset: Ruleset) -> list[str]:
    """The kinds that any rule may rest on: all but those whose entries are taken one by one, or only listed."""
    shared = (kind for kind in ruleset.kinds if ruleset.values_of(kind) or not home_of(ruleset, kind))
    return [*BUILT_IN, *(kind for kind in shared if len(ruleset.entries[kind]) <= _SOME)]


def _touched(ruleset: Ruleset, trusted: list[Path], kind: str) -> list[str]:
    authors, folders = ruleset.authors[kind], set(trusted)
    return [name for name in ruleset.entries[kind] if not folders.issuperset(authors[name])]


def _disturbs(ruleset: Ruleset, trusted: list[Path], own: Mapping[str, list[str]]) -> bool:
    """Whether a fork changes something that its bundled parent's other rules rest on."""
    if any(layer.manifest.keys() & {"options", "stages"} for layer in ruleset.layers if layer.folder not in trusted):
        return True
    for kind in _groundwork(ruleset):
        is_theirs = kind in ruleset.kinds and ruleset.authors["kind"][kind][0] in trusted
        for first, *others in ruleset.authors[kind].values():
            if any(each not in trusted for each in (first, *others)) and (first in trusted or is_theirs):
                return True
    return bool(own["record"] or ruleset.overlaps)
