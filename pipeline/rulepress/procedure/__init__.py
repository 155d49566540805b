"""Run a procedure against a source of dice, follow it up, and write what comes of it to the records."""

from .changing import Change, Seating, seat
from .dice import Tray, checked_dice_formula
from .journal import Applied, apply, history, undo
from .resuming import resume, resume_seated
from .rolling import FollowUp, Roll, follow, prepare, roll, roll_dice
from .running import Run

__all__ = [
    "Applied",
    "Change",
    "FollowUp",
    "Roll",
    "Run",
    "Seating",
    "Tray",
    "apply",
    "checked_dice_formula",
    "follow",
    "history",
    "prepare",
    "resume",
    "resume_seated",
    "roll",
    "roll_dice",
    "seat",
    "undo",
]
