"""A record's tracks and tokens: what the `state` group of its schema holds."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ..formula import Number, found, settled, shown
from ..ids import as_decimal, to_number
from ..play import ceilings_of, refuse_breaches
from ..problems import RulepressError
from ..procedure import Change, Roll, by_hand, participants_of
from ..reading import FieldPath
from ..record import Fields, Record
from ..schema import Field, GroupField, label_of
from .forms.controls import FEW_KEYS

STATE = "state"


class Track(NamedTuple):
    """A number that can be moved, some other value in words, or with `parts` a group of either."""

    path: FieldPath
    label: str
    text: str
    is_number: bool = False
    full: str = ""  # what it starts at, where the rules work that out
    can_fall: bool = True
    parts: tuple["Track", ...] = ()
    most: Number | None = None  # that it can be raised to

    @property
    def can_rise(self) -> bool:
        return self.most is None or (to_number(self.text) or 0) < self.most


def tracks_of(record: Record) -> list[Track]:
    state = record.fields.member(STATE)
    return list(_tracks(state, ceilings_of(record))) if isinstance(state, Fields) else []


def _keys(fields: Fields) -> dict[str, str]:
    if isinstance(fields.schema, GroupField):
        return {key: each.label(key) for key, each in fields.schema.fields.items()}
    keys = fields.schema.key
    names = {each.id: each.label for each in fields.record.every(keys.kind)} if keys.kind else {}
    names = names if len(names) <= FEW_KEYS else {key: name for key, name in names.items() if key in fields.data}
    return names | {key: label_of(key) for key in (*(keys.allowed or ()), *fields.data) if key not in names}


def _tracks(fields: Fields, ceilings: Mapping[FieldPath, Number]) -> Iterator[Track]:
    for key, label in _keys(fields).items():
        with suppress(RulepressError):  # it is among her problems
            if track := _track(fields, key, label, fields.schema.inside(key), ceilings):
                yield track


def _track(fields: Fields, key: str, label: str, rules: Field, ceilings: Mapping[FieldPath, Number]) -> Track | None:
    path, value = (*(fields.path or ()), key), found(fields.member(key))
    if isinstance(value, Fields):
        parts = tuple(_tracks(value, ceilings)) if not rules.like or value.data else ()
        marked = ", ".join(f"{each.label} {each.text}" for each in parts if each.text not in ("0", ""))
        return Track(path, label, marked, parts=parts) if parts else None
    if rules.type not in ("integer", "number"):
        return Track(path, label, shown(value)) if value else None
    full = shown(rules.starts.value(fields.record.scope, settled)) if rules.starts else ""
    number = value or 0
    can_fall = rules.min is None or number > rules.min
    return Track(path, label, as_decimal(number), True, full, can_fall, most=ceilings.get(path, rules.max))


def track_moved(table: Record, record: Record, path: FieldPath, how: Literal["add", "set"], amount: Any) -> Roll | None:
    """None if it stands there already."""
    tracks, labels = tracks_of(record), list[str]()
    for end in range(2, len(path) + 1):
        if (track := next((each for each in tracks if each.path == path[:end]), None)) is None:
            break
        tracks, labels = list(track.parts), [*labels, track.label]
        if track.path == path and track.is_number:
            if how == "set" and to_number(track.text) == to_number(str(amount)):
                return None
            label = labels[0] + "".join(f" ({each})" for each in labels[1:])
            return _moved(table, record, track, Change(record.draft.key, record.label, path, how, amount, label))
    raise RulepressError(f"{record.label} no longer has that track.")


def _moved(table: Record, record: Record, track: Track, change: Change) -> Roll:
    """One that a roll has left past its most can still be lowered."""
    old, amount = to_number(track.text) or 0, to_number(str(change.value)) or 0
    new = amount if change.operation == "set" else old + amount
    if track.most is not None and new > max(track.most, old):
        message = f"{record.label}: {change.label} can be at most {as_decimal(track.most)}, not {as_decimal(new)}."
        raise RulepressError(message, code="out_of_bounds")
    made = by_hand(participants_of(table), [change], "By hand")
    assert made.after
    refuse_breaches(record, made.after.records[record.draft.key], track.path)
    return replace(made, told=tuple(map(str, made.changes)))
