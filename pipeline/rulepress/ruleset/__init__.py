"""Layers, schemas and references, into one frozen Ruleset."""

from .belongings import Belongings
from .check.entries import EntryChecker
from .check.formulas import Inspector
from .check_cache import CheckCache
from .contributions import (
    ACTION_WORDS,
    ContentFile,
    Contribution,
    content_files,
    contributions_in,
    is_record_file,
    may_be_a_record_file,
)
from .effects import OPERATIONS, Effect, acting_entries, effects_of, feature_effects, target_parts
from .finding import SHELF, base_folder, bundled_rulesets, find_ruleset, is_ruleset, manifest_in, ruleset_id
from .growth import Growth, accepting, record_of
from .layers import Layer, check_format
from .lazy_entries import EditedEntries, having
from .loading import load_folder, load_ruleset
from .lots import DRAWN, bands_of, cards_of, dice_of, die_of, expression_for, lot_called, lots_in, random_table, sort_of
from .merging import merge, merge_settings
from .plans import ChangeRule, FollowUpRule, Input, Plan, Requirement, deck_drawn_by, plan_of
from .play import play_of, turn_order_of
from .respelling import Respeller, counted, path_in, with_keys
from .ruleset import BUILT_IN, GAME, LOOKS, Ruleset, entry_schema, is_inherited, per_ruleset, plural_of
from .secrets import for_players, is_secret, secrets_of
from .steps import AnyStep, CasesStep, FormulaStep, Reason, RepeatStep, UseStep
from .tables import table_columns, table_rows
from .uses import dice_names, follow_up_layers, follow_ups_of, in_turn, reached_from
from .vocabulary import (
    ENTRY_PARTS,
    RecordNames,
    entry_members,
    fields_of_group,
    group_members,
    own_members,
    record_members,
)
