"""Run the worked examples that stand beside the rules."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .formula import Formula, ForNobody, Pool, condition_met, exported, filled, settled, shown
from .ids import to_boolean, to_id, to_number
from .problems import Place, Problem, Problems, RulepressError, no_such
from .procedure import Roll, Story, roll_and_run
from .reading import Map, Seq, plain
from .record import Record, draft_of, procedure_reader
from .ruleset import GAME, Ruleset, having, plan_of


@dataclass(frozen=True)
class ExampleResult:
    """`id` is `KIND/ENTRY/EXAMPLE`. It passed if there are no problems."""

    id: str
    place: Place | None
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Example:
    ruleset: Ruleset  # with the example's own options
    kind: str
    entry: str
    id: str
    written: Map

    @property
    def procedure(self) -> str | None:
        named = self.written.get("procedure", self.entry if self.kind == "procedure" else None)
        return named and self.ruleset.require("procedure", named, self.written.place)

    def records(self) -> dict[str, Record]:
        """Its records by role. `character` takes the first role, and `party` holds them all."""
        written, ruleset = self.written, self.ruleset
        said = dict(written.get("roles", {}))
        if "character" in written.spots or not (self.procedure or "party" in written):
            roles = plan_of(ruleset, self.procedure).roles if self.procedure else {}
            first = next((name for name, role in roles.items() if role.record != "party"), "character")
            said = {first: written.get("character")} | said
        # An example shows one rule, so its characters need be legal only if it says what their problems are.
        sketch = "problems" not in written
        drafts = {
            role: replace(draft_of(ruleset, data or Map(written.place)), sketch=sketch) for role, data in said.items()
        }
        if "party" not in written:
            return {role: Record(ruleset, draft) for role, draft in drafts.items()}
        fields = written["party"].copy() if isinstance(written["party"], Map) else Map(written.place)
        listed = fields.get("characters")
        others = tuple(
            draft_of(ruleset, each or Map(written.place)) for each in (listed if isinstance(listed, Seq) else ())
        )
        fields.put("characters", None, written.place, written.place)
        own = tuple(draft for draft in drafts.values() if draft.type == "character")
        party = Record(ruleset, replace(draft_of(ruleset, fields), characters=own + others))
        return {role: Record(ruleset, draft, party) for role, draft in drafts.items()} | {"party": party}


@dataclass(frozen=True)
class Worked:
    """An example that has been run, for its story to read."""

    example: Example
    story: Story
    roll: Roll | None = None

    @property
    def how(self) -> Mapping[str, Map]:
        """The steps that its story follows."""
        example = self.example
        is_its_own = example.kind == "procedure" and example.procedure == example.entry
        return example.ruleset.entries["procedure"][example.entry].get("how", {}) if is_its_own else {}

    def story_problems(self) -> list[Problem]:
        """Only those of the ruleset's own files. A parent's story that a fork has outdated is just not told."""
        written, problems = self.example.written, Problems()
        if "story" not in written:
            return []
        texts = [Formula.at(written, "story"), Formula.at(written, "ending")]
        for text in filter(None, texts + [Formula.at(step, "story") for step in self.how.values()]):
            with problems.noting():
                self.story.told(text)
        for name, place in written.get("tally", Seq()).placed():
            with problems.noting():
                self.story.figure(Formula(name, place))
        return [each for each in problems if not self.example.ruleset.inherits(each.place)]


def examples_of(ruleset: Ruleset) -> Iterator[Example]:
    for kind, entries in ruleset.entries.items():
        for name in having(entries, "examples") if kind != "schema" else ():
            for key, written in entries[name]["examples"].items():
                yield Example(ruleset, kind, name, key, written)


def run_examples(ruleset: Ruleset) -> list[ExampleResult]:
    """Work out every example in a ruleset, and compare it with what it expects."""
    results = []
    for example in examples_of(ruleset):
        place = ruleset.entries[example.kind][example.entry]["examples"].key_place(example.id)
        problems = Problems()
        with problems.noting(place):
            if (done := _run(example, problems)) and not problems.errors:
                problems += done.story_problems()
        if example.kind == "procedure" and example.id == next(
            iter(ruleset.entries["procedure"][example.entry]["examples"])
        ):
            problems += _how_problems(ruleset, example.entry)  # told once, with its first example
        results.append(ExampleResult(f"{example.kind}/{example.entry}/{example.id}", place, tuple(problems)))
    return results


def worked(example: Example) -> Worked | None:
    """Its run, unless the rules make it untrue or impossible."""
    with (problems := Problems()).noting():
        result = _run(example, problems)
    return None if problems.errors else result


def story_problems(ruleset: Ruleset, trusted: Container[Path]) -> Iterator[Problem]:
    """What keeps a step or a story out of the book. An entry that only `trusted` folders wrote is left alone."""
    for name, authors in ruleset.authors["procedure"].items():
        if name in ruleset.entries["procedure"] and any(each not in trusted for each in authors):
            yield from _how_problems(ruleset, name)
    for example in examples_of(ruleset):
        authors = ruleset.authors[example.kind][example.entry]
        if "story" not in example.written or all(each in trusted for each in authors):
            continue
        if result := worked(example):
            yield from result.story_problems()
        elif not ruleset.inherits(place := example.written.place_of("story")):
            message = "This example does not hold, so the rulebook leaves its story out. 'rulepress test' says why."
            yield Problem(message, place, "warning")


def _how_problems(ruleset: Ruleset, procedure: str) -> list[Problem]:
    problems, game = Problems(), Record.blank(ruleset, GAME).scope
    anyone = ForNobody(game, lambda: procedure_reader(ruleset, plan_of(ruleset, procedure), game))
    for step in ruleset.entries["procedure"][procedure].get("how", {}).values():
        with problems.noting(step.place):
            if condition_met(step, game):
                filled(step, "text", anyone)
    return [each for each in problems if not ruleset.inherits(each.place)]


def with_own_options(example: Example) -> Example:
    return replace(example, ruleset=example.ruleset.with_options(example.written.get("options")))


def _run(example: Example, problems: Problems) -> Worked | None:
    example = with_own_options(example)
    written, records = example.written, example.records()
    switches = written.get("with", ())
    for record in records.values():
        Problems(problem for member in (record, *record.characters) for problem in member.draft.problems).raise_errors()
        if record.draft.sketch:
            Problems(record.problems).raise_errors()
    outcome = run = None
    if procedure := example.procedure:
        inputs, dice = written.get("inputs"), written.get("dice")
        outcome, run = roll_and_run(example.ruleset, procedure, inputs, records, dice, switches, seed=0)
        if undiced := [name for name, faces in outcome.dice.items() if faces and name not in written.get("dice", ())]:
            problems.error(
                f"This example leaves the dice '{undiced[0]}' to chance. Give their faces under 'dice'.", written.place
            )
            return None
        _compare_ids(written, "follow_ups", [each.id for each in outcome.follow_ups if not each.obstacle], problems)
    subject = next(iter(records.values()), None)
    if subject and "problems" in written:
        _compare_ids(written, "problems", [each.rule or each.message for each in subject.problems], problems)
    for key, wanted in written.get("expect", {}).items():
        place = written["expect"].place_of(key)
        with problems.noting(written["expect"].key_place(key)):
            found = _found(key, outcome, records, subject and subject.switched(switches))
            if not _same(found, wanted):
                problems.error(f"'{key}' should be {_said(wanted)}, but is {_said(found)}.", place)
    if outcome and run:
        return Worked(example, Story.of_roll(outcome, run), outcome)
    assert subject
    return Worked(example, Story(subject.switched(switches).scope.inner(records)))


def _found(key: str, outcome: Roll | None, records: dict[str, Record], subject: Record | None) -> Any:
    role, _, rest = key.partition(".")
    if outcome and outcome.after:
        if key in outcome.outputs:
            return outcome.outputs[key]
        if role not in records or not rest:
            raise RulepressError([no_such("output", key, outcome.outputs, owner=outcome.procedure)])
        if outcome.warnings:
            raise RulepressError(outcome.warnings[0])
        subject, key = outcome.after.records[records[role].draft.key], rest
    assert subject
    name = key.partition(".")[0]
    found = subject.ruleset.names.get(name)
    if found and name not in subject.ruleset.entries["value"] and not subject.entry(*found[0]).in_play:
        return None
    value = settled(subject.ask(key))
    return exported(value.total() if isinstance(value, Pool) else value)


def _same(found: Any, wanted: Any) -> bool:
    if isinstance(found, list):
        items = wanted if isinstance(wanted, list) else [] if wanted is None else [wanted]
        return len(found) == len(items) and all(map(_same, found, items))
    if isinstance(found, bool):
        return to_boolean(str(wanted)) is found
    if (number := to_number(str(wanted))) is not None:
        return number == to_number(str(found))
    return to_id(str(found)) == to_id(str(plain(wanted)))


def _said(value: Any) -> str:
    return shown(plain(value)) if not isinstance(value, str | dict) else str(plain(value))


def _compare_ids(written: Map, key: str, found: list[str], problems: Problems) -> None:
    if key in written and set(found) != set(written[key]):
        problems.error(
            f"The {shown(key)} should be {_said(sorted(written[key]))}, but are {_said(sorted(set(found)))}.",
            written.key_place(key),
        )
