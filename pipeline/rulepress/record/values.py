"""A value is its formula, then the effects on it stage by stage. Each keeps the lines that led to it."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..formula import (
    NO_TEXT,
    Formula,
    FormulaError,
    Missed,
    Node,
    Number,
    Scope,
    as_items,
    as_number,
    condition_met,
    exact,
    found,
    identity,
    is_none,
    selector_of,
    settled,
    shown,
    tree,
    worked_out,
)
from ..memo import cached_property
from ..problems import RulepressError
from ..reading import Map
from ..ruleset import OPERATIONS, Effect, effects_of, target_parts
from ..schema import label_of
from ..words import say
from .entry import Entry, Holder
from .fields import Fields


class Source(str):
    """What a line comes from, in words. It knows the kind and id of its entry, if it has one."""

    entry: tuple[str, str] | None = None


_BASE = Source("Base")


class Line(NamedTuple):
    """One step toward a value. The first has the operation `start`; one that was `cancelled` changes nothing."""

    source: Source
    operation: str
    amount: Any
    total: Any
    note: str = ""

    @property
    def entry(self) -> tuple[str, str] | None:
        return self.source.entry


class Breakdown(NamedTuple):
    value: Any
    lines: tuple[Line, ...]

    @property
    def settled(self) -> "Breakdown":
        """As it leaves the formulas, with none for a look-up that missed."""
        if not any(type(each) in (Missed, tuple) for line in self.lines for each in (self.value, *line[2:4])):
            return self
        lines = (line._replace(amount=found(line.amount), total=found(line.total)) for line in self.lines)
        why = (
            [Line(Source("Left out"), "missed", None, None, self.value.reason)]
            if isinstance(self.value, Missed)
            else []
        )
        return Breakdown(found(self.value), (*lines, *why))


class Situational(NamedTuple):
    """An effect that the table judges. `target` is a value's id, or an entry's with `part` for which value."""

    target: str
    part: str | None
    operation: str
    amount: Any
    when: str
    source: Source
    switch: str  # the word that switches it on for a roll
    rolls: tuple[str, ...]

    @property
    def entry(self) -> tuple[str, str] | None:
        return self.source.entry

    @property
    def occasion(self) -> str:
        """`when`, less the rolls that it is for."""
        return self.when.removeprefix(for_rolls(self.rolls)).strip()


@dataclass(frozen=True, eq=False)
class Brought:
    """An effect, with whatever brings it."""

    effect: Effect
    source: Entry | None
    scope: Scope
    name: str
    ally: str = ""  # who brings it, if that is someone else

    @property
    def label(self) -> str:
        """What effects are put in order by, which has to be the same in every edition."""
        return f"{self.ally}: {identity(self.name)}" if self.ally else str(identity(self.name))

    @cached_property
    def switches(self) -> frozenset[str]:
        return self.effect.switches(self.source.id if self.source else None)

    @cached_property
    def named(self) -> Source:
        words = Source(f"{self.ally}: {self.name}" if self.ally else self.name)
        words.entry = (self.source.kind, self.source.id) if self.source else None
        return words

    def labels(self, amount: Any) -> set[str]:
        labels = {self.effect.id, *self.effect.labels}
        if self.source:
            labels |= {self.source.kind, self.source.id, *self.source.data.get("labels", ())}
        if self.effect.operation == "add":
            labels.add("penalty" if amount < 0 else "bonus")
        return labels


class _Live(NamedTuple):
    applied: Brought
    amount: Any
    cancelled_by: str = ""
    note: str = ""


def _brought_by(record: Holder) -> list[Brought]:
    """Every effect that a record brings, to herself or to her allies."""

    def gather() -> list[Brought]:
        ruleset, brought = record.ruleset, []
        for record_type in (each for each in ruleset.lineage(record.type) if each in ruleset.entries["record"]):
            for effect in effects_of(ruleset, "record", record_type):
                brought.append(Brought(effect, None, record.scope, effect.name or label_of(effect.id)))
        for entry in record.sources:
            for effect in effects_of(ruleset, entry.kind, entry.id):
                answers = entry.answers(effect.choice) if effect.choice else (None,)
                times = answers.count(effect.option) if effect.option else int(bool(answers))
                brought += [Brought(effect, entry, entry.scope, effect.name or entry.label)] * times
        return brought

    return record.once("effects", "effects", gather)


class ValueSolver:
    def __init__(self, record: Holder) -> None:
        self.record = record
        self.ruleset = record.ruleset
        self._by_kind: dict[tuple[str, str | None], list[tuple[Brought, Node, Formula]]] = {}

    def of_value(self, name: str) -> Breakdown:
        known: Breakdown | None = self.record.known(name)
        if known:
            return known

        def work() -> Breakdown:
            value, scope = self.ruleset.entries["value"][name], self.record.scope
            if not condition_met(value, scope):
                return Breakdown(None, ())
            return self._declared(value, scope, self._aimed_at(None, name))

        return self.record.once(name, name, work)

    def of_entry(self, entry: Entry, part: str) -> Breakdown:
        """One of an entry's values, or one of its fields."""
        declared = self.ruleset.values_of(entry.kind).get(part)
        key = (entry.kind, entry.id, part, None if declared else entry.holding)
        known: Breakdown | None = self.record.known(key)
        if known:
            return known

        def work() -> Breakdown:
            if declared is None:
                return self._apply(Fields.part_as_written(entry, part), "", self._aimed_at(entry, part))
            if entry.kind not in self.ruleset.belonging_to(self.record.type, "kind"):
                raise FormulaError(f"'{entry.id}.{part}' has no value here, where there is nobody to have it.")
            return self._declared(declared, entry.scope, self._aimed_at(entry, part))

        label = entry.id if part == entry.main_value else f"{entry.id}.{part}"
        return self.record.once(key, label, work)

    def _declared(self, value: Map, scope: Scope, aimed: list[tuple[Brought, Scope]]) -> Breakdown:
        formula = Formula.at(value, "formula")
        total, lines = self._apply(
            formula.result(scope, settled) if formula else None, formula.text if formula else "", aimed
        )
        if not is_none(total) and (ending := Formula.at(value, "finally")):
            last = ending.result(scope.inner({"it": total}), settled)
            if last != total:
                return Breakdown(last, (*lines, Line(Source("Finally"), "finally", last, last, value["finally"])))
        return Breakdown(total, lines)

    # Which effects there are

    def _adjustments(self) -> Iterator[Brought]:
        for written in self.record.data.get("adjustments", ()):
            for operation in written.keys() & {"add", "set"}:
                targets, amount = selector_of(written.get("target")), Formula.at(written, operation)
                effect = Effect("adjustment", targets, operation, amount, written.place, stage=written.get("stage", ""))
                yield Brought(effect, None, self.record.scope, f"GM: {written.get('reason', '')}")

    @cached_property
    def _by_part(self) -> dict[str | tuple[str] | None, list[tuple[Brought, Node, Formula]]]:
        """Effects by what their targets' wording alone tells: a record's value, a named part, or a main value."""
        reaching = [each for each in _brought_by(self.record) if each.effect.reach == "holder"]
        for ally in self.record.allies:
            shared = (each for each in _brought_by(ally) if each.effect.reach == "allies")
            reaching += [replace(each, ally=ally.label) for each in shared]
        values = self.ruleset.belonging_to(self.record.type, "value")
        index: dict[str | tuple[str] | None, list[tuple[Brought, Node, Formula]]] = defaultdict(list)
        for applied in (*reaching, *self._adjustments()):
            own = applied.source.data.get("choices", ()) if applied.source else ()
            for target in applied.effect.targets:
                for node, part in target_parts(target):
                    is_value = part is None and isinstance(node, tree.Name) and node.id in values and node.id not in own
                    if not is_value and part is None and self._is_anothers(node, own):
                        continue
                    index[(node.id,) if is_value and isinstance(node, tree.Name) else part].append(
                        (applied, node, target)
                    )
        return index

    @cached_property
    def roll_labels(self) -> frozenset[str]:
        """Those that some effect on her waits for."""
        return frozenset(label for each in self._by_part.values() for one, _, _ in each for label in one.effect.rolls)

    def _is_anothers(self, node: Node, choices: Container[str]) -> bool:
        """Whether it names a value that only another type of record has."""
        name = node.id if isinstance(node, tree.Name) else ""
        return name in self.ruleset.entries["value"] and name not in choices and not self.ruleset.valued_kind_of(name)

    def _selects(self, applied: Brought, node: Node, target: Formula) -> list[Entry]:
        def work() -> list[Entry]:
            return [each for each in target.result(applied.scope, as_items, node) if isinstance(each, Entry)]

        return self.record.once((applied, id(node)), target.text, work)

    def _aims(self, kind: str, part: str | None) -> list[tuple[Brought, Node, Formula]]:
        """The effects on a part that could reach some entry of a kind."""
        if (kind, part) not in self._by_kind:
            self._by_kind[kind, part] = [
                each for each in self._by_part.get(part, ()) if self._kind_of(each[1]) in (None, kind)
            ]
        return self._by_kind[kind, part]

    def _aimed_at(self, entry: Entry | None, part: str) -> list[tuple[Brought, Scope]]:
        if entry is None:
            return [(applied, applied.scope) for applied, _, _ in self._by_part.get((part,), ())]
        aims = self._aims(entry.kind, part) + (self._aims(entry.kind, None) if part == entry.main_value else [])
        return [
            (applied, applied.scope.inner({"target": entry}))
            for applied, node, target in aims
            for each in self.record.known((applied, id(node))) or self._selects(applied, node, target)
            if each.id == entry.id and each.stands_for(entry)
        ]

    def _kind_of(self, node: Node) -> str | None:
        """The kind that a selector plainly draws from. Knowing it lets `every a where b > 5` be asked about b."""
        while isinstance(node, tree.Where) or (isinstance(node, tree.Binary) and node.operator == "except"):
            node = node.items if isinstance(node, tree.Where) else node.left
        return self.ruleset.kind_called(node.kind) if isinstance(node, tree.Every) else None

    # What they do

    def is_on(self, applied: Brought) -> bool:
        effect, record = applied.effect, self.record
        if effect.when and not applied.switches & record.switches:
            return False
        return not effect.rolls or any(label in record.roll_labels for label in effect.rolls)

    def _live(self, aimed: list[tuple[Brought, Scope]], *, on: bool) -> list[_Live]:
        """The effects that are switched on (or those that are off) and whose conditions hold, cancelled and amended."""
        edits, plain = [], []
        for applied, scope in aimed:
            effect = applied.effect
            is_edit = effect.operation in ("cancel", "amend")
            wanted = self.is_on(applied) == (on or is_edit)
            if not wanted or (applied.source and not applied.source.is_active):
                continue
            if effect.condition.is_met(scope):
                if is_edit:
                    edits.append((applied, scope))
                elif (
                    amount := worked_out(effect.amount, scope, None if effect.operation == "set" else _number)
                ) is not None:
                    plain.append(_Live(applied, amount))
        edits.sort(key=lambda edit: (edit[0].effect.operation != "amend", edit[0].label, edit[0].effect.id))
        for editor, scope in edits:
            for index, each in enumerate(plain):
                if editor.effect.matches <= each.applied.labels(each.amount):
                    if editor.effect.operation == "cancel":
                        plain[index] = each._replace(cancelled_by=editor.named)
                    else:
                        amount = worked_out(editor.effect.amount, scope.inner({"amount": each.amount}), as_number)
                        plain[index] = each._replace(amount=amount, note=f"amended by {editor.named}")
        return plain

    def _apply(self, value: Any, formula: str, aimed: list[tuple[Brought, Scope]]) -> Breakdown:
        lines = [Line(_BASE, "start", value, value, formula)]
        if not aimed:
            return Breakdown(value, tuple(lines))
        stages = [*self.ruleset.stages, ""]

        def order(each: _Live) -> tuple[Any, ...]:
            effect = each.applied.effect
            size = each.amount if effect.operation == "set" and isinstance(each.amount, Number) else 0
            stage = 0 if effect.stage is None else stages.index(effect.stage)
            return (
                stage,
                list(OPERATIONS).index(effect.operation),
                size,
                each.applied.label,
                effect.id,
                str(identity(each.amount)),
            )

        for applied, amount, cancelled_by, note in sorted(self._live(aimed, on=True), key=order):
            operation, before = applied.effect.operation, value
            if cancelled_by:
                lines.append(Line(applied.named, "cancelled", amount, value, f"cancelled by {cancelled_by}"))
                continue
            try:
                if (combine := OPERATIONS[operation].combine) is None:
                    value = amount = settled(amount) if formula else amount
                elif not is_none(value) or operation == "add":
                    value = exact(combine(as_number(0 if value is None else value), amount))
            except FormulaError as error:
                raise RulepressError(error.at(applied.effect.place)) from None
            if value != before or operation == "set":
                lines.append(Line(applied.named, operation, amount, value, note))
        return Breakdown(value, tuple(lines))

    def situational(self) -> list[Situational]:
        aims: dict[tuple[str | None, str, str], tuple[Entry | None, str]] = {}
        for part, candidates in self._by_part.items():
            for applied, node, target in candidates:
                if self.is_on(applied):
                    continue
                if isinstance(part, tuple):
                    aims[None, part[0], ""] = (None, part[0])
                    continue
                for each in self._selects(applied, node, target):
                    is_apart = each.holding and each.holding.field and each.holding.field.overrides
                    own = each if is_apart else self.record.entry(each.kind, each.id)
                    if own.in_play and (named := part or own.main_value):
                        aims[own.kind, own.exported(), named] = (own, named)
        return [
            Situational(
                target=entry.exported() if entry else part,
                part=part if entry else None,
                operation=applied.effect.operation,
                amount=amount,
                when=occasion(applied.effect, applied.scope),
                source=applied.named,
                switch=_switch(applied),
                rolls=applied.effect.rolls,
            )
            for entry, part in aims.values()
            for applied, amount, cancelled_by, _ in self._live(self._aimed_at(entry, part), on=False)
            if not cancelled_by
        ]


def _number(value: Any) -> Any:
    """An amount of none, as from a choice left open, does nothing."""
    return None if value is None else as_number(value)


def _switch(applied: Brought) -> str:
    effect = applied.effect
    if not effect.when:
        return effect.rolls[0]
    return f"{applied.source.id}.{effect.id}" if applied.source else effect.id


def occasion(effect: Effect, scope: Scope) -> str:
    """When a situational effect applies, in words."""
    return f"{for_rolls(effect.rolls)} {(effect.when or NO_TEXT).filled(scope)}".strip()


def for_rolls(labels: tuple[str, ...]) -> str:
    return say("for {rolls}", rolls=f" {say('or')} ".join(map(shown, labels))) if labels else ""
