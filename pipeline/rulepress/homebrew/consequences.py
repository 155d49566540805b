"""What follows from a change of rules: characters' numbers, the odds of the worked examples, and their truth."""

import os
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from ..examples import Example, examples_of, run_examples, with_own_options
from ..formula import Veiled, shown
from ..odds import Odds, OverBudgetError, find_odds, outcome_words, percent
from ..problems import Problem, Problems, RulepressError, short_path
from ..reading import Map, dump
from ..record import Record, Situational, load_record, situational_words, value_name
from ..ruleset import Ruleset, is_secret, plan_of
from ..schema import unknown_field
from ..words import is_on_paper, say
from .authorship import Authorship
from .changes import from_to

Character = Record | str | os.PathLike[str]

_QUESTION = (
    "inputs",
    "character",
    "party",
    "roles",
    "options",
    "with",
)  # two examples that share these share their odds


class Shift(NamedTuple):
    """A value or a chance under each ruleset. One that a ruleset lacks is None."""

    id: str
    name: str
    old: Any
    new: Any
    is_chance: bool = False

    def __str__(self) -> str:
        old, new = (percent(each) if self.is_chance else _rounded(each) for each in (self.old, self.new))
        return from_to(self.name, old, new)


class CharacterShift(NamedTuple):
    name: str
    moves: tuple[Shift, ...]
    notes: tuple[str, ...]  # what she gains and loses beside numbers, and what is now wrong with her


class OddsShift(NamedTuple):
    example: str  # KIND/ENTRY/EXAMPLE
    procedure: str  # its name
    given: str  # the example's inputs, in words
    moves: tuple[Shift, ...]
    note: str = ""
    gm_only: bool = False


class UntrueExample(NamedTuple):
    example: str
    problems: tuple[Problem, ...]
    advice: str


def _rounded(value: Any) -> str:
    return f"{float(value):.2f}" if isinstance(value, Fraction) and value.denominator > 12 else shown(value)


# Characters


def character_shifts(before: Ruleset, after: Ruleset, character: Character) -> Iterator[CharacterShift]:
    """For a party, its own and then each member's. A party that is given as a file keeps its options on both sides."""
    record = character if isinstance(character, Record) else load_record(character)
    if record is not character and (options := record.data.get("options")):
        before, after = (each.with_options(each.read_options(options, Problems())) for each in (before, after))
    try:
        old, new = map(record.under, (before, after))
    except RulepressError as error:
        yield CharacterShift(record.label, (), tuple(each.message for each in error.problems))
        return
    for pair in zip((old, *old.characters, *old.opponents), (new, *new.characters, *new.opponents), strict=True):
        yield _shift(*pair)


def _briefly(problem: Problem) -> str:
    """Without advice on how to mend the file, which is right as it is under its own rules."""
    return (
        unknown_field(problem.about, None).message
        if problem.code == "unknown_field" and problem.about
        else problem.message
    )


def _shift(old: Record, new: Record) -> CharacterShift:
    misfits = [
        say("Does not fit {ruleset}: {problem}", ruleset=record.ruleset.name, problem=_briefly(problem))
        for record in (old, new)
        for problem in record.draft.problems
        if problem.is_error
    ]
    if misfits:  # her numbers would lack whatever was not understood
        return CharacterShift(new.label, (), () if new.ruleset.is_for_players else tuple(misfits))  # it may be a secret
    was, now = old.values, new.values
    moves = [
        Shift(name, value_name(new if name in now else old, *name.split(".", 1)), was.get(name), now.get(name))
        for name in dict.fromkeys((*now, *was))
        # Of an entry that comes or goes, the main value is enough.
        if was.get(name) != now.get(name)
        and not isinstance(new.ruleset.told(name.partition(".")[0]), Veiled)
        and ("." not in name or all(name.split(".")[0] in each for each in (was, now)))
    ]
    had, has = map(_belongings, (old, new))
    notes = [say("Gains {what}", what=words) for key, words in has.items() if key not in had]
    notes += [say("Loses {what}", what=words) for key, words in had.items() if key not in has]
    own = (each for each in new.problems if not (new.characters and each.place and each.place.file != str(new.file)))
    own = (each for each in own if not isinstance(new.ruleset.told(each.rule or ""), Veiled))
    notes += [
        say("New error: {problem}", problem=each.message)
        if each.is_error
        else say("New warning: {problem}", problem=each.message)
        for each in Problems(own).since(old.problems)
    ]
    return CharacterShift(new.label, tuple(moves), tuple(notes))


def _belongings(record: Record) -> dict[Hashable, str]:
    """Her entries and her situational effects, each with its words."""
    held = {(entry.kind, entry.id): entry.label for entry in record.held() if not entry.is_veiled}
    effects: dict[Hashable, list[Situational]] = defaultdict(list)
    for each in record.situational:
        if each.entry not in record.ruleset.veiled:
            effects[each.entry, each.switch, each.part, each.operation, each.amount, each.when].append(each)
    worded = {
        (key, *(each.target for each in alike), number): words
        for key, alike in effects.items()
        for number, (words, _) in enumerate(situational_words(record, alike))
    }
    return dict([*held.items(), *worded.items()])


# Odds


def odds_shifts(before: Ruleset, after: Ruleset) -> Iterator[OddsShift]:
    """Each example that rolls is asked of both rulesets, with its dice left to chance."""
    asked = set()
    for example in examples_of(after):
        written = example.written
        question = (example.procedure, *(str(written.get(key)) for key in _QUESTION))
        if example.procedure and written.get("dice") and question not in asked:
            asked.add(question)
            if shift := _odds_shift(example, before):
                yield shift


def _odds_shift(example: Example, before: Ruleset) -> OddsShift | None:
    after, procedure = example.ruleset, str(example.procedure)
    inputs, declared = example.written.get("inputs", {}), plan_of(after, after.require("procedure", procedure)).inputs
    labels = {name: each.label for name, each in declared.items()} if is_on_paper() else {}
    shift = OddsShift(
        f"{example.kind}/{example.entry}/{example.id}",
        after.name_of("procedure", procedure),
        ", ".join(
            f"{labels.get(name) or shown(name)} {shown(after.told(str(value)) if isinstance(value, str) else value)}"
            for name, value in inputs.items()
        ),
        (),
        gm_only=any(
            is_secret(after, kind, name) for kind, name in (("procedure", procedure), (example.kind, example.entry))
        ),
    )
    try:
        shared = plan_of(before, before.require("procedure", procedure)).outputs
        outputs = [each for each in plan_of(after, procedure).outputs if each in shared]
        old, new = (_odds(replace(example, ruleset=each), outputs) for each in (before, after))
    except OverBudgetError:
        return shift._replace(note="Its odds are too large to count.")
    except RulepressError:
        return None  # one of the rulesets has no such roll, so there is nothing to set side by side
    moves = tuple(move for output in outputs for move in _chance_moves(old.only(output), new.only(output)))
    return shift._replace(moves=moves) if moves else None


def _odds(example: Example, outputs: list[str]) -> Odds:
    example = with_own_options(example)
    written, roles = example.written, example.records()
    Problems(problem for record in roles.values() for problem in record.draft.problems).raise_errors()
    return find_odds(
        example.ruleset,
        str(example.procedure),
        written.get("inputs"),
        of=outputs,
        roles=roles,
        switches=written.get("with", ()),
    )


def _chance_moves(old: Odds, new: Odds) -> list[Shift]:
    """A number's average, and otherwise the chance of each thing that the output can be."""
    [output] = new.outputs
    name, yes, no = new.name_of(output), shown(True), shown(False)
    was, now = ({outcome_words(values[output]): chance for values, chance in each.outcomes} for each in (old, new))
    if None not in (means := (old.mean(), new.mean())) and means[0] != means[1]:
        return [Shift(output, name if len(was) == len(now) == 1 else say("{name}, on average,", name=name), *means)]
    return [
        Shift(
            f"{output}={value}",
            name if value == yes else f"{name} ({value})" if is_on_paper() else f"{name}: {value}",
            was.get(value, Fraction()),
            now.get(value, Fraction()),
            True,
        )
        for value in dict.fromkeys((*now, *was))
        if was.get(value) != now.get(value) and not (value == no and yes in {*was, *now})
    ]


# Examples


def untrue_examples(before: Ruleset, after: Ruleset) -> Iterator[UntrueExample]:
    """Those that hold in one ruleset, and fail in the other."""
    failed = [result for result in run_examples(after) if result.problems]
    held = {result.id for result in run_examples(before) if not result.problems} if failed else set()
    for result in failed:
        if result.id in held:
            yield UntrueExample(result.id, result.problems, override_advice(after, result.id, result.problems))


def override_advice(ruleset: Ruleset, example: str, problems: Iterable[Problem] = ()) -> str:
    """How a fork gives an inherited example (KIND/ENTRY/EXAMPLE) its own numbers."""
    kind, entry, name = example.split("/", 2)
    authorship = Authorship(ruleset)
    own = authorship.own(kind).get(entry)
    if own and own.action != "patch":
        return f"Correct it in {short_path(own.place.file if own.place else ruleset.folder)}."
    written = ruleset.entries[kind][entry]["examples"][name].get("expect", Map())
    places = {problem.place for problem in problems}
    expected = [key for key in written if written.place_of(key) in places] or list(written)
    override = dump({"examples": {name: {"text": "…", "expect": dict.fromkeys(expected, "…")}}}, inline=True)[1:-1]
    file = own.place.file if own and own.place else authorship.file_for(kind, entry)
    whose = f" of {entry}" if own and not own.alone else ""
    return f"Under 'patch:'{whose} in {short_path(file)}, write {override}, or examples: {{{name}: {{remove: true}}}}."
