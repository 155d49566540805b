"""A character's or a party's choices into values, each with its reasons; legality; random characters; saving."""

from .choosing import Choice, choices_of, obstacles
from .describing import Statement, describe, describe_effect
from .drafts import Draft, draft_of
from .generating import creation_fields, random_record
from .opening import load_record, make_record, open_records, read_record_file
from .reckoning import Line, Reckoning, Situational
from .record import Record
from .saving import compact, rewritten, with_value, write_new
from .things import Entry, Fields, Group, exported, filled, holds, selected, worked_out

__all__ = [
    "Choice",
    "Draft",
    "Entry",
    "Fields",
    "Group",
    "Line",
    "Reckoning",
    "Record",
    "Situational",
    "Statement",
    "choices_of",
    "compact",
    "creation_fields",
    "describe",
    "describe_effect",
    "draft_of",
    "exported",
    "filled",
    "holds",
    "load_record",
    "make_record",
    "obstacles",
    "open_records",
    "random_record",
    "read_record_file",
    "rewritten",
    "selected",
    "with_value",
    "worked_out",
    "write_new",
]
