"""A value's reckoning, and a record's situational effects, in words."""

from collections.abc import Iterable

from ..formula import Number, in_words, shown, signed
from ..reading import to_dotted_id
from ..schema import label_of
from .choosing import labeller
from .reckoning import Line, Situational
from .record import Record

_STEPS = {"multiply": "× {}", "set": "set to {}", "at_least": "at least {}", "at_most": "at most {}"}


def step_words(operation: str, amount: object) -> str:
    """`+5`, `× 2`, `at least 5`."""
    if operation in ("add", "cancelled") and isinstance(amount, Number):
        return signed(amount) if operation == "add" else f"({signed(amount)})"
    return _STEPS.get(operation, "{}").format(shown(amount))


def value_name(record: Record, target: str, part: str | None = None) -> str:
    """`Sneak`, or `Sneak roll` for a value that is not its main one."""
    ruleset = record.ruleset
    kind = next((kind for kind, _ in ruleset.names.get(target, ())), None)
    if kind is None or (part is None and target in ruleset.entries["value"]):
        return labeller(ruleset)(target)  # type: ignore[no-any-return]
    declared = ruleset.values_of(kind)
    if part is None or part == next(iter(declared), None):
        return ruleset.name_of(kind, target)
    name = label_of(part, declared.get(part) or ruleset.schemas.fields(kind).get(part))
    return f"{ruleset.name_of(kind, target)} {name if name[1:2].isupper() else name.lower()}"


def situational_words(record: Record, effects: Iterable[Situational]) -> list[tuple[str, str]]:
    """Each effect once, over all its targets, with the word that switches it on."""
    targets: dict[tuple[str, str, str, str], list[str]] = {}
    for each in effects:
        key = (step_words(each.operation, each.amount), each.when, each.source, each.switch)
        targets.setdefault(key, []).append(value_name(record, each.target, each.part))
    return [
        (f"{step} {shown(names)} {when} ({source})", switch) for (step, when, source, switch), names in targets.items()
    ]


def explanation(record: Record, value: str) -> tuple[str, list[tuple[str, str, str, str]], list[str]]:
    """A value's name; its lines as source, step, running total and note; and the situational effects beside it."""
    reckoning = record.explain(value)
    target, _, part = to_dotted_id(value).partition(".")

    def row(line: Line) -> tuple[str, str, str, str]:
        if line.operation not in ("start", "finally"):
            return line.source, step_words(line.operation, line.amount), shown(line.total), line.note
        words = in_words(line.note, labeller(record.ruleset)) if line.note else ""
        return line.source, "", shown(line.total), "" if words == shown(line.total) else words

    beside = situational_words(record, (each for each in record.situational if each.target == target))
    return value_name(record, target, part or None), list(map(row, reckoning.lines)), [words for words, _ in beside]
