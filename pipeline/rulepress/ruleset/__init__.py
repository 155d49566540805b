"""Layers, schemas and references, into one frozen Ruleset."""

from .effects import OPERATIONS, Effect, Formula, effects_of, feature_effects, selector_node, selector_of, target_parts
from .finding import bundled_rulesets, find_ruleset, is_ruleset
from .layers import Layer, check_format
from .loading import load_folder, load_ruleset
from .plans import Plan, dice_names, plan_of
from .ruleset import BUILT_IN, GAME, Ruleset

__all__ = [
    "BUILT_IN",
    "GAME",
    "OPERATIONS",
    "Effect",
    "Formula",
    "Layer",
    "Plan",
    "Ruleset",
    "bundled_rulesets",
    "check_format",
    "dice_names",
    "effects_of",
    "feature_effects",
    "find_ruleset",
    "is_ruleset",
    "load_folder",
    "load_ruleset",
    "plan_of",
    "selector_node",
    "selector_of",
    "target_parts",
]
