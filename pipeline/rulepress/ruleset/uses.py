"""What a procedure has from those that it uses: their dice, and their follow-ups."""

import re
from collections.abc import Iterable, Mapping

from ..formula import Formula
from .plans import FollowUpRule, Plan, ancestry, plan_of
from .ruleset import Ruleset, per_ruleset
from .steps import AnyStep, FormulaStep, RepeatStep, UseStep

_A_NAME = re.compile(r"""'[^']*'|"[^"]*"|\b(?:every|held)\s+\w+|(?<![\w.])((?:dice\.)?\w+)""")


@per_ruleset
def reached_from(ruleset: Ruleset, procedure: str) -> set[str]:
    """A procedure and all that it uses, however indirectly."""
    reached, waiting = {procedure}, [procedure]
    while waiting:
        named = {step.procedure for step in plan_of(ruleset, waiting.pop()).uses}
        waiting += (fresh := named & ruleset.entries["procedure"].keys() - reached)
        reached |= fresh
    return reached


def _sound_uses(ruleset: Ruleset, procedure: str) -> list[UseStep]:
    """Less those that the checker reports: of a procedure that is not there, or that leads back here."""
    named = (step for step in plan_of(ruleset, procedure).uses if step.procedure in ruleset.entries["procedure"])
    return [step for step in named if procedure not in reached_from(ruleset, step.procedure)]


@per_ruleset
def dice_names(ruleset: Ruleset, procedure: str) -> list[str]:
    """The names under which its dice, and those of the procedures that it uses, are typed in, as they are rolled."""
    plan, uses = plan_of(ruleset, procedure), {step.id: step for step in _sound_uses(ruleset, procedure)}
    names = []
    for name in in_turn(plan, plan.outputs):
        if name.startswith("dice."):
            names.append(name.removeprefix("dice."))
        elif step := uses.get(name):
            names += [step.dice.get(pool, pool) for pool in dice_names(ruleset, step.procedure)]
    return list(dict.fromkeys(names))


def in_turn(plan: Plan, first: Iterable[str] = ()) -> list[str]:
    """Its steps and each `dice.NAME`, each after all that it reads. Its own dice keep their order where they can."""
    pools = [f"dice.{name}" for name in plan.dice]
    formulas = {name: _formulas(step) for name, step in plan.steps.items()}
    formulas |= {pool: [formula] for pool, formula in zip(pools, plan.dice.values(), strict=True)}
    halves = {name: [each.text.lower().partition(" where ") for each in own] for name, own in formulas.items()}
    reads = {name: _names_in(start for start, _, _ in own) for name, own in halves.items()}
    # After `where`, a name may be a part of the item. It is taken for one if it would otherwise close a circle.
    maybe = [(name, each) for name, own in halves.items() for each in _names_in(rest for _, _, rest in own)]
    for name, each in [*maybe, *zip(pools[1:], pools, strict=False)]:
        if each in reads and name not in _each_after_its_own(reads, [each]):
            reads[name].insert(0 if name in pools else len(reads[name]), each)
    return _each_after_its_own(reads, [*first, *reads])


def _each_after_its_own(reads: Mapping[str, list[str]], starts: Iterable[str]) -> list[str]:
    order: list[str] = []
    seen: set[str] = set()
    waiting = [("", iter(starts))]
    while waiting:  # a chain of steps may be longer than Python recurses
        if (name := next(waiting[-1][1], None)) is None:
            order.append(waiting.pop()[0])
        elif name in reads and name not in seen:
            seen.add(name)
            waiting.append((name, iter(reads[name])))
    return order[:-1]


def _formulas(step: AnyStep) -> Iterable[Formula]:
    if isinstance(step, RepeatStep):
        return step.condition, step.most, *step.start.values(), step.goes_on, *step.handed.values(), *step.next.values()
    if isinstance(step, UseStep):
        return step.condition, *step.handed.values()
    return (step.condition, step.formula) if isinstance(step, FormulaStep) else step.conditions


def _names_in(texts: Iterable[str]) -> list[str]:
    """By their spelling, since this is asked of every roll, and of formulas that may not parse."""
    return [name for each in texts for name in _A_NAME.findall(each) if name]


@per_ruleset
def removed_follow_ups(ruleset: Ruleset, procedure: str) -> set[str]:
    """Those that a patch took out. They stay out, though a step would pass them up."""
    line = (ruleset.entries["procedure"][name] for name in ancestry(ruleset, procedure))
    return {name for written in line for part, name in written.removed if part == "follow_ups"}


@per_ruleset
def follow_ups_of(ruleset: Ruleset, procedure: str) -> dict[str, FollowUpRule]:
    """Its own, then those that its steps pass up. Where two steps pass up one id, each step's id goes before it."""
    passed = [
        (step.id, name)
        for step in _sound_uses(ruleset, procedure)
        if not isinstance(step, RepeatStep) and step.passes_up.text != "false"
        for name in follow_ups_of(ruleset, step.procedure)
    ]
    found = dict(plan_of(ruleset, procedure).follow_ups)
    for name, rule in found.items():
        if rule.step and (rule.step, name) not in passed:
            found[name] = rule._replace(borrowed=name.removeprefix(f"{rule.step}_"))
    borrowed = {(rule.step, rule.borrowed) for rule in found.values()}
    withheld = removed_follow_ups(ruleset, procedure) | {name for name, rule in found.items() if not rule.step}
    for step, name in passed:
        own = f"{step}_{name}" if [each for _, each in passed].count(name) > 1 else name
        if (step, name) not in borrowed and withheld.isdisjoint((name, own)):
            found.setdefault(own, FollowUpRule(step=step, borrowed=name))
    return {name: rule for name, rule in found.items() if not rule.step or (rule.step, rule.borrowed) in passed}


def follow_up_layers(ruleset: Ruleset, procedure: str, name: str) -> list[FollowUpRule]:
    """A follow-up, then the one that it borrows, and so on down. The first to give a field has its way."""
    if (rule := follow_ups_of(ruleset, procedure).get(name)) is None:
        return []
    step = plan_of(ruleset, procedure).steps.get(rule.step or "")
    return [rule, *(follow_up_layers(ruleset, step.procedure, rule.borrowed) if isinstance(step, UseStep) else ())]
