"""Made-up records, to try rules out on."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from .. import limits
from ..problems import Problem
from ..reading import FieldPath, at_path, plain
from ..record import Record, answered, attempt_at, changed, creation_fields, make_record, sample_value
from ..ruleset import Ruleset, per_ruleset
from ..schema import Field, HoldingField, ListField, MapField
from .faults import faults_of

_NARROW = 20
SIZES = (10, 1, 3)  # of the numbers that are made up


class Sample(NamedTuple):
    """`invented` names the fields that nothing in the rules says how to fill."""

    record: Record
    invented: frozenset[str]
    faults: Sequence[Problem] = ()  # that creation met


@per_ruleset
def sample(ruleset: Ruleset, record_type: str, seed: int) -> Sample:
    for lender, name in _lenders(ruleset):
        lent = sample(lender, record_type, seed)
        if all(each.id != name for each in lent.record.held()):  # or her answers might be to choices that have gone
            return lent._replace(record=make_record(ruleset, plain(lent.record.data)))
    return sized_sample(ruleset, record_type, seed, SIZES[0])


@per_ruleset
def _lenders(ruleset: Ruleset) -> list[tuple[Ruleset, str]]:
    return []


def borrow_samples(ruleset: Ruleset, lender: Ruleset, name: str) -> None:
    """Making one at random is slow, so a ruleset that differs from another in just this entry uses the other's."""
    _lenders(ruleset)[:] = [(lender, name)]


def sized_sample(ruleset: Ruleset, record_type: str, seed: int, size: int) -> Sample:
    """As creation would make her, and then with every plain field filled in."""
    schema, data = ruleset.own_schema(record_type), dict[str, Any](record=record_type)
    faults = faults_of(lambda: data.update(plain(attempt_at(make_record(ruleset, data), seed).data)))
    made = {str(path[0]) for path, _ in creation_fields(ruleset, record_type)}
    invented = set()
    for key, field in schema.fields.items():
        is_open = key not in made and field.default is None and not field.starts and not _holds(field)
        if key not in data and (is_open or field.required) and not data.keys() & schema.rivals(key):
            if (value := sample_value(ruleset, field, size, full=True)) is not None:
                data[key] = value
            invented.add(key)
    record = make_record(ruleset, data)
    return Sample(record, frozenset(invented | record.draft.doubts), faults)


def _holds(field: Field) -> bool:
    return any(isinstance(each, HoldingField) for each in field.nested())


def in_a_party(*members: Record) -> Record:
    """A made-up party. Neither it nor its members are held to the ruleset's checks."""
    ruleset, drafts = members[0].ruleset, [replace(each.draft, sketch=True) for each in members]
    characters = tuple(each for each in drafts if each.type == "character")
    others = tuple(each for each in drafts if each.type != "character")
    party = sample(ruleset, "party", 0).record.draft
    return Record(ruleset, replace(party, characters=characters, opponents=others, sketch=True))


@per_ruleset
def sample_party(ruleset: Ruleset, seed: int = 0) -> Record:
    """Two characters, and one of each other type of record."""
    others = (sample(ruleset, each, 0).record for each in ruleset.concrete_types if each not in ("character", "party"))
    return in_a_party(
        sample(ruleset, "character", seed).record, sample(ruleset, "character", (seed + 1) % 3).record, *others
    )


@per_ruleset
def home_of(ruleset: Ruleset, kind: str) -> tuple[str, FieldPath] | None:
    """A type of record that can hold entries of a kind, and the field that lists them."""

    def paths(field: Field, path: FieldPath) -> Iterator[FieldPath]:
        if isinstance(field.each, HoldingField):
            yield from [path] if field.each.kind in (kind, None) else ()
        elif not field.like:
            yield from (each for key, inner in field.named.items() for each in paths(inner, (*path, key)))

    homes = ((each, path) for each in ruleset.concrete_types for path in paths(ruleset.own_schema(each), ()))
    return next(homes, None)


def holding(record: Record, kind: str, names: Sequence[str], level: int = 1, answers: Any = None) -> Record:
    """Her, with some entries of a kind too, and their choices left to chance."""
    if (home := home_of(record.ruleset, kind)) is None or home[0] != record.type or not names:
        return record
    field = record.ruleset.own_schema(record.type).at(path := home[1])
    ids = [name if field.each.kind else f"{kind}.{name}" for name in names]
    held = [{"id": name, "choices": answers or {}} | ({"level": level} if level > 1 else {}) for name in ids]
    if not isinstance(field, ListField):
        return answered(changed(record, path, held[0]))
    others = [each for each in plain(at_path(record.data, path) or ()) if each.get("id") not in ids]
    return answered(changed(record, path, [*others, *held][-(field.maxlength or limits.HELD) :]))


def settings_of(record: Record) -> Iterator[tuple[FieldPath, int]]:
    """Each number that each of her narrowly bounded fields can be. One key of a map stands for all."""

    def inside(value: Any, field: Field, path: FieldPath) -> Iterator[tuple[FieldPath, int]]:
        if (
            field.type == "integer"
            and field.min is not None
            and field.max is not None
            and field.max - field.min <= _NARROW
        ):
            yield from ((path, number) for number in range(math.ceil(field.min), math.floor(field.max) + 1))
        parts = (
            field.parts(value)
            if isinstance(field, MapField)
            else ((key, at_path(value, (key,)), each) for key, each in field.named.items())
        )
        for key, part, inner in (
            islice(parts, 1 if isinstance(field, MapField) else None)
            if len(path) < 2 and not isinstance(field, HoldingField)
            else ()
        ):
            yield from inside(part, inner, (*path, key))

    return inside(record.data, record.ruleset.own_schema(record.type), ())
