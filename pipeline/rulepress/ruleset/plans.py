"""A procedure with all that it takes from those that it is `like`."""

from dataclasses import dataclass, field

from ..reading import Map
from .ruleset import Ruleset

_TELLING = ("name", "says", "tells")
_PARTS = ("roles", "inputs", "requires", "dice", "changes", "follow_ups")


@dataclass(frozen=True)
class Plan:
    id: str
    labels: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    steps: Map = field(default_factory=Map)  # the outputs among them
    roles: Map = field(default_factory=Map)
    inputs: Map = field(default_factory=Map)
    requires: Map = field(default_factory=Map)
    dice: Map = field(default_factory=Map)
    changes: Map = field(default_factory=Map)
    follow_ups: Map = field(default_factory=Map)


def ancestry(ruleset: Ruleset, procedure: str) -> list[str]:
    """The procedure and those that it is like, the most general first."""
    line = [procedure]
    while (
        like := ruleset.find("procedure", ruleset.entries["procedure"][line[0]].get("like", ""))
    ) and like not in line:
        line.insert(0, like)
    return line


def plan_of(ruleset: Ruleset, procedure: str) -> Plan:
    if ("plan", procedure) not in ruleset.memo:
        plan = Plan(procedure)
        for name in ancestry(ruleset, procedure):
            plan = _extended(plan, ruleset.entries["procedure"][name])
        ruleset.memo["plan", procedure] = plan
    return ruleset.memo["plan", procedure]  # type: ignore[no-any-return]


def _uses(ruleset: Ruleset, procedure: str) -> list[tuple[str, Map]]:
    steps = plan_of(ruleset, procedure).steps.values()
    return [(used, step) for step in steps if (used := ruleset.find("procedure", step.get("use", "")))]


def reached_from(ruleset: Ruleset, procedure: str) -> set[str]:
    """A procedure and all that it uses, however indirectly."""
    reached, waiting = {procedure}, [procedure]
    while waiting:
        fresh = {used for used, _ in _uses(ruleset, waiting.pop())} - reached
        reached |= fresh
        waiting += fresh
    return reached


def dice_names(ruleset: Ruleset, procedure: str) -> list[str]:
    """The names under which a procedure's dice, and those of the procedures that it uses, are typed in and shown."""
    if (key := ("dice names", procedure)) not in ruleset.memo:
        names = ruleset.memo[key] = list(plan_of(ruleset, procedure).dice)
        for used, step in _uses(ruleset, procedure):
            renamed = [step.get("dice", {}).get(name, name) for name in dice_names(ruleset, used)]
            ruleset.memo[key] = names = list(dict.fromkeys(names + renamed))
    return ruleset.memo[key]  # type: ignore[no-any-return]


def _over(old: Map, new: Map, keep: tuple[str, ...] | None = None) -> Map:
    """`new`, with the fields of `old` that it leaves out: all of them, or only those to keep."""
    result = new.copy()
    for key in old:
        if key not in result and (keep is None or key in keep):
            result.put(key, old[key], *old.spots[key])
    return result


def _extended(plan: Plan, written: Map) -> Plan:
    parts: dict[str, Map] = {part: getattr(plan, part).copy() for part in _PARTS}
    steps = plan.steps.copy()
    for part, merged in parts.items():
        for key, item in (own := written.get(part, Map())).items():
            merged.put(key, _over(merged[key], item) if key in merged and part != "dice" else item, *own.spots[key])
            if part == "inputs" and key not in plan.outputs:
                steps.pop(key, None)
    for own in (written.get("steps", Map()), written.get("outputs", Map())):
        for key, step in own.items():
            steps.put(key, _over(steps.get(key, Map()), step, _TELLING), *own.spots[key])
            if key not in written.get("inputs", ()):
                parts["inputs"].pop(key, None)
    outputs = tuple(dict.fromkeys((*plan.outputs, *written.get("outputs", ()))))
    return Plan(plan.id, (*plan.labels, *written.get("labels", ())), outputs, steps, **parts)
