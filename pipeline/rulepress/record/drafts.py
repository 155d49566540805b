"""What a user's file says, validated against its ruleset, with every reference made exact."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from ..formula import selector_of
from ..ids import to_id
from ..problems import Place, Problem, Problems, RulepressError, nearest, no_such
from ..reading import FieldPath, Map, Seq, located, read, typed_at
from ..ruleset import Inspector, Respeller, Ruleset, check_format
from ..schema import (
    Fault,
    Field,
    GroupField,
    HoldingField,
    ListField,
    MapField,
    Shaper,
    format_of,
    unknown_field,
    validate,
)
from .encounters import Encounter
from .misplaced import redirected

_unsaved = count()


@dataclass(frozen=True, eq=False)
class Draft:
    """`data` holds only what passed. `doubts` names the fields that lost something, so that no check trusts them."""

    type: str
    data: Map = dataclasses.field(default_factory=Map)
    file: Path | None = None
    slips: tuple[Problem, ...] = ()
    doubts: frozenset[str] = frozenset()
    characters: tuple["Draft", ...] = ()
    opponents: tuple["Draft", ...] = ()
    gaps: tuple[Problem, ...] = ()  # the required fields that it lacks
    as_read: Map | None = None  # its file's data, if that is where it came from
    encounter: Encounter | None = None  # for a party, the one that it is in. Its opponents are then that one's.
    inside: FieldPath = ()  # for a copy, where its encounter's file keeps it
    sketch: bool = False  # in an example: what it says must be right, but it need not be a whole, legal record
    key: str = dataclasses.field(
        default_factory=lambda: str(next(_unsaved))
    )  # who it is, through any change: its file, if any

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.slips if self.sketch else (*self.slips, *self.gaps)

    @property
    def everyone(self) -> tuple["Draft", ...]:
        return self, *self.characters, *self.opponents

    def under(self, ruleset: Ruleset) -> "Draft":
        """The same data, and its members', held against other rules."""
        # What her own ruleset threw out may stand in this one.
        is_read = self.file and self.doubts and not self.inside and self.file.is_file()
        again = draft_of(
            ruleset, read(self.file, slips := Problems()) if self.file and is_read else self.data, self.file
        )
        return replace(
            self,
            data=again.data,
            slips=(*slips, *again.slips) if is_read else (*self.slips, *again.slips),
            doubts=again.doubts if is_read else self.doubts | again.doubts,
            gaps=again.gaps,
            characters=tuple(each.under(ruleset) for each in self.characters),
            opponents=tuple(each.under(ruleset) for each in self.opponents),
        )


def draft_of(
    ruleset: Ruleset, data: Any, file: Path | None = None, slips: Problems | None = None, sound: Draft | None = None
) -> Draft:
    """Raises only if the data is no record at all. Fields that it shares with `sound` have passed before."""
    problems = Problems(slips or ())
    place = Place(str(file)) if file else None
    kept = {key: part for key, part in sound.data.items() if data.get(key) is part and key != "format"} if sound else {}
    order, data = data, located({key: data[key] for key in data if key not in kept} if kept else data, place)
    if not isinstance(data, Map):
        raise RulepressError("This should be a group of 'field: value' lines.", getattr(data, "place", place))
    check_format(data)
    record_type = sound.type if sound and "record" not in data else _type_of(ruleset, data)
    schema = ruleset.record_schema(record_type)
    shaped = Shaper(problems, file_format=format_of(data)).shape(data, schema, place, record_type)
    shaped = Respeller(ruleset, problems).value(shaped, schema)
    shaped = _among(kept, shaped, order) if kept else shaped
    left_out = schema.fields.keys() - shaped.keys()
    typed = dict(shaped)  # validation takes out what is unknown
    faults = [redirected(ruleset, schema, fault, typed) for fault in validate(shaped, schema, kept)]
    faults += _empty_lists(shaped, schema, left_out)
    # A record that is still being made has gaps, which are kept apart from its slips.
    gaps = dict.fromkeys(problem for path, problem in faults if path[0] in left_out)
    problems += [problem for _, problem in faults if problem not in gaps]
    doubts = {str(path[0]) for path, _ in faults}
    doubts |= _fields_around(Problems(slips or ()).errors, shaped)
    resolver = _Resolver(ruleset, record_type, problems)
    for key, own in ruleset.own_fields(record_type).items():
        if key in shaped and key not in kept:
            before = resolver.faults
            shaped[key] = resolver.resolve(shaped[key], own, shaped.place_of(key))
            doubts |= {key} if resolver.faults > before else set()
            if shaped[key] is None:
                del shaped[key]
    if "adjustments" not in kept:
        resolver.check_adjustments(shaped.get("adjustments", Seq()))
    return Draft(
        record_type,
        shaped,
        file,
        tuple(problems),
        frozenset(doubts),
        gaps=tuple(gaps),
        as_read=data if file and slips is not None else None,
        key=str(file or next(_unsaved)),
    )


def _among(kept: Mapping[str, Any], shaped: Map, order: Iterable[str]) -> Map:
    whole = Map(shaped.place)
    for key in (*order, *shaped):
        if key in kept or key in shaped:
            whole.put(key, kept[key] if key in kept else shaped[key], *shaped.spots.get(key, (None, None)))
    return whole


def _empty_lists(data: Map, schema: GroupField, left_out: set[str]) -> list[Fault]:
    """To formulas a list that is left out is an empty one, so it is held to its `minlength`."""
    faults: list[Fault] = []
    for key, field in schema.fields.items():
        is_empty = key in left_out and isinstance(field, ListField) and field.default is None and not field.starts
        if is_empty and field.minlength and not field.required and not data.keys() & schema.rivals(key):
            message = f"'{key}' is missing. It needs at least {field.minlength}."
            faults.append(((key,), Problem(message, data.place, code="missing_field", about=key)))
    return faults


def _fields_around(slips: Iterable[Problem], data: Map) -> set[str]:
    """The fields in which the reader met something that it had to leave out."""
    starts = sorted((place, key) for key in data if (place := data.key_place(key)))
    before = ([key for place, key in starts if slip.place and place < slip.place] for slip in slips)
    return {keys[-1] for keys in before if keys}


def _type_of(ruleset: Ruleset, data: Map) -> str:
    named, place = typed_at(data, "record")
    concrete = ruleset.concrete_types
    if not isinstance(named, str):
        if "characters" in map(to_id, data):
            return "party"
        _refuse_another_type(ruleset, data, concrete)
        return "character"
    if (record_type := ruleset.find("record", named) or to_id(named)) not in concrete:
        raise RulepressError([no_such("type of record", named, concrete, place)])
    return record_type


def _refuse_another_type(ruleset: Ruleset, data: Map, types: list[str]) -> None:
    """A file that names no type is a character's. If all of it fits another type, and not that, say so once."""
    schemas = {each: ruleset.record_schema(each) for each in types}
    odd = [key for key in data if not schemas.get("character", GroupField()).called(key)]
    if slip := next((key for key in odd if nearest(to_id(key), ["characters"], 0.8)), None):
        raise RulepressError([unknown_field(slip, data.key_place(slip), "characters")])
    if odd and (fitting := [each for each in types if all(map(schemas[each].called, data))]):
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
        return sum(problem.is_error for problem in self.problems)

    def resolve(self, value: Any, field: Field, place: Place | None) -> Any:
        match field:
            case Field(type="entry"):
                found = self.inspect.reference(value, field.kind, place)
                return found and (found[1] if field.kind else ".".join(found))
            case HoldingField():
                return self._holding(value, field)
            case ListField():
                items = ((self.resolve(item, field.item, spot), spot) for item, spot in value.placed())
                return Seq(value.place, ((item, spot) for item, spot in items if item is not None))
            case GroupField() | MapField():
                return self._dict(value, field)
            case Field(type="formula" | "dice" | "selector" | "text"):
                before = self.faults
                self.inspect.field(value, field, place, self.inspect.in_record(self.record_type))
                return value if self.faults == before else None
        return value

    def _holding(self, value: Map, field: HoldingField) -> Map | None:
        for key in [key for key in value if key in field.parts_given]:
            if (part := self.resolve(value[key], field.inside(key), value.place_of(key))) is None:
                del value[key]
            else:
                value[key] = part
        if field.overrides and "id" not in value.spots:
            return value
        before = len(self.problems)
        value["id"] = "id" in value and self.resolve(value["id"], field.inside("id"), value.place_of("id"))
        if field.overrides and not value["id"] and len(self.problems) > before:
            fault = self.problems.pop()
            wanted = ", ".join(f"{key}: …" for key in field.wanted)
            self.problems.append(replace(fault, message=f"{fault.message} For one of her own, write {{{wanted}}}."))
        return value if value["id"] else None

    def _dict(self, value: Map, field: Field) -> Map:
        resolved = Map(value.place)
        for key, item, inner in field.parts(value):
            name = self.resolve(key, field.keys, value.key_place(key)) if isinstance(field, MapField) else key
            item = self.resolve(item, inner, value.place_of(key))
            if name in resolved:
                self.problems.error(f"'{name}' is given twice. Keep one.", value.key_place(key), "given_twice")
            elif name is not None and item is not None:
                resolved.put(name, item, *value.spots[key])
        return resolved

    def check_adjustments(self, adjustments: Seq) -> None:
        for adjustment in adjustments:
            before = self.faults
            names = self.inspect.in_record(self.record_type)
            self.inspect.targets(selector_of(adjustment.get("target")), names, self.record_type)
            self.inspect.one_of(adjustment, "stage", self.inspect.ruleset.stages, "stage")
            if not adjustment.keys() & {"add", "set"} and not adjustment.lost_a_field:
                self.problems.error(
                    "This adjustment does nothing. Give it 'add' or 'set'.", adjustment.place, code="does_nothing"
                )
            if self.faults > before:
                adjustment.clear()
