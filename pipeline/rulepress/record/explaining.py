"""A value's breakdown, and a record's situational effects, in words."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from ..formula import Noun, Number, Reader, filled, placeholders, plain_words, shown, signed
from ..ids import to_dotted_id, to_number
from ..problems import RulepressError
from ..ruleset import OPERATIONS, Ruleset
from ..schema import label_of
from ..words import in_a_sentence, say
from .choosing import labeller
from .entry import Entry
from .naming import always
from .record import Record
from .values import Line, Situational, for_rolls


def step_words(operation: str, amount: object) -> str:
    """`+5`, `× 2`, `at least 5`."""
    if operation in ("add", "cancelled") and isinstance(amount, Number):
        return signed(amount) if operation == "add" else f"({signed(amount)})"
    return OPERATIONS[operation].step.format(shown(amount)) if operation in OPERATIONS else shown(amount)


def part_label(ruleset: Ruleset, kind: str, part: str) -> str | None:
    """The printed name of a value or a field that a kind's entries have."""
    if part in ruleset.values_of(kind):
        return label_of(part, ruleset.values_of(kind)[part])
    return field.label(part) if (field := ruleset.held_fields(kind).get(part)) else None


def value_name(record: Record, target: str, part: str | None = None) -> str:
    """`Sneak`, or `Sneak roll` for a value that is not its main one."""
    ruleset = record.ruleset
    kind = next((kind for kind, _ in ruleset.names.get(target, ())), None)
    if kind is None or (part is None and target in ruleset.entries["value"]):
        return labeller(ruleset)(target)
    declared = ruleset.values_of(kind)
    if part is None or part == next(iter(declared), None):
        return ruleset.name_of(kind, target)
    name = part_label(ruleset, kind, part) or label_of(part)
    return say("{owner} {part}", owner=ruleset.name_of(kind, target), part=in_a_sentence(name))


def declaration_of(ruleset: Ruleset, target: str, part: str | None) -> Mapping[str, Any]:
    """Where a record's value, or the named one of some entry's values, is declared."""
    if part is None:
        return ruleset.entries["value"].get(target, {})
    return next((ruleset.values_of(kind)[part] for kind in ruleset.kinds if part in ruleset.values_of(kind)), {})


def bonus_words(ruleset: Ruleset, declared: Mapping[str, Any], amount: str, target: str, rolls: tuple[str, ...]) -> str:
    """An amount added to a value, in the words of the value's `as_bonus`."""
    size = to_number(amount)
    names = {"amount": amount, "size": 0 if size is None else abs(size), "target": target}
    labels = f" {say('or')} ".join(map(shown, rolls)) or None
    words = filled(declared, "as_bonus", Record.blank(ruleset).scope.inner(names | {"rolls": labels}))
    names_rolls = any("rolls" in formula for formula, _ in placeholders(declared["as_bonus"]))
    return words if names_rolls else f"{words} {for_rolls(rolls)}".strip()


def situational_words(record: Record, effects: Iterable[Situational]) -> list[tuple[str, str]]:
    """Each effect once, over all its targets, with the word that switches it on."""
    alike: dict[Situational, list[str]] = {}
    for each in effects:
        alike.setdefault(each._replace(target="" if each.part else each.target), []).append(each.target)
    found = []
    for each, targets in alike.items():
        step, declared = step_words(each.operation, each.amount), declaration_of(record.ruleset, each.target, each.part)
        if each.operation == "add" and "as_bonus" in declared:
            names = shown([value_name(record, target) for target in targets])
            words = bonus_words(record.ruleset, declared, step, names, each.rolls)
            words = f"{words} {each.occasion}".strip()
        else:
            words = f"{step} {shown([value_name(record, target, each.part) for target in targets])} {each.when}"
        found.append((f"{words} ({each.source})", each.switch))
    return found


def explanation(record: Record, value: str) -> tuple[str, list[tuple[str, str, str, str]], list[str]]:
    """A value's name; its lines as source, step, running total and note; and what bears on it without being counted."""
    lines = record.explain(value).lines
    target, _, part = to_dotted_id(value).partition(".")
    entry, written = _explained(record, target, part)
    reader = entry.reader if entry else record.reader

    def row(line: Line, before: Line) -> tuple[str, str, str, str]:
        if line.operation not in ("start", "finally"):
            return line.source, step_words(line.operation, line.amount), shown(line.total), line.note
        if line.operation == "finally":
            words = plain_words(line.note, reader.knowing(it=Noun(shown(before.total), varies=always)))
        else:
            words = line.note and (plain_words(line.note, reader) or _own_words(written, reader))
        return line.source, "", shown(line.total), "" if words == shown(line.total) else words or ""

    beside = [
        words for words, _ in situational_words(record, (each for each in record.situational if each.target == target))
    ]
    beside += _other_values(record, entry, part or entry.main_value) if entry else ()
    return value_name(record, target, part or None), list(map(row, lines, (*lines[:1], *lines))), beside


def _explained(record: Record, target: str, part: str) -> tuple[Entry | None, Mapping[str, Any]]:
    """The entry that has the value, if it is not the record's own, and where the value is declared."""
    ruleset = record.ruleset
    meant = dict(ruleset.find_among(("value", *ruleset.kinds), target))
    own = None if part or ruleset.valued_kind_of(target) else meant.get("value")
    if own and own in ruleset.belonging_to(record.type, "value"):
        return None, ruleset.entries["value"][own]
    for kind in (*record.valued_kinds, *ruleset.kinds):
        if name := meant.get(kind):
            entry = record.entry(kind, name)
            return entry, ruleset.values_of(kind).get(part or entry.main_value or "", {})
    return None, {}


def _own_words(written: Mapping[str, Any], reader: Reader) -> str:
    assert reader.scope
    with suppress(RulepressError):
        text = filled(written, "summary", reader.scope) or filled(written, "text", reader.scope)
        return " ".join(text.split("\n\n")[0].split())
    return ""


def _other_values(record: Record, entry: Entry, explained: str | None) -> Iterator[str]:
    """Those of its other values that effects have changed, since a reader may be looking for one of them."""
    for part in record.ruleset.values_of(entry.kind):
        with suppress(RulepressError):
            value, lines = record.explain(f"{entry.id}.{part}")
            changes = [
                f"{step_words(each.operation, each.amount)} {each.source}"
                for each in lines
                if each.operation in OPERATIONS
            ]
            if changes and part != explained:
                name = value_name(record, entry.id, part)
                yield say("{name} is {number} ({changes})", name=name, number=shown(value), changes=", ".join(changes))
