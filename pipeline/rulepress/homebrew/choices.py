"""What a person asks of an import, and how its messages tell her to ask for something else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

NEW_FIELD = "+"  # as a pick: a field of the column's own, whatever that comes to be called


class ImportAdvice(NamedTuple):
    """Each front words these for its own controls. They are the command line's unless it does."""

    ignore: str = "To leave it out, add --ignore {column}."
    map: str = "To read it as another field, add --map FIELD={column}."
    name: str = "Say which one has the names, as in --map name={column}."
    part: str = "Say which part to read, as in --map {field}={column}."
    guess: str = "If that is wrong, add --map {field}=COLUMN, or --ignore {column}."
    update: str = "To let it, add --update."
    sheet: str = "Choose one with --sheet."
    encoding: str = 'If that is wrong, name the encoding with --encoding, or save the file as "CSV UTF-8".'
    new_kind: str = "To make a new kind of that name, add --new-kind."
    new_fields: str = "To give the kind a field for it, add --new-fields."


class ColumnPick(NamedTuple):
    """A form's answer for one column. No field leaves it out, and no part leaves that as it was found."""

    field: str
    part: str | None = None


@dataclass(frozen=True)
class ImportChoices:
    update: bool = False
    sheet: str | None = None
    ignore: Sequence[str] = ()
    encoding: str | None = None
    mapping: Sequence[tuple[str, str]] = ()  # a field, and its column
    new_kind: bool = False
    # By each column's `key`. A form shows every column, so there one that fits no field is only left out.
    picks: Mapping[str, ColumnPick] | None = None
    advice: ImportAdvice = field(default_factory=ImportAdvice)
    # A column that fits no field gets one, if the kind is the ruleset's own. A form only offers that.
    new_fields: bool = False
    earlier_picks: Mapping[str, ColumnPick] = field(default_factory=dict)  # for another file, by `lasting_key`
