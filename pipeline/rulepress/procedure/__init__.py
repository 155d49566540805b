"""Run a procedure against a source of dice, follow it up, and write what comes of it to the records."""

from .changes import Change, Participants
from .dice import Tray
from .inputs import input_options, input_value
from .journal import applied_ids, apply, history, journal_folder, undo
from .resuming import resume, resume_seated
from .rolling import FollowUp, Roll, follow, known_switches, prepare, roll, roll_dice
from .running import Run, named_inputs, turns_of, worked_out_each
