"""What a procedure has from those that it uses: their dice, and their follow-ups."""

from .plans import FollowUpRule, ancestry, plan_of
from .ruleset import Ruleset, per_ruleset
from .steps import RepeatStep, UseStep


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
    """The names under which a procedure's dice, and those of the procedures that it uses, are typed in and shown."""
    steps = _sound_uses(ruleset, procedure)
    inner = (step.dice.get(name, name) for step in steps for name in dice_names(ruleset, step.procedure))
    return list(dict.fromkeys((*plan_of(ruleset, procedure).dice, *inner)))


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
