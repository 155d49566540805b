"""A character's or a party's choices into values, each with its reasons; legality; random characters; saving."""

from .choosing import Choice, choices_of, labeller, obstacles
from .describing import Statement, describe, describe_effect
from .drafts import Draft, draft_of, written
from .entry import Entry, Fields, Group, condition_met, exported, filled, selected, settled, worked_out
from .explaining import explanation, situational_words, value_name
from .generating import creation_fields, drawn_value, random_record, spending_keys
from .holdings import Holding
from .legality import field_named
from .opening import load_record, make_record, open_records, path_beside, read_record_file
from .record import Record
from .saving import compact, new_text, reference_to, rewritten, with_value, write_new
from .values import Situational, switch_words
