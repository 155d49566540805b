"""The formulas of values and procedures, as a rulebook states them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..formula import ALWAYS, Formula, Reader, Use, in_words, mentions, parse, plain_words, shown, tree
from ..ruleset import AnyStep, FormulaStep, Ruleset, UseStep, plan_of
from ..schema import label_of
from ..words import say, sentence
from .describing import Statement
from .naming import entry_reader, procedure_reader
from .record import Record


def has_own_words(written: Mapping[str, Any]) -> bool:
    return bool(written.keys() & {"summary", "text"})


def value_words(written: Mapping[str, Any], reader: Reader) -> str:
    """Its formula. It is empty if only the value's own words can say that."""
    if (formula := Formula.at(written, "formula")) is None:
        return ""
    if has_own_words(written):
        return plain_words(formula.text, reader) or ""
    return in_words(formula.text, reader, place=formula.place)


def kind_statements(ruleset: Ruleset, kind: str) -> Iterator[Statement]:
    """The values that each of its entries has."""
    anyone = Record.blank(ruleset, ruleset.kinds[kind].get("of", "character"))
    reader = entry_reader(ruleset, kind, None, anyone.scope)
    for part, written in ruleset.values_of(kind).items():
        if not written.get("hidden"):
            yield Statement(
                "formula",
                label_of(part, written),
                written.get("text") or sentence(value_words(written, reader)),
                id=part,
            )


def procedure_statements(ruleset: Ruleset, procedure: str) -> Iterator[Statement]:
    """Its dice and its steps, if it has no words of its own."""
    if not has_own_words(ruleset.entries["procedure"][procedure]):
        yield from _statements(ruleset, procedure, plan_of(ruleset, procedure).steps.values())


def procedure_steps(ruleset: Ruleset, procedure: str) -> Iterator[Statement]:
    """Its dice, and the steps that do more than pass on what has their name already."""
    return _statements(ruleset, procedure, filter(_does_something, _in_turn(plan_of(ruleset, procedure).steps)))


def _in_turn(steps: Mapping[str, AnyStep]) -> Iterator[AnyStep]:
    """As they are written, but each after those that it reads."""
    seen: set[str] = set()

    def from_its_start(name: str) -> Iterator[AnyStep]:
        if name in steps and name not in seen:
            seen.add(name)
            for formula in _formulas(steps[name]):
                for read, _ in mentions(parse(formula.text)):
                    yield from from_its_start(read)
            yield steps[name]

    return (step for name in steps for step in from_its_start(name))


def _formulas(step: AnyStep) -> Iterable[Formula]:
    if isinstance(step, UseStep):
        return step.condition, *step.handed.values()
    return (step.condition, step.formula) if isinstance(step, FormulaStep) else step.conditions


def _does_something(step: AnyStep) -> bool:
    node = parse(step.formula.text) if isinstance(step, FormulaStep) and step.condition is ALWAYS else None
    return not (isinstance(node, tree.Name | tree.Member) and node.id == step.id)


def _statements(ruleset: Ruleset, procedure: str, steps: Iterable[AnyStep]) -> Iterator[Statement]:
    plan = plan_of(ruleset, procedure)
    reader = procedure_reader(ruleset, plan, Record.blank(ruleset).scope)
    for name, dice in plan.dice.items():
        words, is_dice = _words(dice, reader), getattr(parse(dice.text), "function", "") not in ("draw", "roll_on")
        yield Statement(
            "formula", label_of(name), say("Roll {dice}.", dice=words) if is_dice else sentence(words), id=name
        )
    for step in steps:
        words = _step(ruleset, step, reader)
        if step.condition is not ALWAYS:
            words = say("if {condition}: {result}", condition=_words(step.condition, reader, "condition"), result=words)
        yield Statement("formula", step.label, sentence(words), id=step.id)


def _words(formula: Formula, reader: Reader, use: Use = "amount") -> str:
    return in_words(formula.text, reader, use, formula.place)


def _step(ruleset: Ruleset, step: AnyStep, reader: Reader) -> str:
    if isinstance(step, UseStep):
        return say("see {name}", name=ruleset.name_of("procedure", step.procedure))
    if isinstance(step, FormulaStep):
        return _words(step.formula, reader)
    cases = "; ".join(
        say("{result} if {condition}", result=shown(word), condition=_words(condition, reader, "condition"))
        for word, condition in step.cases.items()
    )
    return say("{cases}; otherwise {result}", cases=cases, result=shown(step.otherwise))
