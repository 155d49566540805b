"""The records that take part in a roll, and the changes that it makes to them in memory."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile
from pathlib import Path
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
    found,
    settled,
    shown,
    signed,
    tree,
    worked_out,
)
from ..ids import to_number
from ..memo import cached_property
from ..problems import Problems, RulepressError
from ..reading import DELETE, FieldPath, at_path, plain
from ..record import Draft, Encounter, Entry, Fields, Record, branch_of, field_named, redrafted
from ..ruleset import DRAWN, ChangeRule, Plan, Ruleset, die_of, lots_in
from ..schema import Field, HoldingField, ListField, format_of, label_of
from .decks import cards_out
from .goods import as_goods, with_goods, without_goods
from .inputs import as_decimal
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
    if isinstance(value, Entry) and isinstance(field, ListField):
        value = value.label if value.is_written_out else value.id
    value = exported(settled(value) if field.is_number else value)
    return Change(
        fields.record.draft.key,
        fields.record.label,
        (*(fields.path or ()), name),
        operation,
        value,
        _label(fields, name),
        value_name,
    )


def _label(fields: Fields, name: str) -> str:
    if fields.is_keyed:
        return f"{fields.schema.label(fields.key)} ({shown(name)})"
    label = fields.schema.inside(name).label(name)
    return f"{label} ({fields.key})" if isinstance(fields.schema, HoldingField) else label


@dataclass(frozen=True)
class Participants:
    """The records of one roll, by key. A change gives new ones, among whom the party sees it too."""

    ruleset: Ruleset
    drafts: Mapping[str, Draft]
    party_key: str | None = None
    known: tuple[Record, ...] = dataclasses.field(default=(), compare=False, repr=False)  # with values worked out

    @cached_property
    def records(self) -> dict[str, Record]:
        party = None
        if self.party_key:
            draft = self.drafts[self.party_key]
            characters, opponents = (
                tuple(self.drafts[each.key] for each in side) for side in (draft.characters, draft.opponents)
            )
            if (characters, opponents) != (draft.characters, draft.opponents):
                draft = replace(draft, characters=characters, opponents=opponents)
            party = self._record(draft, None)
        members = {each.draft.key: each for each in ((party, *party.characters, *party.opponents) if party else ())}
        return {key: members.get(key) or self._record(draft, party) for key, draft in self.drafts.items()}

    def _record(self, draft: Draft, party: Record | None) -> Record:
        for each in self.known:
            if each.draft is draft and each.party is party and each.is_plain and each.ruleset.is_like(self.ruleset):
                return each
        return Record(self.ruleset, draft, party)

    @property
    def party(self) -> Record | None:
        return self.records[self.party_key] if self.party_key else None

    @property
    def encounter(self) -> Encounter | None:
        return self.drafts[self.party_key].encounter if self.party_key else None

    @property
    def table_key(self) -> str | None:
        """The file that opens them all together."""
        return self.encounter.key if self.encounter else self.party_key

    @property
    def files(self) -> list[Path]:
        saved = (each.file for each in (*self.drafts.values(), self.encounter) if each)
        return list(dict.fromkeys(filter(None, saved)))

    def party_roles(self, plan: Plan) -> dict[str, str]:
        """The party takes each role of its type by itself."""
        return {name: self.party_key for name, role in plan.roles.items() if role.record == "party" and self.party_key}

    def after(self, changes: Iterable[Change]) -> "Participants":
        """Raises if a change spends what is not there, or leaves a field that its schema does not allow."""
        participants = self
        for change in changes:
            if participants.party_key and (encounter := participants.encounter) and change.record == encounter.key:
                changed = encounter.changed(change.path, DELETE if change.operation == "reset" else change.value)
                party = replace(participants.drafts[participants.party_key], encounter=changed)
                participants = replace(participants, drafts={**participants.drafts, party.key: party})
            elif change.record is not None:
                if change.record not in participants.records:
                    raise RulepressError(f"{change.owner} is no longer at this table.")
                record = participants.records[change.record]
                _refuse_misfit(record, change, value := new_value(record, change))
                checked = redrafted(self.ruleset, record.draft, _owned(record, change.path) | {change.path: value})
                if faults := [each.message for each in checked.slips if each.is_error]:
                    raise RulepressError(f"{change}, which cannot be: {faults[0]}", code="out_of_bounds")
                participants = replace(
                    participants,
                    drafts={**participants.drafts, change.record: replace(record.draft, data=checked.data)},
                    known=tuple(participants.records.values()),
                )
        return participants


def _refuse_misfit(record: Record, change: Change, value: Any) -> None:
    """The schema would refuse it too, but in the words of someone who types the file."""
    field = record.ruleset.record_schema(record.type).at(change.path)
    if not field.is_number or (number := to_number(str(value))) is None:
        return
    if field.type == "integer" and not isinstance(number, int):
        rule = "has to be a whole number"
    elif field.min is not None and number < field.min:
        rule = f"has to be at least {as_decimal(field.min)}"
    elif field.max is not None and number > field.max:
        rule = f"can be at most {as_decimal(field.max)}"
    else:
        return
    raise RulepressError(f"{change.owner}: {change.label} {rule}, not {as_decimal(number)}.", code="out_of_bounds")


def _owned(record: Record, path: FieldPath) -> dict[FieldPath, Any]:
    """To change one item of a list that she has from her basis, she takes the list as her own."""
    outer = tuple(takewhile(lambda step: isinstance(step, str), path))
    if outer == path or at_path(record.data, outer) is not None:
        return {}
    return {outer: plain(at_path(record.whole, outer))}


def _current(record: Record, change: Change) -> Any:
    current: Any = record.fields
    for end, step in enumerate(change.path, 1):
        if isinstance(current, Entry):
            current = Fields.of_holding(current)
            # Its list may have been edited since the roll.
            current = current if end < len(change.path) or _label(current, str(step)) == change.label else None
        if isinstance(current, Fields):
            current = found(current.member(str(step)))
        elif isinstance(step, int) and isinstance(current, tuple) and step < len(current):
            held = (each for each in current if isinstance(each, Entry) and each.holding)
            current = next(
                (each for each in held if each.holding and change.path[:end] in each.holding.paths), current[step]
            )
        else:
            raise RulepressError(f"{change.owner} no longer has the {change.label} that this roll changes.")
    return current


def _as_item(record: Record, word: Any, field: Field) -> Any:
    """Where she may write one of her own, a word is an entry if it is an id, or names one in a file that says so."""
    if not isinstance(field, HoldingField) or not field.overrides or not isinstance(word, str):
        return word
    name = record.ruleset.find(field.kind or "", word)
    is_entry = name == word or (name and not field.takes_own_words(format_of(record.data)))
    return {"id": name} if is_entry else {"name": word}


def _is_called(item: Any, word: Any) -> bool:
    return bool((item.get("id", item.get("name")) if isinstance(item, dict) else item) == word)


def _raised(items: list[Any], entry: str) -> list[Any]:
    for at, item in enumerate(items):
        if isinstance(item, dict) and item.get("id") == entry:
            return [*items[:at], item | {"level": item.get("level", 1) + 1}, *items[at + 1 :]]
    return [*items, {"id": entry}]


def new_value(record: Record, change: Change) -> Any:
    current = None if change.path[0] == DRAWN else _current(record, change)
    field = record.ruleset.record_schema(record.type).at(change.path)
    if change.operation in ("set", "reset"):
        return DELETE if change.operation == "reset" else change.value
    if isinstance(field, ListField):
        items = plain(at_path(record.whole, change.path) or ())
        if isinstance(change.value, dict) and isinstance(field.item, HoldingField):
            if change.operation == "add":
                return with_goods(items, change.value, field.item)
            if (left := without_goods(items, change.value, field.item)) is None:
                raise RulepressError(f"{change.owner} does not have {change.value_name}.", code="out_of_bounds")
            return left
        if change.operation == "raise":
            return _raised(items, change.value)
        if change.operation == "remove":
            return [item for item in items if not _is_called(item, change.value)]
        return [*items, _as_item(record, change.value, field.item)]
    if change.operation != "add":
        done = "taken off" if change.operation == "remove" else "raised in"
        raise RulepressError(f"{change.label} is no list, so nothing can be {done} it.", code="wrong_type")
    if (amount := to_number(str(change.value))) is None:
        raise RulepressError(f"Only a number can be added to {change.label}, not '{change.value}'.", code="wrong_type")
    total = as_number(current or 0) + amount
    if amount < 0 and field.min is not None and total < field.min:
        raise RulepressError(
            f"{change.owner} cannot spend {shown(-amount)} from {change.label}: there is only {shown(current or 0)}.",
            code="out_of_bounds",
        )
    return exported(total.numerator if total.denominator == 1 else total)


def seat(ruleset: Ruleset, records: Iterable[Record]) -> Participants:
    """Bring records together under the ruleset that extends all the others, with their party and its options."""
    records = list(records)
    parties = {
        each.draft.key: each for record in records if (each := record if record.type == "party" else record.party)
    }
    if len(parties) > 1:
        raise RulepressError("These records are in different parties.")
    party = next(iter(parties.values()), None)
    everyone = [*((party, *party.characters, *party.opponents) if party else ()), *records]
    rulesets = [*(each.ruleset for each in everyone), ruleset]
    common = max(rulesets, key=lambda each: len(each.layers))
    for record in everyone:
        if not common.includes(record.ruleset.folder) or not common.includes(ruleset.folder):
            raise RulepressError(f"{record.label} is for {record.ruleset.id}, which does not go with {ruleset.id}.")
    options = {name: each.options[name] for each in rulesets for name in each.switched}
    common = common.with_options({name: value for name, value in options.items() if common.options.get(name) != value})
    problems = Problems(party.draft.problems if party else ())
    drafts = {}
    for record in everyone:
        drafts[record.draft.key] = (
            record.draft if record.ruleset.folder == common.folder else record.draft.under(common)
        )
    participants = Participants(common, drafts, party.draft.key if party else None, tuple(everyone))
    for record in records:
        if record.type != "party":
            problems += (record if record.ruleset is common else participants.records[record.draft.key]).breaches
    problems.raise_errors()
    return participants


def participants_of(table: Record) -> Participants:
    """A party with all its members, or one record alone."""
    drafts = {each.key: each for each in table.draft.everyone}
    return Participants(table.ruleset, drafts, table.draft.key if table.type == "party" else None, (table,))


def in_the_encounter(encounter: Encounter, path: FieldPath, value: Any, label: str, words: str = "") -> Change:
    """A change to how it stands. None takes that part away."""
    operation: Literal["reset", "set"] = "reset" if value is None else "set"
    return Change(encounter.key, encounter.name, ("state", *path), operation, value, label, words)


def initiative_change(record: Record, number: Number) -> Change:
    assert record.encounter
    path = ("initiative", record.encounter.handles[record.draft.key])
    return replace(in_the_encounter(record.encounter, path, exported(number), "initiative"), owner=record.label)


def as_far_as_possible(participants: Participants, changes: Iterable[Change]) -> tuple[Participants, tuple[str, ...]]:
    """A roll that cannot be paid for can still be made. It is applying it that is refused."""
    try:
        return participants.after(changes), ()
    except RulepressError as error:
        return participants, tuple(problem.message for problem in error.problems)


def keeper_of(participants: Participants) -> Record | None:
    if "deck" not in lots_in(participants.ruleset).values():
        return None
    return participants.party or next(iter(participants.records.values()), None)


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
