"""The changes that a roll makes to records, as data."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from ..formula import (
    Formula,
    Missed,
    Number,
    Scope,
    Side,
    as_number,
    as_whole,
    exported,
    for_each,
    settled,
    shown,
    signed,
    tree,
    worked_out,
)
from ..ids import as_decimal, to_number
from ..problems import RulepressError
from ..reading import FieldPath
from ..record import Encounter, Entry, Fields, Record, branch_of, field_named
from ..ruleset import DRAWN, ChangeRule, Ruleset, die_of
from ..schema import HoldingField, ListField, label_of
from .decks import cards_out
from .goods import as_goods
from .running import Run

Operation = Literal["add", "remove", "raise", "set", "reset"]


@dataclass(frozen=True)
class Change:
    """`record` is the key of the record (its file), or None if nobody was in the role that `owner` then names."""

    record: str | None
    owner: str
    path: FieldPath
    operation: Operation
    value: Any
    label: str
    value_name: str = ""  # of an entry, whose id is the value, or of some things that are counted
    is_quiet: bool = False  # it only writes down what was so already, and is not told

    def __str__(self) -> str:
        number = to_number(str(self.value))
        value = self.value_name or (as_decimal(number) if isinstance(number, Fraction) else shown(self.value))
        if self.operation == "reset":
            return f"{self.owner}: {self.label} reset"
        if self.operation == "set":
            return f"{self.owner}: {self.label} now {value}"
        if self.operation == "raise":
            return f"{self.owner}: a level of {value}"
        if self.operation == "remove":
            return f"{self.owner}: {value} taken off {self.label}"
        if number is None:
            return f"{self.owner}: {value} added to {self.label}"
        return f"{self.owner}: {self.label} {signed(number)}"


def by_owner(changes: Iterable[object]) -> list[str]:
    """A line for each record, which says her name once, and `Wounds (head) +1, (torso) +2`."""
    lines: dict[str, list[str]] = {}
    last = ""
    for owner, _, words in (str(each).partition(": ") for each in changes):
        start, bracket, rest = words.partition(" (")
        is_more = bracket and last == f"{owner}: {start}"
        lines.setdefault(owner, []).append(f"({rest}" if is_more else words)
        last = f"{owner}: {start}"
    return [f"{owner}: {', '.join(own)}" if any(own) else owner for owner, own in lines.items()]


def changes_of(runs: Iterable[Run]) -> Iterator[Change]:
    for run in runs:
        for rule in (each for each in run.plan.changes if "shuffle" not in each.written):
            assert rule.target and rule.operation, "the checker has seen to that"
            for scope in filter(rule.condition.is_met, for_each(rule.for_each, run.scope)):
                if change := change_to(rule.target, scope, rule.operation, amount := _amount(rule, scope)):
                    yield from _counted(change, amount, rule, scope)


def _counted(change: Change, thing: Any, rule: ChangeRule, scope: Scope) -> Iterator[Change]:
    if rule.how_many is None:
        yield change
    elif not isinstance(thing, Entry):
        message = f"Only an entry can be counted into {change.label}, not '{shown(thing)}'."
        raise RulepressError(message, code="wrong_type")
    elif (count := rule.how_many.value(scope, as_whole)) > 0:
        given = {key: exported(each.value(scope)) for key, each in Formula.all_in(rule.written.get("with")).items()}
        name = thing.label if count == 1 else f"{count} × {thing.label}"
        yield replace(change, value=as_goods(thing, count) | given, value_name=name)


def _amount(rule: ChangeRule, scope: Scope) -> Any:
    """To add is a sum, which does not pass over a look-up that missed."""
    return worked_out(
        rule.amount,
        scope,
        lambda value: as_number(value) if rule.operation == "add" and isinstance(value, Missed) else value,
    )


def change_to(target: Formula, scope: Scope, operation: Operation | Literal["keep"], value: Any) -> Change | None:
    """The change to the field that a formula names, unless it would change nothing."""
    named = field_named(target, scope)
    if value is None or (operation != "set" and not value):
        return None
    if operation == "keep":
        if named is None or named[1] in named[0].data:
            return None
        return replace(_change(*named, "set", named[0].field(named[1])), is_quiet=True)
    if named is None:
        owner, *_, name = _words_in(branch_of(target, scope)) * 2
        return Change(None, label_of(owner), (), operation, exported(value), label_of(name).lower())
    fields, name = named
    change = _change(fields, name, operation, value)
    if operation == "reset":
        return change if name in fields.data else None
    return None if operation == "set" and exported(fields.field(name)) == change.value else change


def _words_in(node: tree.Node) -> list[str]:
    """The names on the way to a field, up to any key that is worked out."""
    if isinstance(node, tree.Index):
        return _words_in(node.owner)
    if isinstance(node, tree.Member):
        return [*_words_in(node.owner), node.id]
    return [getattr(node, "id", "")]


def _change(fields: Fields, name: str, operation: Operation, value: Any) -> Change:
    field = fields.schema.inside(name)
    value_name = value.label if isinstance(value, Entry) and not field.is_number else ""
    if isinstance(value, Entry) and operation == "raise":
        value_name += f" (to level {next_level(fields, value.kind, value.id)})"
    if isinstance(value, Entry) and isinstance(field, ListField):
        value = value.label if value.is_written_out else value.id
    value = exported(settled(value) if field.is_number else value)
    return Change(
        fields.record.draft.key,
        fields.record.label,
        (*(fields.path or ()), name),
        operation,
        value,
        label_in(fields, name),
        value_name,
    )


def next_level(fields: Fields, kind: str, entry: str) -> int:
    return 1 + sum(each.level for each in fields.record.holdings_of(kind, entry) if not each.is_a_thing_apart)


def label_in(fields: Fields, name: str) -> str:
    if fields.is_keyed:
        return f"{fields.schema.label(fields.key)} ({shown(name)})"
    label = fields.schema.inside(name).label(name)
    return f"{label} ({fields.key})" if isinstance(fields.schema, HoldingField) else label


def in_the_encounter(encounter: Encounter, path: FieldPath, value: Any, label: str, words: str = "") -> Change:
    """A change to how it stands. None takes that part away."""
    operation: Literal["reset", "set"] = "reset" if value is None else "set"
    return Change(encounter.key, encounter.name, ("state", *path), operation, value, label, words)


def initiative_change(record: Record, number: Number) -> Change:
    assert record.encounter
    path = ("initiative", record.encounter.handles[record.draft.key])
    return replace(in_the_encounter(record.encounter, path, exported(number), "initiative"), owner=record.label)


def deck_changes(
    ruleset: Ruleset, keeper: Record | None, drawn: Mapping[str, list[Side]], shuffled: Iterable[str]
) -> Iterator[Change]:
    """A shuffle comes after the draws, and puts every card back."""
    gathered = set(shuffled)
    for deck in dict.fromkeys((*drawn, *sorted(gathered))) if keeper else ():
        assert keeper
        key, path, name = keeper.draft.key, (DRAWN, deck), ruleset.name_of("table", deck)
        if deck in gathered:
            yield Change(key, keeper.label, path, "reset", True, name)
        else:
            out = [*cards_out(keeper).get(deck, ()), *map(str, drawn[deck])]
            yield Change(key, keeper.label, path, "set", out, name, f"{die_of(ruleset, deck).sides - len(out)} cards")
