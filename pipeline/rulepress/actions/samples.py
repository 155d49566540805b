"""Made-up records, to try rules out on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from .. import limits
from ..problems import RulepressError
from ..reading import FieldPath, at_path, plain
from ..record import Record, answered, attempt_at, changed, creation_fields, make_record, sample_value
from ..ruleset import Ruleset, per_ruleset
from ..schema import Field, HoldingField, ListField

SIZES = (10, 1, 3)  # of the numbers that are made up


class Sample(NamedTuple):
    """`invented` names the fields that nothing in the rules says how to fill."""

    record: Record
    invented: frozenset[str]


@per_ruleset
def sample(ruleset: Ruleset, record_type: str, seed: int) -> Sample:
    return sized_sample(ruleset, record_type, seed, SIZES[0])


def sized_sample(ruleset: Ruleset, record_type: str, seed: int, size: int) -> Sample:
    """As creation would make her, and then with every plain field filled in."""
    schema, data = ruleset.own_schema(record_type), dict[str, Any](record=record_type)
    with suppress(RulepressError):  # whatever went wrong is met again when she is worked out
        data |= plain(attempt_at(make_record(ruleset, data), seed).data)
    made = {str(path[0]) for path, _ in creation_fields(ruleset, record_type)}
    invented = set()
    for key, field in schema.fields.items():
        is_open = key not in made and field.default is None and not field.starts and not _holds(field)
        if key not in data and (is_open or field.required) and not data.keys() & schema.rivals(key):
            if (value := sample_value(ruleset, field, size, full=True)) is not None:
                data[key] = value
            invented.add(key)
    record = make_record(ruleset, data)
    return Sample(record, frozenset(invented | record.draft.doubts))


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
def sample_party(ruleset: Ruleset) -> Record:
    """Two characters, and one of each other type of record."""
    others = (sample(ruleset, each, 0).record for each in ruleset.concrete_types if each not in ("character", "party"))
    return in_a_party(sample(ruleset, "character", 0).record, sample(ruleset, "character", 1).record, *others)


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
    held = [{"id": name, "level": level, "choices": answers or {}} for name in ids]
    if not isinstance(field, ListField):
        return answered(changed(record, path, held[0]))
    others = [each for each in plain(at_path(record.data, path) or ()) if each["id"] not in ids]
    return answered(changed(record, path, [*others, *held][-(field.maxlength or limits.HELD) :]))
