"""Layers, schemas and references, into one frozen Ruleset."""

from .check.entries import EntryChecker
from .check.formulas import Inspector
from .contributions import ContentFile, Contribution, content_files, contributions, is_record_file
from .effects import OPERATIONS, Effect, Formula, effects_of, feature_effects, selector_node, selector_of, target_parts
from .finding import SHELF, base_folder, bundled_rulesets, find_ruleset, is_ruleset, manifest_in, ruleset_id
from .layers import Layer, check_format
from .loading import load_folder, load_ruleset
from .merging import merge, merge_settings
from .plans import Plan, dice_names, plan_of
from .ruleset import BUILT_IN, GAME, Ruleset, nested_rules, plural_of
