"""Whatever an editor writes (bonuses, effects, a choice's consequences) as one shape: the Effect."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..formula import Node, parse, tree
from ..ids import to_dotted_id
from ..problems import Place
from ..reading import Map, Seq

# In the order in which they apply within a stage. The last two act on other effects.
OPERATIONS = ("set", "add", "multiply", "at_least", "at_most", "cancel", "amend")

_AN_ID = re.compile(r"\w*[^\W\d]\w*")


class Formula(NamedTuple):
    text: str
    place: Place | None

    @staticmethod
    def at(data: Mapping[str, Any], key: str) -> "Formula | None":
        value = data.get(key)
        return None if value is None else Formula(str(value), data.place_of(key) if isinstance(data, Map) else None)


@dataclass(frozen=True)
class Effect:
    id: str
    targets: tuple[Formula, ...]
    operation: str
    amount: Formula | None
    place: Place | None
    matches: frozenset[str] = frozenset()  # the labels of the effects that it cancels or amends
    stage: str | None = None
    condition: Formula | None = None
    when: str | None = None
    rolls: tuple[str, ...] = ()
    labels: frozenset[str] = frozenset()
    reach: str = "holder"
    name: str | None = None
    text: str | None = None
    choice: str | None = None  # it applies once this choice is answered,
    option: str | None = None  # or once for each time that this option of it is picked

    @property
    def is_situational(self) -> bool:
        return bool(self.when or self.rolls)


def selector_of(items: Seq | None) -> tuple[Formula, ...]:
    return tuple(Formula(text, place) for text, place in items.placed()) if items else ()


def selector_node(text: str) -> Node:
    """An id is a name here even if it could not be one in a formula, as `10mm_pistol` could not."""
    return tree.Name(0, text) if _AN_ID.fullmatch(text) else parse(text)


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
                condition=Formula.at(written, "if"),
                when=written.get("when"),
                rolls=tuple(written.get("rolls", ())),
                labels=frozenset(written.get("labels", ())),
                reach=written.get("reach", "holder"),
                name=written.get("name"),
                text=written.get("text"),
            )


def effects_of(entry_id: str, entry: Map) -> Iterator[Effect]:
    """All that an entry does, its choices included."""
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
