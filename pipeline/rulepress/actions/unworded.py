"""Print entries for anyone, to find the formulas that fail, and those that neither we nor their editor have worded."""

from contextlib import suppress
from typing import NamedTuple

from ..formula import filled, noting_unworded
from ..problems import Place, Problem, RulepressError
from ..record import (
    Entry,
    Record,
    describe,
    entry_reader,
    kind_statements,
    procedure_reader,
    procedure_statements,
    requirement_text,
    value_words,
)
from ..ruleset import GAME, Requirement, Ruleset, per_ruleset, plan_of
from .faults import faults_of

_MESSAGE = (
    "This formula is too involved to print in words, so readers are told only that there is a rule. "
    "Add a 'text' beside it that says what it means, or give its parts values of their own."
)
_TEXTS = ("summary", "text", "gm_text", "incomplete")


class Printing(NamedTuple):
    faults: list[Problem]
    unworded: list[Place | None]


@per_ruleset
def printing(ruleset: Ruleset, kind: str, name: str) -> Printing:
    with noting_unworded() as places:
        return Printing(faults_of(lambda: print_out(Record.subject_of(ruleset, kind, name).entry(kind, name))), places)


def print_out(entry: Entry) -> None:
    for key in _TEXTS:
        entry.text(key)
    if entry.kind in entry.record.ruleset.kinds:
        describe(entry)


def unworded_problems(ruleset: Ruleset, entries: dict[str, list[str]]) -> list[Problem]:
    """They are found by wording all that a rulebook or a refusal would."""
    with noting_unworded() as places:
        for kind, names in entries.items():
            for name in names:
                if kind in ruleset.kinds:
                    places += printing(ruleset, kind, name).unworded
                    continue
                with suppress(RulepressError):  # the trials report these
                    _word(ruleset, kind, name)
    return [Problem(_MESSAGE, place, "warning", code="unworded") for place in dict.fromkeys(places)]


def _word(ruleset: Ruleset, kind: str, name: str) -> None:
    written = ruleset.entries[kind][name]
    anyone = Record.subject_of(ruleset, kind, name)
    requirements: list[Requirement] = []
    reader, scope = anyone.reader, anyone.scope
    if kind == "kind":
        list(kind_statements(ruleset, name))
        requirements, reader = Requirement.all_in(written), entry_reader(ruleset, name, None, scope)
    elif kind == "procedure":
        list(procedure_statements(ruleset, name))
        plan = plan_of(ruleset, name)
        requirements, reader = list(plan.requires), procedure_reader(ruleset, plan, scope)
    elif kind == "value" and not (written.get("hidden") or written.get("working") or written.get("of") == GAME):
        value_words(written, reader)
    for each in requirements:
        if not each.text.text:
            requirement_text(each, scope, reader)
    for key in _TEXTS if kind != "schema" else ():
        filled(written, key, scope)
