"""What a user's file says, validated against its ruleset, with every reference made exact."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from ..ids import to_id
from ..problems import Place, Problem, Problems, RulepressError, nearest, suggest
from ..reading import Map, Seq, located
from ..ruleset import Inspector, Ruleset, check_format, selector_of
from ..schema import Rules, Shaper, missing_field, unknown_field, validate

_unsaved = count()


@dataclass(frozen=True, eq=False)
class Draft:
    """`data` holds only what passed. `doubts` names the fields that lost something, so that no check trusts them."""

    type: str
    data: Map = field(default_factory=Map)
    file: Path | None = None
    slips: tuple[Problem, ...] = ()
    doubts: frozenset[str] = frozenset()
    characters: tuple["Draft", ...] = ()
    opponents: tuple["Draft", ...] = ()
    gaps: tuple[Problem, ...] = ()  # the required fields that it lacks
    sketch: bool = False  # in an example: what it says must be right, but it need not be a whole, legal record
    key: str = field(default_factory=lambda: str(next(_unsaved)))  # who it is, through any change: its file, if any

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.slips if self.sketch else (*self.slips, *self.gaps)


def written(data: Map, key: str) -> tuple[Any, Place | None]:
    """A field of a file that has not been shaped yet, whatever the case of its key."""
    return next(((data[each], data.place_of(each)) for each in data if to_id(each) == key), (None, data.place))


def draft_of(ruleset: Ruleset, data: Any, file: Path | None = None, slips: Problems | None = None) -> Draft:
    """Raises only if the data is no record at all."""
    problems = Problems(slips or ())
    place = Place(str(file)) if file else None
    data = located(data, place)
    if not isinstance(data, Map):
        raise RulepressError("This should be a group of 'field: value' lines.", getattr(data, "place", place))
    check_format(data)
    record_type = _type_of(ruleset, data)
    rules = ruleset.record_rules(record_type)
    shaped = Shaper(problems).shape(data, rules, place, record_type)
    gaps = {key: each for key, each in rules["schema"].items() if each.get("required") and key not in shaped}
    doubts = {*gaps, *(str(path[0]) for path in validate(shaped, _with_none_required(ruleset, record_type), problems))}
    doubts |= _fields_around(slips or (), shaped)
    resolver = _Resolver(ruleset, record_type, problems)
    for key, own in ruleset.own_fields(record_type).items():
        if key in shaped:
            faults = resolver.faults
            shaped[key] = resolver.resolve(shaped[key], own, shaped.place_of(key))
            doubts |= {key} if resolver.faults > faults else set()
            if shaped[key] is None:
                del shaped[key]
    resolver.check_adjustments(shaped.get("adjustments", Seq()))
    lacks = tuple(Problem(missing_field(key, each), shaped.place) for key, each in gaps.items())
    return Draft(
        record_type, shaped, file, tuple(problems), frozenset(doubts), gaps=lacks, key=str(file or next(_unsaved))
    )


def _fields_around(slips: Iterable[Problem], data: Map) -> set[str]:
    """The fields in which the reader met something that it had to leave out."""
    starts = sorted((place, key) for key in data if (place := data.key_place(key)))
    before = ([key for place, key in starts if slip.place and place < slip.place] for slip in slips)
    return {keys[-1] for keys in before if keys}


def _with_none_required(ruleset: Ruleset, record_type: str) -> Rules:
    """A record that is still being made has gaps, which are kept apart from its slips."""
    if (key := ("lenient rules", record_type)) not in ruleset.memo:
        fields = ruleset.record_rules(record_type)["schema"]
        ruleset.memo[key] = {
            "type": "dict",
            "schema": {name: each | {"required": False} for name, each in fields.items()},
        }
    return ruleset.memo[key]  # type: ignore[no-any-return]


def _type_of(ruleset: Ruleset, data: Map) -> str:
    named, place = written(data, "record")
    concrete = [each for each in ruleset.record_types if not ruleset.entries["record"].get(each, Map()).get("abstract")]
    if not isinstance(named, str):
        if "characters" in map(to_id, data):
            return "party"
        _refuse_another_type(ruleset, data, concrete)
        return "character"
    if (record_type := ruleset.find("record", named) or to_id(named)) not in concrete:
        raise RulepressError(f"There is no type of record called '{named}'.{suggest(record_type, concrete)}", place)
    return record_type


def _refuse_another_type(ruleset: Ruleset, data: Map, types: list[str]) -> None:
    """A file that names no type is a character's. If all of it fits another type, and not that, say so once."""
    fields = {each: ruleset.record_rules(each)["schema"] for each in types}
    odd = [key for key in data if to_id(key) not in fields.get("character", ())]
    if slip := next((key for key in odd if nearest(to_id(key), ["characters"], 0.8)), None):
        raise RulepressError(unknown_field(slip, "characters"), data.key_place(slip))
    if odd and (fitting := [each for each in types if fields[each].keys() >= set(map(to_id, data))]):
        advice = "List its 'characters'" if fitting[0] == "party" else f"Add the line 'record: {fitting[0]}'"
        message = f"A character has no '{odd[0]}', but the type {fitting[0]} has. {advice}, if that is what this is."
        raise RulepressError(message, data.key_place(odd[0]))


class _Resolver:
    """Gives each value back with its references as present ids, or None if it cannot stand."""

    def __init__(self, ruleset: Ruleset, record_type: str, problems: Problems) -> None:
        self.inspect = Inspector(ruleset, problems)
        self.record_type = record_type
        self.problems = problems

    @property
    def faults(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def resolve(self, value: Any, rules: Rules, place: Place | None) -> Any:
        sort = rules["type"]
        if sort == "entry":
            found = self.inspect.reference(value, rules.get("kind"), place)
            return found and (found[1] if "kind" in rules else ".".join(found))
        if sort == "holding":
            name = "id" in value and self.resolve(value["id"], rules | {"type": "entry"}, value.place_of("id"))
            value["id"] = name
            return value if name else None
        if sort == "list":
            items = ((self.resolve(item, rules["schema"], spot), spot) for item, spot in value.placed())
            return Seq(value.place, ((item, spot) for item, spot in items if item is not None))
        if sort == "dict":
            return self._dict(value, rules)
        if sort in ("formula", "dice", "selector", "text"):
            before = self.faults
            self.inspect.field(value, rules, place, self.inspect.vocabulary.in_record(self.record_type))
            return value if self.faults == before else None
        return value

    def _dict(self, value: Map, rules: Rules) -> Map:
        resolved = Map(value.place)
        for key, item in value.items():
            name = self.resolve(key, rules["keysrules"], value.key_place(key)) if "keysrules" in rules else key
            item = self.resolve(item, rules.get("valuesrules") or rules["schema"][key], value.place_of(key))
            if name in resolved:
                self.problems.error(f"'{name}' is given twice. Keep one.", value.key_place(key))
            elif name is not None and item is not None:
                resolved.put(name, item, *value.spots[key])
        return resolved

    def check_adjustments(self, adjustments: Seq) -> None:
        for adjustment in adjustments:
            before = self.faults
            names = self.inspect.vocabulary.in_record(self.record_type)
            self.inspect.targets(selector_of(adjustment.get("target")), names, self.record_type)
            self.inspect.one_of(adjustment, "stage", self.inspect.ruleset.stages, "stage")
            if not adjustment.keys() & {"add", "set"} and not adjustment.lost_a_field:
                self.problems.error("This adjustment does nothing. Give it 'add' or 'set'.", adjustment.place)
            if self.faults > before:
                adjustment.clear()
