"""Run a procedure against a source of dice, follow it up, and write what comes of it to the records."""

from .bare import roll_dice, scope_at, shuffle
from .changes import Change, by_owner, change_to, in_the_encounter, initiative_change
from .decks import cards_left, cards_out
from .dice import Seed, Throw, Tray, chance_from, checked_dice_formula, no_dice_yet, shares_of, typed_faces
from .follow_ups import FollowUp
from .following import and_then, follow, judged_again, offers_in
from .inputs import input_value, named_inputs, option_id
from .journal import Applied, applied_ids, apply, history, journal_folder, refile, refilings, undo, unfile
from .participants import Participants, participants_of
from .refiling import Refiling, put_away
from .relapses import conditions_in
from .resuming import judge_again, resume, resume_seated
from .rolling import known_switches, prepare, roll_and_run
from .rolls import Asked, Roll, by_hand
from .running import Forecast, Run
from .several import roll
from .stories import Story, Thrown
from .telling import reasons_for
