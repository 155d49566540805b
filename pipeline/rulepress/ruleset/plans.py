"""A procedure, compiled, with all that it takes from those that it is `like`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ..formula import (
    NO_TEXT,
    Formula,
    FormulaError,
    Scope,
    Selector,
    condition_of,
    parse,
    selected,
    selector_of,
    tree,
    walk,
)
from ..problems import Place
from ..reading import Map
from ..schema import label_of
from .ruleset import Ruleset, per_ruleset
from .steps import AnyStep, UseStep, step_of

_KEPT = ("name", "says", "says_each", "tells", "because", "follow_ups")  # by a step that takes another's place
_PARTS = ("roles", "inputs", "requires", "dice", "dice_left", "changes", "follow_ups")


class Role(NamedTuple):
    record: str
    optional: bool
    label: str
    place: Place | None
    others: str | None = None  # the follow-up for all but the first, when several are given it


@dataclass(frozen=True)
class Input:
    """What the person rolling says: one of some words, one of a selection, or a value of a type."""

    id: str
    label: str
    type: str
    words: tuple[str, ...] | None
    one_of: Selector | None
    default: Formula | None
    optional: bool
    min: Formula | None
    max: Formula | None
    text: Formula
    place: Place | None

    @property
    def is_needed(self) -> bool:
        return self.default is None and not self.optional

    def options(self, scope: Scope) -> tuple[Any, ...] | None:
        """All that it can be, if that is a list."""
        return self.words if self.one_of is None else selected(self.one_of, scope)


class Requirement(NamedTuple):
    that: Formula
    text: Formula

    @staticmethod
    def all_in(owner: Mapping[str, Any]) -> "list[Requirement]":
        written = owner.get("requires", {}).values()
        return [Requirement(condition_of(each, "that"), Formula.at(each, "text") or NO_TEXT) for each in written]


class ChangeRule(NamedTuple):
    target: Formula | None
    operation: Literal["add", "remove", "raise", "set", "reset", "keep"] | None
    amount: Formula | None
    condition: Formula
    for_each: Selector | None
    written: Map
    how_many: Formula | None = None
    id: str = ""


class FollowUpRule(NamedTuple):
    """One that is passed up from a `step` leaves what it does not say to that step's follow-up `borrowed`."""

    name: Formula | None = None
    condition: Formula | None = None
    procedure: str | None = None
    handed: Mapping[str, Formula] = {}
    same_dice: bool | None = None
    cost: Formula | None = None
    paid_from: Formula | None = None
    step: str | None = None
    borrowed: str = ""
    written: Map = Map()
    typed_as: Mapping[str, str] = {}
    offers: str | None = None
    asks: Mapping[str, Formula] = {}


@dataclass(frozen=True)
class Plan:
    id: str
    name: str
    condition: Formula
    labels: tuple[str, ...]
    outputs: tuple[str, ...]
    steps: Mapping[str, AnyStep]  # the outputs among them
    roles: Mapping[str, Role]
    inputs: Mapping[str, Input]
    requires: Sequence[Requirement]
    dice: Mapping[str, Formula]
    changes: Sequence[ChangeRule]
    follow_ups: Mapping[str, FollowUpRule]  # those that it writes; `follow_ups_of` adds those that are passed up
    places: Mapping[str, Place | None]  # of its steps' names, and of `dice.NAME`
    dice_left: Mapping[str, Formula]

    @property
    def people(self) -> list[str]:
        """Its roles, but for the party's."""
        return [name for name, role in self.roles.items() if role.record != "party"]

    @property
    def uses(self) -> list[UseStep]:
        return [step for step in self.steps.values() if isinstance(step, UseStep)]


def ancestry(ruleset: Ruleset, procedure: str) -> list[str]:
    """The procedure and those that it is like, the most general first."""
    line = [procedure]
    while True:
        written = ruleset.entries["procedure"][line[0]]
        like = ruleset.find("procedure", written["like"], written.place_of("like")) if "like" in written else None
        if like is None or like in line:
            return line
        line.insert(0, like)


@per_ruleset
def plan_of(ruleset: Ruleset, procedure: str) -> Plan:
    line = [ruleset.entries["procedure"][name] for name in ancestry(ruleset, procedure)]
    parts, steps, outputs = _laid_over(line)
    return Plan(
        id=procedure,
        name=ruleset.name_of("procedure", procedure),
        condition=condition_of(line[-1]),
        labels=tuple(label for written in line for label in written.get("labels", ())),
        outputs=outputs,
        steps={name: step_of(ruleset, name, each) for name, each in steps.items()},
        roles={
            name: Role(
                each.get("record", "character"),
                bool(each.get("optional")),
                label_of(name, each),
                each.place_of("record"),
                each.get("others"),
            )
            for name, each in parts["roles"].items()
        },
        inputs={name: _input(name, each, parts["inputs"].key_place(name)) for name, each in parts["inputs"].items()},
        requires=Requirement.all_in(parts),
        dice=_in_turn(Formula.all_in(parts["dice"])),
        changes=[_change(name, each) for name, each in parts["changes"].items()],
        follow_ups={name: _follow_up(ruleset, name, each) for name, each in parts["follow_ups"].items()},
        places={name: steps.key_place(name) for name in steps}
        | {f"dice.{name}": parts["dice"].key_place(name) for name in parts["dice"]},
        dice_left=Formula.all_in(parts["dice_left"]),
    )


def draws_in(dice: Formula) -> list[tree.Call]:
    try:
        nodes = walk(parse(dice.text)) if "draw" in dice.text.lower() else ()
        return [each for each in nodes if isinstance(each, tree.Call) and each.function == "draw" and each.arguments]
    except FormulaError:
        return []  # told by the checker


def deck_drawn_by(dice: Formula) -> str | None:
    """If it is one draw, from a deck that it names."""
    if len(draws := draws_in(dice)) != 1 or draws[0] is not parse(dice.text):
        return None
    named = draws[0].arguments[0]
    return named.id if isinstance(named, tree.Name) else str(named.value) if isinstance(named, tree.Literal) else None


def _in_turn(dice: dict[str, Formula]) -> dict[str, Formula]:
    """A draw is told of the hands that are drawn before it from the same deck, so that the odds leave those out."""
    hands: dict[str, list[str]] = {}
    for name, formula in dice.items():
        if (deck := deck_drawn_by(formula)) and (earlier := hands.setdefault(deck, [])):
            more = ["1"] * (len(draws_in(formula)[0].arguments) == 1) + earlier
            dice[name] = formula._replace(text=f"{formula.text.rstrip().removesuffix(')')}, {', '.join(more)})")
        if deck:
            hands[deck].append(f"dice.{name}")
    return dice


def _input(name: str, written: Map, place: Place | None) -> Input:
    return Input(
        name,
        label_of(name, written),
        written.get("type", "integer"),
        tuple(written["words"]) if "words" in written else None,
        selector_of(written["one_of"]) if "one_of" in written else None,
        Formula.at(written, "default"),
        bool(written.get("optional")),
        Formula.at(written, "min"),
        Formula.at(written, "max"),
        Formula.at(written, "text") or NO_TEXT,
        place,
    )


def _change(name: str, written: Map) -> ChangeRule:
    operation: Any = next(
        (word for word in ("add", "remove", "raise", "set", "reset", "keep") if word in written), None
    )
    is_flag = operation in ("reset", "keep")
    amount = Formula(str(written[operation]).lower()) if is_flag else Formula.at(written, operation)
    each = selector_of(written["for_each"]) if "for_each" in written else None
    target, count = Formula.at(written, "target"), Formula.at(written, "count")
    return ChangeRule(target, operation, amount, condition_of(written), each, written, count, name)


def _follow_up(ruleset: Ruleset, name: str, written: Map) -> FollowUpRule:
    return FollowUpRule(
        Formula.at(written, "name"),
        Formula.at(written, "if"),
        (ruleset.find("procedure", written["use"], written.place_of("use")) or written["use"])
        if "use" in written
        else None,
        Formula.all_in(written.get("with")),
        written.get("same_dice"),
        Formula.at(written, "cost"),
        Formula.at(written, "paid_from"),
        written.get("from"),
        name,
        written,
        written.get("typed_as", {}),
        written.get("offers"),
        Formula.all_in(written.get("asks")),
    )


def _over(old: Map, new: Map, keep: tuple[str, ...] | None = None) -> Map:
    """`new`, with the fields of `old` that it leaves out: all of them, or only those to keep."""
    result = new.copy()
    for key in old:
        if key not in result and (keep is None or key in keep):
            result.put(key, old[key], *old.spots[key])
    return result


def _laid_over(line: list[Map]) -> tuple[dict[str, Map], Map, tuple[str, ...]]:
    """The parts, the steps and the outputs, with each procedure's over those of the one before."""
    parts, steps = {part: Map() for part in _PARTS}, Map()
    outputs: dict[str, Any] = {}
    for written in line:
        for part, merged in parts.items():
            for key, item in (own := written.get(part, Map())).items():
                merged.put(
                    key,
                    _over(merged[key], item) if key in merged and not part.startswith("dice") else item,
                    *own.spots[key],
                )
                if part == "inputs" and key not in outputs:
                    steps.pop(key, None)
        for own in (written.get("steps", Map()), written.get("outputs", Map())):
            for key, step in own.items():
                steps.put(key, _over(steps.get(key, Map()), step, _KEPT), *own.spots[key])
                if key not in written.get("inputs", ()):
                    parts["inputs"].pop(key, None)
        outputs |= written.get("outputs", {})
    return parts, steps, tuple(outputs)
