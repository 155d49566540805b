"""Whatever an editor writes (bonuses, effects, a choice's consequences) as one shape: the Effect."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..formula import ALWAYS, Formula, Node, Selector, condition_of, selector_node, selector_of, tree
from ..ids import to_dotted_id
from ..problems import Place
from ..reading import Map
from ..words import say
from .lazy_entries import having
from .ruleset import Ruleset, per_ruleset


class Operation(NamedTuple):
    """What an effect can do: in arithmetic, as a step of an explanation, and in a sentence."""

    combine: Callable[[Any, Any], Any] | None
    step: str
    sentence: Callable[..., str]


# In the order in which they apply within a stage. The last two act on other effects.
OPERATIONS = {
    "set": Operation(None, "set to {}", lambda **gaps: say("{target} is {amount}", **gaps)),
    "add": Operation(operator.add, "{}", lambda **gaps: say("{amount} {target}", **gaps)),
    "multiply": Operation(operator.mul, "× {}", lambda **gaps: say("{target} × {amount}", **gaps)),
    "at_least": Operation(max, "at least {}", lambda **gaps: say("{target} is at least {amount}", **gaps)),
    "at_most": Operation(min, "at most {}", lambda **gaps: say("{target} is at most {amount}", **gaps)),
    "cancel": Operation(None, "{}", lambda **gaps: say("no {labels} to {target}", **gaps)),
    "amend": Operation(None, "{}", lambda **gaps: say("the {labels} to {target} becomes {amount}", **gaps)),
}


@dataclass(frozen=True)
class Effect:
    id: str
    targets: Selector
    operation: str
    amount: Formula | None
    place: Place | None
    matches: frozenset[str] = frozenset()  # the labels of the effects that it cancels or amends
    stage: str | None = None
    condition: Formula = ALWAYS
    when: Formula | None = None
    rolls: tuple[str, ...] = ()
    labels: frozenset[str] = frozenset()
    reach: str = "holder"
    name: str | None = None
    text: Formula | None = None
    choice: str | None = None  # it applies once this choice is answered,
    option: str | None = None  # or once for each time that this option of it is picked

    @property
    def is_situational(self) -> bool:
        return bool(self.when or self.rolls)

    def switches(self, source: str | None) -> frozenset[str]:
        """The words that switch it on, when this entry brings it."""
        return frozenset({self.id, *self.labels} | ({source, f"{source}.{self.id}"} if source else set()))


def target_parts(target: Formula) -> Iterator[tuple[Node, str | None]]:
    """Each thing that a target names: what selects it, and which part of it if not its main value."""
    whole = selector_node(target.text)
    for node in whole.items if isinstance(whole, tree.Items) else (whole,):
        yield (node.owner, node.id) if isinstance(node, tree.Member) else (node, None)


def feature_effects(feature: Mapping[str, Any]) -> Iterator[Effect]:
    """The `bonuses` and `effects` of an entry, an option or a record type."""
    bonuses = feature.get("bonuses", Map())
    for key in bonuses:
        place = bonuses.key_place(key)
        yield Effect(key, (Formula(key, place),), "add", Formula.at(bonuses, key), place)
    effects = feature.get("effects", Map())
    for key, written in effects.items():
        if operation := next((each for each in OPERATIONS if each in written), None):
            on_effects = operation in ("cancel", "amend")
            yield Effect(
                id=key,
                targets=selector_of(written.get("target")),
                operation=operation,
                amount=Formula.at(written, "to" if on_effects else operation),
                place=effects.key_place(key),
                matches=frozenset(written[operation] if on_effects else ()),
                stage=written.get("stage"),
                condition=condition_of(written),
                when=Formula.at(written, "when") if written.get("when") else None,
                rolls=tuple(written.get("rolls", ())),
                labels=frozenset(written.get("labels", ())),
                reach=written.get("reach", "holder"),
                name=written.get("name"),
                text=Formula.at(written, "text") if written.get("text") else None,
            )


@per_ruleset
def effects_of(ruleset: Ruleset, kind: str, name: str) -> tuple[Effect, ...]:
    """All that an entry does, its choices included."""
    return tuple(_effects_of(name, ruleset.entries[kind][name]))


def acting_entries(ruleset: Ruleset, kind: str) -> list[str]:
    """The entries of a kind that may have effects."""
    return having(ruleset.entries[kind], "bonuses", "effects", "choices")


def _effects_of(entry_id: str, entry: Map) -> Iterator[Effect]:
    own = list(feature_effects(entry))
    yield from own
    for name, choice in entry.get("choices", {}).items():
        place = entry["choices"].key_place(name)
        if "bonus" in choice:
            target = Formula(
                f"{name}.{choice['to']}" if "to" in choice else name,
                choice.place_of("to" if "to" in choice else "bonus"),
            )
            yield Effect(name, (target,), "add", Formula.at(choice, "bonus"), place, choice=name)
        if "sets" in choice:
            yield Effect(name, selector_of(choice["sets"]), "set", Formula(name, place), place, choice=name)
        for lost in own:
            if lost.id in map(to_dotted_id, choice.get("cancels", ())):
                yield Effect(name, lost.targets, "cancel", None, place, frozenset((entry_id, lost.id)), choice=name)
        for option, feature in choice.get("options", {}).items():
            yield from (replace(effect, choice=name, option=option) for effect in feature_effects(feature))
