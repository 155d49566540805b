"""Game night: a campaign's files, who is at the table, how they stand, whose turn it is, and what each can do."""

from .bounds import ceilings_of, refuse_breaches
from .calling import everyone_called, nobody_called, people_called, typed_name
from .campaign import ENCOUNTERS, Campaign, encounters_of, open_encounter_of, parties_listing
from .conditions import CLEARED, Condition, cleared_of, conditions_of, conditions_open_to, set_condition
from .glances import Glance, facts_of, glance, headline
from .moves import Move, moves_of
from .order import combatants, in_turn_order, is_out, sides, takes_turns, whose_turn
from .rosters import new_encounter, opponents_on_offer, party_of, reinforce, remove_opponents
from .rounds import end_encounter, next_turn, reset_encounter, set_initiative, start_encounter
from .threats import Threat, chance_of_move, danger, danger_grids, successes_among
