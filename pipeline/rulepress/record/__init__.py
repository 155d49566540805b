"""A character's or a party's choices into values, each with its reasons; legality; random characters; saving."""

from .breaking import Breach
from .calling import meant_by
from .choosing import Choice, choices_of, labeller, requirement_text, rivals, unmet, unmet_by
from .copies import bases, handle_for
from .describing import Statement, choice_words, describe, describe_effect
from .drafts import Draft, draft_of
from .encounters import ENCOUNTER, Encounter, Lasting, encounter_data, says_encounter
from .entry import Doubt, Entry
from .explaining import explanation, part_label, situational_words, step_words, value_name
from .fields import Fields, branch_of, field_named
from .figures import FigureWork
from .generating import (
    answered,
    attempt_at,
    changed,
    creation_fields,
    drawn_value,
    is_ruled_out,
    obstacles_at,
    random_record,
    spending_keys,
)
from .holdings import Holding
from .legality import adoptable, breaches, left_to_pick
from .mustering import characters_called, original_for, party_of_encounter
from .naming import entry_reader, procedure_reader, record_reader
from .opening import load_record, make_record, open_records
from .parties import file_names_in, members_listed
from .reciting import (
    change_words,
    cost_words,
    has_own_words,
    kind_statements,
    limit_words,
    procedure_statements,
    procedure_steps,
    value_words,
)
from .record import Record
from .record_files import FileName, RecordFile, is_encounter, is_party, path_beside, read_record_file
from .samples import sample_value
from .saving import new_text, redrafted, reference_to, rewritten, with_value
from .summary import listed_parts, listed_values, summary_of
from .units import measured
from .values import Situational
