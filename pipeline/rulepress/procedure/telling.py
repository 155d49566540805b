"""A roll's outputs in sentences, each with the reasons that it gives."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..formula import (
    Formula,
    Missed,
    Number,
    Pool,
    as_items,
    as_number,
    filled,
    identity,
    is_none,
    parse,
    shown,
    signed,
    tree,
)
from ..ids import to_key
from ..record import Entry, Record
from ..ruleset import AnyStep, Reason
from ..words import Language, say, speaking, spoken
from .running import Run

_UNTRANSLATED = Language()


def told(run: Run, outputs: Mapping[str, Any]) -> Iterator[str]:
    for name, value in outputs.items():
        if sentence := _sentence(run, run.plan.steps[name], value).strip():
            yield sentence
            if reasons := list(reasons_for(run, name)):
                yield say("Why: {reasons}.", reasons="; ".join(reasons))


def _sentence(run: Run, step: AnyStep, value: Any) -> str:
    """An output that has `tells` but none for this word, or that is none, goes untold."""
    if tells := step.tells:
        with speaking(_UNTRANSLATED):  # `tells` has yes and no in every language
            words = [to_key(shown(value)), to_key(str(identity(value)))]
        if text := next((tells[word] for word in words if word in tells), None):
            return text.filled(run.scope)
    if isinstance(value, Missed) and value.by_id:
        return say("{name}: none, since {reason}.", name=step.label, reason=value.reason)
    if "says_each" in step.written and not step.says and not is_none(value):
        return " ".join(filled(step.written, "says_each", run.scope.inner({"this": each})) for each in as_items(value))
    if is_none(value) or (step.tells is not None and step.says is None):
        return ""
    if step.says:
        return step.says.filled(run.scope)
    return f"{step.label}: {shown(value.told() if isinstance(value, Pool) else value)}"


def reasons_for(run: Run, step: str) -> Iterator[str]:
    """Each reason whose amount is not 0, in words."""
    for reason in run.plan.steps[step].because:
        owner, part = _named_by(reason.amount, run)
        if isinstance(owner, Run):
            yield from reasons_for(owner, part)
        else:
            for source, amount in _shares(reason, owner, part, run):
                unit = f" {_counted(reason.unit, amount)}" if reason.unit else ""
                yield f"{source} {signed(amount)}{unit}"


def _counted(unit: str, amount: Number) -> str:
    """Only English is known to make its plurals with an s."""
    return f"{unit}s" if abs(amount) != 1 and spoken().code.partition("-")[0] == "en" else unit


def _named_by(amount: Formula, run: Run) -> tuple[Any, str]:
    """The run, record or entry that an amount is a part of, if it is written as one."""
    if not isinstance(node := parse(amount.text), tree.Member):
        return None, ""
    if isinstance(node.owner, tree.Name) and (used := run.used.get(node.owner.id)) and node.id in used.plan.steps:
        return (used, node.id) if used.plan.steps[node.id].because else (None, "")
    return amount.result(run.scope, node=node.owner), node.id


def _shares(reason: Reason, owner: Any, part: str, run: Run) -> Iterator[tuple[str, Number]]:
    """A value is told as the effects on it. What is left over goes by the reason's own name."""
    if is_none(whole := reason.amount.value(run.scope)):
        return
    rest = as_number(whole)
    lines: tuple[Any, ...] = ()
    if isinstance(owner, Entry) and part in {
        *owner.record.ruleset.values_of(owner.kind),
        *owner.record.ruleset.held_fields(owner.kind),
    }:
        assert isinstance(owner.record, Record)
        lines = owner.record.solver.of_entry(owner, part).lines
    elif isinstance(owner, Record) and part in owner.ruleset.belonging_to(owner.type, "value"):
        lines = owner.solver.of_value(part).lines
    for line in (line for line in lines if line.operation == "add"):
        rest -= line.amount
        yield line.source, line.amount
    if rest:
        yield reason.name.filled(run.scope), rest
