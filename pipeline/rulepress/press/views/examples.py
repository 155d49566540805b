"""A worked example in words: what is given, what the dice show, and what follows."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...formula import parse, shown, tree, walk
from ...record import labeller
from ...ruleset import plan_of
from ...schema import label_of
from ..templating import View
from .audience import Audience
from .plain import Plain


def example_views(data: Mapping[str, Any], own_procedure: str | None, audience: Audience) -> list[View]:
    return [_example(example, own_procedure, audience) for example in data.get("examples", {}).values()]


def _example(example: Mapping[str, Any], own_procedure: str | None, audience: Audience) -> View:
    ruleset = audience.ruleset
    procedure = ruleset.find("procedure", example.get("procedure", "")) or own_procedure
    plan = plan_of(ruleset, procedure) if procedure else None
    described = {key: each.label for part in (plan.inputs, plan.steps) for key, each in part.items()} if plan else {}
    label = labeller(ruleset)

    def name(key: str) -> str:
        words = described.get(key) or " ".join(map(label, key.split(".")))
        return words[:1].upper() + words[1:]

    def has_pips(pool: str) -> bool:
        nodes = walk(parse(plan.dice[pool].text)) if plan and pool in plan.dice else ()
        return {str(node.die) for node in nodes if isinstance(node, tree.Dice)} == {"d6"}

    def facts(data: Any) -> Iterator[str]:
        for key, value in data.items() if isinstance(data, Mapping) else ():
            if isinstance(value, Mapping):
                yield from facts(value)
            else:
                yield f"{name(key)} {told(value)}"

    def told(value: Any) -> str:
        if isinstance(value, Mapping):
            return f"({', '.join(facts(value))})"
        if value in ("true", "false"):
            return shown(value == "true")
        return shown([told(each) for each in value]) if isinstance(value, list) else label(ruleset.told(str(value)))

    given = [
        *(fact for key in ("options", "character", "party", "roles", "inputs") for fact in facts(example.get(key)))
    ]
    return Plain(
        text=example.get("text", ""),
        source=example.get("source", ""),
        given=given,
        dice=[
            Plain(name=label_of(pool), faces=list(faces), has_pips=has_pips(pool))
            for pool, faces in example.get("dice", {}).items()
        ],
        results=list(facts(example.get("expect"))),
    )
