"""Try a ruleset's values, checks and entries out on sample records."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from .. import limits
from ..formula import ALWAYS, shown
from ..ids import to_number
from ..problems import Problem, Problems, RulepressError, listed
from ..reading import Map
from ..record import Record, breaches, changed, creation_fields, rivals, unmet, unmet_by
from ..ruleset import Requirement, Ruleset, acting_entries, effects_of, per_ruleset
from ..schema import ListField
from .faults import faults_of, in_every, is_sure, told
from .samples import SIZES, Sample, holding, home_of, in_a_party, sample, sample_party, settings_of, sized_sample
from .unworded import print_out, printing

_SEEDS = range(6)  # samples to look among, for one that meets an entry's requirements
_MOST_LEVELS = 20
_ALL_LEAN_APART = 300  # entries of one kind
_NAME = re.compile(r"[^\W\d]\w*")
_OTHERS = re.compile(r"\b(party|allies)\b")

Alteration = Callable[[Record], Record]


class _Fit(Enum):
    """How well a sample meets an entry's requirements."""

    NOT = auto()
    BUT_FOR_ITS_KIND = auto()  # whose own may ask for a level that no new character has
    WHOLLY = auto()


def game_faults(ruleset: Ruleset) -> list[Problem]:
    """In the numbers and the tables of the rules themselves."""
    game = Record.blank(ruleset)
    problems = Problems(game.problems)
    for name, table in ruleset.entries["table"].items():
        with problems.noting(table.place):
            game.rows(name)
    return problems


@per_ruleset
def type_faults(ruleset: Ruleset, record_type: str) -> list[list[Problem]]:
    """In the values and the checks of a type of record, for each of some samples."""
    when, seeds = f"for a sample {shown(record_type)}", _SEEDS[: 3 if creation_fields(ruleset, record_type) else 1]
    return [_tried(ruleset, record_type, seed, when, lambda her: her, together=not seed) for seed in seeds]


def number_faults(ruleset: Ruleset, record_type: str) -> list[Problem]:
    """In making a record at random, and with each number that a field can be, unless a check forbids it."""
    given = sample(ruleset, record_type, 0)
    faults = told(
        (each for seed in _SEEDS[:3] for each in sample(ruleset, record_type, seed).faults),
        "when one is made at random",
    )
    for path, number in settings_of(given.record):
        alter = partial(changed, path=path, value=number)
        if _faults(given, alter) and not any(
            each.is_error and each.code == "broken_check" for each in alter(given.record).breaches
        ):
            faults += told(_faults(given, alter, wary=True), f"when '{'.'.join(map(str, path))}' is {number}")
    return faults


def entry_faults(ruleset: Ruleset, kind: str, name: str) -> list[Problem]:
    """In printing an entry for anyone, and in taking it: at each level, and with each of its options."""
    written = ruleset.entries[kind][name]
    faults = told(printing(ruleset, kind, name).faults, "when it is printed, with nobody to have it")
    if (home := home_of(ruleset, kind)) is None:
        return faults
    together = _speaks_of_others(written)
    for how, given in _ways(written).items():
        take = partial(holding, kind=kind, names=[name], **given)
        seed, fit = _fittest(ruleset, home[0], take, kind, name) if "requires" in written else (0, _Fit.WHOLLY)
        when = f"when a sample takes the {shown(kind)} '{name}'{how}"
        for each in _tried(ruleset, home[0], seed, when, take, together=together):
            if is_sure(each) or fit is _Fit.WHOLLY:
                faults.append(each)
            elif fit is _Fit.BUT_FOR_ITS_KIND:
                faults.append(replace(each, severity="warning"))
    return sorted(faults, key=lambda each: not each.place or not written.place or each.place.file != written.place.file)


def _ways(written: Map) -> dict[str, dict[str, Any]]:
    ways: dict[str, dict[str, Any]] = {"": {}}
    for level in {*range(min(most := written.get("levels", 1), _MOST_LEVELS)), most} - {0, 1}:
        ways[f" at level {level}"] = {"level": level}
    for key, choice in written.get("choices", {}).items():
        ways |= {f" with '{option}'": {"answers": {key: [option]}} for option in choice.get("options", ())}
    return ways


def _speaks_of_others(written: Map) -> bool:
    """Only to save work: it may find a word in a text."""
    return bool(_OTHERS.search(str(written)))


def needs_its_own_trial(written: Map) -> bool:
    """Whether there is more to try than taking it among others would show."""
    return len(_ways(written)) > 1 or _speaks_of_others(written)


def are_sound_together(ruleset: Ruleset, kind: str, names: Sequence[str]) -> bool:
    """A quick way through many entries, which are likely to be sound."""
    if any(printing(ruleset, kind, name).faults for name in names):
        return False
    if (home := home_of(ruleset, kind)) is None:
        return True
    is_list = isinstance(field := ruleset.own_schema(home[0]).at(home[1]), ListField) and not field.maxlength
    return is_list and not _faults(sample(ruleset, home[0], 0), partial(holding, kind=kind, names=names))


def joint_cycles(ruleset: Ruleset, record_type: str, leaning: list[tuple[str, str]]) -> list[Problem]:
    """Values that go round only when several of these entries are held together."""
    kinds = list(dict.fromkeys(kind for kind, _ in leaning))
    single = [
        each
        for each in leaning
        if (home := home_of(ruleset, each[0])) and ruleset.own_schema(record_type).at(home[1]).type != "list"
    ]

    def take(entries: list[tuple[str, str]], record: Record) -> Record:
        for kind in kinds:
            record = holding(record, kind, [name for each, name in entries if each == kind])
        return record

    def cycles(entries: list[tuple[str, str]]) -> list[Problem]:
        faults = _faults(sample(ruleset, record_type, 0), partial(take, entries), only_values=True)
        return [each for each in faults if each.code == "cycle"]

    several = [each for each in leaning if each not in single][: limits.HELD // 10]
    for entries in filter(cycles, ([*several, *one] for one in ([], *([each] for each in single)))):
        for each in list(entries):
            entries = fewer if cycles(fewer := [other for other in entries if other != each]) else entries
        she = take(entries, sample(ruleset, record_type, 0).record)
        if not any(rivals(she.entry(*each)) for each in entries):
            names = listed(f"'{name}'" for _, name in entries)
            return told(cycles(entries)[:1], f"when a sample takes {names}", "warning")
    return []


def leaning_entries(ruleset: Ruleset, record_type: str) -> list[tuple[str, str]]:
    """Those that could close a cycle. Of many that lean alike, but for their numbers, one stands for all."""
    kinds = [kind for kind in ruleset.kinds if (home := home_of(ruleset, kind)) and home[0] == record_type]
    found, seen = [], set[object]()
    for kind in kinds:
        for name in acting_entries(ruleset, kind):
            leanings = set(_leanings(ruleset, kind, name))
            found += [(kind, name)] if leanings - seen else []
            seen |= leanings if len(ruleset.entries[kind]) > _ALL_LEAN_APART else set()
    return found


def _leanings(ruleset: Ruleset, kind: str, name: str) -> Iterator[object]:
    """For each of an entry's effects that depends on anything, what it changes and what that depends on."""
    for effect in effects_of(ruleset, kind, name):
        amount = effect.amount.text if effect.amount else "0"
        if effect.condition is not ALWAYS or to_number(amount) is None:
            targets = tuple(each.text for each in effect.targets)
            yield kind, targets, bool(effect.when), effect.condition.text, frozenset(_NAME.findall(amount))


def _fittest(ruleset: Ruleset, record_type: str, take: Alteration, kind: str, name: str) -> tuple[int, _Fit]:
    """The seed of the sample that comes nearest to an entry's requirements."""
    best = 0, _Fit.NOT
    for seed in _SEEDS:
        with suppress(RulepressError):  # that is for the trial to report
            entry = take(sample(ruleset, record_type, seed).record).entry(kind, name)
            if any(unmet(entry)):
                if best[1] is _Fit.NOT and not any(unmet_by(name, Requirement.all_in(entry.data), entry)):
                    best = seed, _Fit.BUT_FOR_ITS_KIND
                continue
        return seed, _Fit.WHOLLY
    return best


def _tried(
    ruleset: Ruleset, record_type: str, seed: int, when: str, alter: Alteration, *, together: bool
) -> list[Problem]:
    given = sample(ruleset, record_type, seed)

    def faults_in(given: Sample, *, wary: bool = False) -> list[Problem]:
        return _faults(given, alter, wary=wary) + (_faults(given, alter, wary=wary, together=True) if together else [])

    faults = faults_in(given)
    if all(map(is_sure, faults)):
        return told(faults, when)
    # A missing number is an error if nothing that was made up bears on it, and a warning if no other numbers help.
    others = (faults_in(sized_sample(ruleset, record_type, seed, size)) for size in SIZES[1:])
    sure = [*filter(is_sure, faults), *faults_in(given, wary=True)]
    return told(sure, when) + told(in_every([faults, *others]), when, "warning")


def _faults(
    given: Sample, alter: Alteration, *, together: bool = False, wary: bool = False, only_values: bool = False
) -> list[Problem]:
    """In all that is done with a record. If `wary`, only those that rest on no made-up field."""
    ruleset, faults = given.record.ruleset, Problems()

    def work() -> None:
        draft = replace(alter(given.record).draft, doubts=given.invented if wary else frozenset())
        records = [Record(ruleset, draft, wary=wary)]
        if together and draft.type == "party":
            records = [Record(ruleset, replace(draft, characters=sample_party(ruleset).draft.characters))]
        elif together:
            twin = (
                replace(draft, key="her twin")
                if draft.type == "character"
                else sample(ruleset, "character", 1).record.draft
            )
            party = Record(ruleset, in_a_party(records[0], Record(ruleset, twin)).draft, wary=wary)
            records = [*party.opponents, *party.characters][:1]
        for record in records:
            uses: list[Callable[[], object]] = [partial(record.explain, value) for value in record.value_ids]
            uses.append(record.solver.situational)
            if not only_values:
                uses += [partial(breaches, record), *(partial(print_out, entry) for entry in record.held())]
            faults.extend(fault for use in uses for fault in faults_of(use))

    return faults_of(work) + faults
