"""Cerberus schemas written in YAML: what they say, how typed text is shaped to them, and what does not fit."""

from .differences import ANYTHING, EMPTY, Difference, as_written, differences, meaning, rules_inside, smallest_patch
from .rules import Schemas, allowed_values, core_schemas, label_of
from .shaping import REMOVE, ListEdit, Replacement, Rules, Shaper, unknown_field
from .validating import conform, missing_field, validate
