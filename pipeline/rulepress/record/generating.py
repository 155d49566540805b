"""Make a legal record at random, led only by the `random` and `spend` rules of its schema."""

import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import filterfalse, islice
from typing import Any

from ..formula import (
    Die,
    Formula,
    Pool,
    Scope,
    as_items,
    as_number,
    exported,
    identity,
    parse,
    selected,
    selector_of,
    tree,
    walk,
    worked_out,
)
from ..problems import Place, Problem, Problems, RulepressError
from ..reading import FieldPath, Map, at_path, plain
from ..ruleset import Requirement, Ruleset
from ..schema import Field, GroupField, ListField
from .choosing import choices_of, obstacles, unmet_by
from .entry import Entry
from .holdings import Holding
from .legality import judge_check
from .opening import make_record
from .record import Record
from .saving import redrafted

_TRIES = 60
_TRIES_FOR_NO_WARNING = 12
_MOST_STEPS = 1_000
_LONG_LIST = 150


def creation_fields(ruleset: Ruleset, record_type: str = "character") -> list[tuple[FieldPath, Field]]:
    """The fields that making a record fills in, in the order of the schema."""

    def inside(group: GroupField, path: FieldPath) -> Iterator[tuple[FieldPath, Field]]:
        for key, field in group.fields.items():
            if field.random or field.spend or field.suggestions:
                yield (*path, key), field
            elif type(field) is GroupField and not field.like:
                yield from inside(field, (*path, key))

    return list(inside(ruleset.own_schema(record_type), ()))


def is_ruled_out(record: Record, path: FieldPath) -> bool:
    """Whether she has a field that cannot stand beside this one."""
    group = record.ruleset.record_schema(record.type).at(path[:-1])
    rivals = group.rivals(str(path[-1])) if isinstance(group, GroupField) else ()
    return any(at_path(record.data, (*path[:-1], key)) is not None for key in rivals)


def spending_keys(record: Record, field: Field) -> list[str]:
    """What the points of a `spend` field can go to."""
    if isinstance(field, GroupField):
        return list(field.fields)
    keys = field.key
    return [entry.id for entry in record.every(keys.kind)] if keys.kind else list(keys.allowed or ())


def changed(record: Record, path: FieldPath, value: Any) -> Record:
    return Record(record.ruleset, redrafted(record.ruleset, record.draft, {path: value}), record.party)


def taking(record: Record, path: FieldPath, entry: Entry) -> Record:
    """Her, with an entry in one of her fields or among her answers: added to a list, or in place of what is there."""
    field = record.ruleset.record_schema(record.type).at(path)
    name = (
        entry.id if field.each.kind or (field.each is not field and "choices" in path) else f"{entry.kind}.{entry.id}"
    )
    item = {"id": name} if field.each.overrides else name
    if not isinstance(field, ListField):
        return changed(record, path, item)
    return changed(record, path, [*plain(at_path(record.data, path) or ()), item])


def obstacles_at(record: Record, path: FieldPath, entry: Entry) -> list[str]:
    """Why she cannot take an entry there. Its requirements are judged as they will be, with it taken."""
    if not entry.held:
        origin = record.ruleset.record_schema(record.type).at(path).each.origin
        entry = Entry(record, entry.kind, entry.id, Holding(entry.kind, entry.id, origin))
        # What its kind asks of all its entries rules out most of a long list, at little cost.
        common = Requirement.all_in(record.ruleset.rules_for_all(entry.kind, entry.id))
        if not record.is_exempt and (reason := next(unmet_by(entry.label, common, entry), None)):
            return [reason]
        if _bears_on_its_requirements(entry):
            entry = taking(record, path, entry).entry(entry.kind, entry.id)
    return list(obstacles(entry))


def _bears_on_its_requirements(entry: Entry) -> bool:
    """Whether taking it could change what they come to. In a long list, most ask only for scores and other entries."""
    ruleset, fields = entry.record.ruleset, entry.record.ruleset.own_fields(entry.record.type)
    nodes = [node for each in Requirement.all_in(entry.data) for node in walk(parse(each.that.text))]
    names = {node.id for node in nodes if isinstance(node, tree.Name)}
    is_plain = not entry.data.keys() & {"bonuses", "effects", "grants", "choices"} and entry.id not in names
    asks_little = all(name in ruleset.names and name not in fields for name in names - {"holder"})
    return bool(nodes) and not (is_plain and asks_little and not any(isinstance(node, tree.Every) for node in nodes))


def random_record(
    ruleset: Ruleset, fixed: Mapping[str, Any] | None = None, *, record_type: str = "character", seed: int | None = None
) -> Record:
    """A legal record. `fixed` gives the fields that are not left to chance."""
    start = make_record(ruleset, {**(fixed or {}), "record": record_type})
    Problems(start.draft.slips).raise_errors()
    chance = random.Random(seed)
    record = start
    for attempt in range(_TRIES):
        record = _Generator(start, chance).generate()
        problems = Problems(record.problems)
        if not problems or (not problems.errors and attempt >= _TRIES_FOR_NO_WARNING):
            return record
    failure = Problem(f"No legal {record_type} could be made. The last try went wrong like this.", code="no_answer")
    raise RulepressError([failure, *(_placed(each, start) for each in record.problems)])


def _placed(problem: Problem, start: Record) -> Problem:
    """What chance has made is in no file, so the place is that of the rule that made it, or that it breaks."""
    if problem.place:
        return problem
    ruleset, own = start.ruleset, start.ruleset.own_schema(start.type)
    made = (field for path, field in creation_fields(ruleset, start.type) if problem.about in path)
    if field := next(made, own.fields.get(problem.about or "")):
        return replace(problem, place=_place_of_rule(field))
    places = (each[problem.rule].place for each in ruleset.entries.values() if problem.rule and problem.rule in each)
    schema = ruleset.entries["schema"].get(start.type, Map())
    return replace(problem, place=next(places, schema.place))


def attempt_at(start: Record, seed: int) -> Record:
    """One try at a random record, legal or not."""
    return _Generator(start, random.Random(seed)).generate()


def answered(record: Record, seed: int = 0) -> Record:
    """With her open choices left to chance. No entry sees another's answers, so that many are done at once."""
    generator = _Generator(record, random.Random(seed))
    generator.answer(at_once=True)
    return generator.record


def drawn_value(record: Record, path: FieldPath, field: Field) -> Any:
    """What chance would put in one plain field, if its schema says."""
    if not (field.random or field.suggestions):
        return None
    generator = _Generator(record, random.Random())
    generator.fill(path, field)
    return plain(at_path(generator.record.data, path))


def _place_of_rule(field: Field) -> Place | None:
    return rule.place if (rule := field.spend or field.random) else field.written.place


@contextmanager
def _by_the_rule_of(field: Field) -> Iterator[None]:
    try:
        yield
    except RulepressError as error:
        raise RulepressError(error.at(_place_of_rule(field))) from None


class _Generator:
    def __init__(self, start: Record, chance: random.Random) -> None:
        self.record = start
        self.fixed = start.whole
        self.chance = chance
        self.declined: set[tuple[str, FieldPath]] = set()  # optional choices, which get one chance each

    def put(self, path: FieldPath, value: Any) -> None:
        self.record = changed(self.record, path, value)

    def generate(self) -> Record:
        ruleset, record_type = self.record.ruleset, self.record.type
        names = [
            name
            for each in ruleset.lineage(record_type)
            for name in ruleset.entries["record"].get(each, Map()).get("names", ())
        ]
        if names and "name" not in self.fixed:
            self.put(("name",), self.chance.choice(names))
        fields = creation_fields(ruleset, record_type)
        # What is picked from a selection waits until her numbers are settled.
        for waits in (False, True):
            for path, field in fields:
                if (field.random_from is not None) != waits or self.passes_over(path, dict(fields)):
                    continue
                if field.spend:
                    self.spend(path, field)
                elif at_path(self.fixed, path) is None:
                    self.fill(path, field)
                self.answer()
            for path, field in fields:  # what was picked since may have cost points, or paid some
                if field.spend and not is_ruled_out(self.record, path):
                    self.spend(path, field)
        return self.record

    def passes_over(self, path: FieldPath, fields: Mapping[FieldPath, Field]) -> bool:
        """Of fields that exclude each other, each is as likely as the next to be the one."""
        if is_ruled_out(self.record, path):
            return True
        group = self.record.ruleset.record_schema(self.record.type).at(path[:-1])
        rivals = group.rivals(str(path[-1])) if isinstance(group, GroupField) else ()
        later = [
            each
            for each in list(fields)[list(fields).index(path) + 1 :]
            if each[:-1] == path[:-1] and each[-1] in rivals
        ]
        return bool(later) and at_path(self.fixed, path) is None and self.chance.randint(0, len(later)) > 0

    def ask(self, formula: Formula | None, field: Field, scope: Scope | None = None) -> Any:
        def roll(count: int, die: Die) -> Pool:
            return Pool(die.throw(count, lambda throws, faces: [self.chance.choice(faces) for _ in range(throws)]))

        scope = (scope or self.record.scope).rolling(roll)
        value = worked_out(formula, scope)
        return scope.rolled(value) if field.type != "dice" else value

    def open_to_her(self, options: tuple[Any, ...], path: FieldPath, *, to_hold: bool) -> Iterator[Any]:
        """Those that she could take, in a random order."""

        def is_barred(option: Any) -> bool:
            return (
                to_hold and isinstance(option, Entry) and bool(option.held or obstacles_at(self.record, path, option))
            )

        if len(options) > _LONG_LIST:  # shuffled first, so that only the first few need judging
            return filterfalse(is_barred, self.chance.sample(options, len(options)))
        free = list(filterfalse(is_barred, options))
        return iter(self.chance.sample(free, len(free)))

    def fill(self, path: FieldPath, field: Field) -> None:
        with _by_the_rule_of(field):
            self._fill(path, field)

    def _fill(self, path: FieldPath, field: Field) -> None:
        drawn = self.ask(field.random, field) if field.random else tuple(field.suggestions)
        each = field.each
        if not each.kind or isinstance(drawn, tuple | Entry):
            if values := as_items(exported(drawn) if isinstance(drawn, Pool) else drawn):
                value = exported(self.chance.choice(values))
                self.put(path, {"id": value} if each.overrides else value)
            return
        for _ in range(int(as_number(drawn)) if field.type == "list" else 1):
            listed = (at_path(self.record.data, path) or ()) if field.type == "list" else ()
            picked = [item["id"] if isinstance(item, dict) else item for item in listed]
            among = self.record.every(each.kind)
            if field.random_from is not None:
                among = tuple(self.record.entry(each.kind, name) for name in self.named_by(field, each.kind))
            options = self.open_to_her(among, path, to_hold=each.type == "holding")
            if fresh := next((entry for entry in options if entry.id not in picked), None):
                self.record = taking(self.record, path, fresh)
                self.fill_holding((*path, len(picked)) if field.type == "list" else path, each)

    def named_by(self, field: Field, kind: str) -> list[str]:
        found = selected(selector_of(field.random_from), self.record.scope)
        return list(dict.fromkeys(each.id for each in found if isinstance(each, Entry) and each.kind == kind))

    def fill_holding(self, path: FieldPath, field: Field) -> None:
        """The fields of its own that have a `random`, such as a count."""
        for key, inner in field.named.items():
            if inner.random:
                held = next(
                    each for each in self.record.held(field.kind) if each.holding and path in each.holding.paths
                )
                self.put((*path, key), exported(self.ask(inner.random, inner, held.scope)))

    def answer(self, *, at_once: bool = False) -> None:
        passed: set[FieldPath] = set()
        for _ in range(_MOST_STEPS):
            if not (answers := dict(islice(self.next_answers(passed), None if at_once else 1))):
                return
            ruleset, draft = self.record.ruleset, self.record.draft
            self.record = Record(ruleset, redrafted(ruleset, draft, answers), self.record.party)

    def next_answers(self, passed: set[FieldPath]) -> Iterator[tuple[FieldPath, list[Any]]]:
        """To the first open choice of each entry, since its later ones may rest on that."""
        busy: set[Entry] = set()
        for choice in choices_of(self.record):
            if choice.entry in busy or choice.path in passed or not choice.is_asked:
                continue
            passed.add(choice.path)
            if choice.answers or (key := (choice.entry.id, choice.path)) in self.declined:
                continue
            if choice.optional and self.chance.random() < 0.5:
                self.declined.add(key)
                continue
            open_ones = self.open_to_her(choice.options, choice.path, to_hold=choice.grants)
            options = list(islice(open_ones, None if choice.repeat else choice.pick))
            picks = self.chance.choices(options, k=choice.pick) if choice.repeat and options else options
            busy.add(choice.entry)
            yield choice.path, [identity(each) for each in picks]

    def errors(self) -> int:
        problems = Problems(self.record.draft.problems)
        for name, check in self.record.ruleset.belonging_to(self.record.type, "check").items():
            if check.get("severity") != "warning":
                judge_check(self.record, name, check, problems)
        return len(problems)

    def spend(self, path: FieldPath, field: Field) -> None:
        with _by_the_rule_of(field):
            self._spend(path, field)

    def _spend(self, path: FieldPath, field: Field) -> None:
        """Raise or lower one number at a time, toward no points left, and never into a new error."""
        keys = [key for key in spending_keys(self.record, field) if at_path(self.fixed, (*path, key)) is None]
        for key in keys:
            each = field.inside(key)
            if at_path(self.record.data, (*path, key)) is None:
                self.put((*path, key), (each.min or 0) if each.default is None else each.default)
        errors = self.errors()
        for _ in range(_MOST_STEPS):
            if not keys or not (left := as_number(self.ask(field.spend, field))):
                return
            before, key = self.record, self.chance.choice(keys)
            self.put((*path, key), at_path(before.data, (*path, key)) + (1 if left > 0 else -1))
            if (now := self.errors()) > errors or at_path(self.record.data, (*path, key)) is None:
                self.record = before
                keys.remove(key)
            else:
                errors = now
