"""The formulas of values and procedures, as a rulebook states them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ..formula import ALWAYS, Formula, Reader, Use, in_words, parse, plain_words, selector_node, shown, tree
from ..ids import to_id
from ..ruleset import (
    AnyStep,
    ChangeRule,
    FollowUpRule,
    FormulaStep,
    Plan,
    Ruleset,
    UseStep,
    follow_up_layers,
    in_turn,
    plan_of,
)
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
    reader = _reader(ruleset, plan)
    gaining = _as_chosen(reader, plan, is_gained=True)
    return " ".join(
        sentence(_change(ruleset, each, gaining if _raises_an_input(each, plan) else reader))
        for each in plan.changes
        if each.operation != "keep"
    )


def _raises_an_input(rule: ChangeRule, plan: Plan) -> bool:
    return rule.operation == "raise" and rule.amount is not None and rule.amount.text in plan.inputs


def _reader(ruleset: Ruleset, plan: Plan) -> Reader:
    """A step that only puts every pool together goes by that, unless the editor has named it."""
    steps = (each for each in plan.steps.values() if isinstance(each, FormulaStep) and each.label == label_of(each.id))
    joined = [each.id for each in steps if _joins_all(each.formula, plan)]
    reader = procedure_reader(ruleset, plan, Record.blank(ruleset).scope)
    return _calling(reader, dict.fromkeys(joined, say("all the dice")))


def _as_chosen(reader: Reader, plan: Plan, *, is_gained: bool = False) -> Reader:
    """Inputs whose names would say nothing, as in "as many cards as Cards" or "a level in Taking"."""
    called: dict[str, str] = {}
    for name, asked in plan.inputs.items():
        kind = reader.noun(selector_node(asked.one_of[0].text)).each if asked.one_of else None
        if kind and kind.plural and asked.label == label_of(name) and (is_gained or name == to_id(kind.words)):
            called[name] = say("the chosen {kind}", kind=kind.words)
        elif asked.label.casefold() in (say("cards"), say("dice")):
            called[name] = say("the number chosen")
    return _calling(reader, called)


def _calling(reader: Reader, called: Mapping[str, str]) -> Reader:
    nouns = {name: replace(reader.noun(tree.Name(0, name)), words=words) for name, words in called.items()}
    return reader.knowing(**nouns)


def _joins_all(formula: Formula, plan: Plan) -> bool:
    if any(map(_is_not_dice, plan.dice.values())):
        return False
    node = parse(formula.text)
    parts = node.arguments if isinstance(node, tree.Call) and node.function == "join" else ()
    pools = [each.id for each in parts if isinstance(each, tree.Member) and getattr(each.owner, "id", "") == "dice"]
    return len(pools) == len(parts) > 1 and sorted(pools) == sorted(plan.dice)


def _is_not_dice(pool: Formula) -> bool:
    return getattr(parse(pool.text), "function", "") in ("draw", "roll_on")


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
        reader = _reader(ruleset, plan)
        for gap, formula in (("amount", rule.cost), ("target", rule.paid_from)):
            if formula and gap not in found:
                found[gap] = _enclosed(parse(formula.text), reader)
        if isinstance(step := plan.steps.get(rule.step or ""), UseStep):
            plan = plan_of(ruleset, step.procedure)
    if len(found) < 2 or found["amount"] == "0":
        return ""
    return say("costs {amount} from {target}", **found) if all(found.values()) else say("at a cost")


def limit_words(ruleset: Ruleset, procedure: str, follow_up: str) -> str:
    """When a follow-up may be taken, if not always. One that rules itself out is to be taken once only."""
    plan = plan_of(ruleset, procedure)
    for rule in follow_up_layers(ruleset, procedure, follow_up):
        if rule.condition and rule.condition is not ALWAYS:
            rest = _without_once(node := parse(rule.condition.text), rule)
            limits = [say("once only")] if rest != node else []
            if rest and not any(_is_untold(plan, name) for name, _ in tree.mentions(rest)):
                condition = plain_words(rest, _reader(ruleset, plan), "condition") or say("a further condition is met")
                limits.append(say("if {condition}", condition=condition))
            return ", ".join(limits)
        if isinstance(step := plan.steps.get(rule.step or ""), UseStep):
            plan = plan_of(ruleset, step.procedure)
    return ""


def _is_untold(plan: Plan, name: str) -> bool:
    """An output that a roll never tells is there for other procedures, and its name means nothing to a reader."""
    return name in plan.outputs and (says := plan.steps[name].says) is not None and not says.text


def _without_once(node: tree.Node, rule: FollowUpRule) -> tree.Node | None:
    """A condition, less the `not pushed` that the follow-up's own `pushed: true` makes false."""
    match node:
        case tree.Unary(operator="not", operand=tree.Name(id=name)) if name in rule.handed and not rule.procedure:
            return None if getattr(parse(rule.handed[name].text), "value", None) is True else node
        case tree.Binary(operator="and"):
            left, right = _without_once(node.left, rule), _without_once(node.right, rule)
            return replace(node, left=left, right=right) if left and right else left or right
    return node


def _does_something(step: AnyStep) -> bool:
    node = parse(step.formula.text) if isinstance(step, FormulaStep) and step.condition is ALWAYS else None
    return not (isinstance(node, tree.Name | tree.Member) and node.id == step.id)


def _statements(ruleset: Ruleset, procedure: str, steps: Iterable[AnyStep]) -> Iterator[Statement]:
    plan = plan_of(ruleset, procedure)
    reader = _reader(ruleset, plan)
    counting = _as_chosen(reader, plan)
    for name, dice in plan.dice.items():
        words, is_dice = _words(dice, counting), not _is_not_dice(dice)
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
