"""Make a legal record at random, led only by the `random` and `spend` rules of its schema."""

import random
from collections.abc import Iterator, Mapping
from typing import Any

from ..formula import Pool, Recipe, as_items, as_number, identity
from ..problems import Problems, RulepressError
from ..reading import FieldPath, Map, at_path, plain
from ..ruleset import Formula, Ruleset
from ..schema import Rules
from .choosing import choices_of, obstacles
from .entry import Entry, exported, worked_out
from .legality import judge_check
from .opening import make_record
from .record import Record
from .saving import with_value

_TRIES = 60
_TRIES_FOR_NO_WARNING = 12
_MOST_STEPS = 1_000


def creation_fields(ruleset: Ruleset, record_type: str = "character") -> list[tuple[FieldPath, Rules]]:
    """The fields that making a record fills in, in the order of the schema."""

    def inside(fields: Mapping[str, Rules], path: FieldPath) -> Iterator[tuple[FieldPath, Rules]]:
        for key, rules in fields.items():
            if rules.keys() & {"random", "spend", "suggestions"}:
                yield (*path, key), rules
            elif rules["type"] == "dict" and "schema" in rules and "like" not in rules:
                yield from inside(rules["schema"], (*path, key))

    return list(inside(ruleset.own_fields(record_type), ()))


def spending_keys(record: Record, rules: Rules) -> list[str]:
    """What the points of a `spend` field can go to."""
    if "schema" in rules:
        return list(rules["schema"])
    keys = rules.get("keysrules", {})
    return [entry.id for entry in record.every(keys["kind"])] if "kind" in keys else list(keys.get("allowed", ()))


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
        if not problems or (not problems.has_errors and attempt >= _TRIES_FOR_NO_WARNING):
            return record
    raise RulepressError(
        [
            *RulepressError(f"No legal {record_type} could be made. The last try went wrong like this.").problems,
            *record.problems,
        ]
    )


def drawn_value(record: Record, path: FieldPath, rules: Rules) -> Any:
    """What chance would put in one plain field, if its schema says."""
    if not rules.keys() & {"random", "suggestions"}:
        return None
    generator = _Generator(record, random.Random())
    generator.fill(path, rules)
    return plain(at_path(generator.record.data, path))


class _Generator:
    def __init__(self, start: Record, chance: random.Random) -> None:
        self.record = start
        self.fixed = plain(start.data)
        self.chance = chance

    def put(self, path: FieldPath, value: Any) -> None:
        self.record = make_record(self.record.ruleset, with_value(self.record.data, path, value))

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
        for path, rules in fields:
            if "spend" in rules:
                self.spend(path, rules)
            elif at_path(self.fixed, path) is None:
                self.fill(path, rules)
            self.answer()
        for path, rules in fields:  # what was picked since may have cost points, or paid some
            if "spend" in rules:
                self.spend(path, rules)
        return self.record

    def ask(self, rules: Rules, key: str) -> Any:
        def roll(count: int, sides: int, _: bool) -> Pool:
            return Pool(self.chance.randint(1, sides) for _ in range(count))

        scope = self.record.scope.rolling(roll)
        value = worked_out(Formula(rules[key], rules["written"].place_of(key)), scope)
        return scope.rolled(value) if isinstance(value, Recipe) and rules["type"] != "dice" else value

    def open_to_her(self, options: tuple[Any, ...], *, to_hold: bool) -> list[Any]:
        """Those that she could take, in a random order."""
        free = [
            each for each in options if not (to_hold and isinstance(each, Entry) and (each.held or obstacles(each)))
        ]
        return self.chance.sample(free, len(free))

    def fill(self, path: FieldPath, rules: Rules) -> None:
        drawn = self.ask(rules, "random") if "random" in rules else tuple(rules["suggestions"])
        each = rules["schema"] if rules["type"] == "list" else rules
        if "kind" not in each or isinstance(drawn, tuple | Entry):
            if values := as_items(exported(drawn) if isinstance(drawn, Pool) else drawn):
                self.put(path, exported(self.chance.choice(values)))
            return
        picked: list[Any] = []
        for _ in range(int(as_number(drawn)) if rules["type"] == "list" else 1):
            options = self.open_to_her(self.record.every(each["kind"]), to_hold=each["type"] == "holding")
            if fresh := [entry.id for entry in options if entry.id not in picked]:
                picked.append(fresh[0])
                self.put(path, picked if rules["type"] == "list" else fresh[0])

    def answer(self) -> None:
        passed = set()
        for _ in range(_MOST_STEPS):
            waiting = (each for each in choices_of(self.record) if each.path not in passed and each.is_asked)
            if (choice := next(waiting, None)) is None:
                return
            passed.add(choice.path)
            if choice.answers or (choice.optional and self.chance.random() < 0.5):
                continue
            options = self.open_to_her(choice.options, to_hold=bool(choice.written.get("grant")))
            picks = self.chance.choices(options, k=choice.pick) if choice.repeat and options else options[: choice.pick]
            self.put(choice.path, [identity(each) for each in picks])

    def errors(self) -> int:
        problems = Problems(self.record.draft.problems)
        for name, check in self.record.ruleset.belonging_to(self.record.type, "check").items():
            if check.get("severity") != "warning":
                judge_check(self.record, name, check, problems)
        return len(problems)

    def spend(self, path: FieldPath, rules: Rules) -> None:
        """Raise or lower one number at a time, toward no points left, and never into a new error."""
        keys = [key for key in spending_keys(self.record, rules) if at_path(self.fixed, (*path, key)) is None]
        for key in keys:
            each = rules.get("valuesrules") or rules["schema"][key]
            if at_path(self.record.data, (*path, key)) is None:
                self.put((*path, key), each.get("default", each.get("min", 0)))
        errors = self.errors()
        for _ in range(_MOST_STEPS):
            if not keys or not (left := as_number(self.ask(rules, "spend"))):
                return
            before, key = self.record, self.chance.choice(keys)
            self.put((*path, key), at_path(before.data, (*path, key)) + (1 if left > 0 else -1))
            if (now := self.errors()) > errors or at_path(self.record.data, (*path, key)) is None:
                self.record = before
                keys.remove(key)
            else:
                errors = now
