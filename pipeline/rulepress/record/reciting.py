"""The formulas of values and procedures, as a rulebook states them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..formula import ALWAYS, Formula, Reader, Use, in_words, parse, plain_words, selector_node, shown, tree
from ..ruleset import AnyStep, ChangeRule, FormulaStep, Ruleset, UseStep, follow_up_layers, in_turn, plan_of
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
        if words := change_words(ruleset, procedure):
            yield Statement("formula", say("What changes"), words, id="changes")


def procedure_steps(ruleset: Ruleset, procedure: str) -> Iterator[Statement]:
    """Its dice, and the steps that do more than pass on what has their name already."""
    plan = plan_of(ruleset, procedure)
    steps = (plan.steps[name] for name in in_turn(plan) if name in plan.steps)
    return _statements(ruleset, procedure, filter(_does_something, steps))


def change_words(ruleset: Ruleset, procedure: str) -> str:
    """What applying it writes down, a sentence for each change. One that only keeps a number as it is has none."""
    plan = plan_of(ruleset, procedure)
    reader = procedure_reader(ruleset, plan, Record.blank(ruleset).scope)
    return " ".join(sentence(_change(ruleset, each, reader)) for each in plan.changes if each.operation != "keep")


def _change(ruleset: Ruleset, rule: ChangeRule, reader: Reader) -> str:
    among = tree.Items(0, tuple(selector_node(each.text) for each in rule.for_each or ()))
    inner = reader
    if rule.for_each:
        each = reader.noun(among).each
        words = say("that {thing}", thing=each.words) if each.plural else say("that item")
        inner = reader.knowing(this=replace(each, words=words, varies=lambda: True))
    if rule.target is None or rule.amount is None:
        words = say("shuffle every card back into {deck}", deck=reader.lot(rule.written.get("shuffle", "")) or "")
    else:
        words = _written(rule, parse(rule.target.text), parse(rule.amount.text), inner) or ""
    condition = "" if rule.condition is ALWAYS else plain_words(rule.condition.text, inner, "condition")
    words = words or say("{name} changes in a way that is worked out in play", name=label_of(rule.id))
    if condition != "":
        words = say("if {condition}: {result}", condition=condition or say("a further condition is met"), result=words)
    if rule.for_each and (things := plain_words(among.items[0] if len(among.items) == 1 else among, reader)):
        words = say("for each of {list}: {result}", list=things, result=words)
    return words


def _written(rule: ChangeRule, target: tree.Node, amount: tree.Node, reader: Reader) -> str | None:
    """None if it has no plain reading."""
    is_taken = rule.operation == "remove"
    if rule.operation == "add" and isinstance(amount, tree.Unary) and amount.operator == "-":
        is_taken, amount = True, amount.operand
    elif rule.operation == "add" and isinstance(amount, tree.Literal) and str(amount.value).startswith("-"):
        is_taken, amount = True, replace(amount, value=-amount.value)
    field, what = _enclosed(target, reader), _enclosed(amount, reader)
    if rule.how_many:
        count = _enclosed(parse(rule.how_many.text), reader)
        what = count and what and f"{count} × {what}"
    if not field or not what:
        return None
    if rule.operation == "reset":
        return say("put {target} back to how it starts", target=field)
    if rule.operation == "raise":
        return say(
            "gain a level in {entry}, or its first level if it is not yet among {target}", entry=what, target=field
        )
    if rule.operation == "set":
        return say("set {target} to {amount}", target=field, amount=what)
    gaps = {"target": field, "amount": what}
    return say("take {amount} from {target}", **gaps) if is_taken else say("add {amount} to {target}", **gaps)


def _enclosed(node: tree.Node, reader: Reader) -> str | None:
    """In brackets if it has clauses, which would run into the words around it."""
    words = plain_words(node, reader)
    return f"({words})" if words and (isinstance(node, tree.If) or "," in words) else words


def cost_words(ruleset: Ruleset, procedure: str, follow_up: str) -> str:
    """What a follow-up costs, if anything. One that is passed up is worded in its own procedure's names."""
    found: dict[str, str | None] = {}
    plan = plan_of(ruleset, procedure)
    for rule in follow_up_layers(ruleset, procedure, follow_up):
        reader = procedure_reader(ruleset, plan, Record.blank(ruleset).scope)
        for gap, formula in (("amount", rule.cost), ("target", rule.paid_from)):
            if formula and gap not in found:
                found[gap] = _enclosed(parse(formula.text), reader)
        if isinstance(step := plan.steps.get(rule.step or ""), UseStep):
            plan = plan_of(ruleset, step.procedure)
    if len(found) < 2 or found["amount"] == "0":
        return ""
    return say("costs {amount} from {target}", **found) if all(found.values()) else say("at a cost")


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
