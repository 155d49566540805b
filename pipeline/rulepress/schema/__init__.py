"""Cerberus schemas written in YAML: what they say, how typed text is shaped to them, and what does not fit."""

from .comparing import EMPTY, Difference, differences, meaning, smallest_patch
from .compiling import INHERITED, Schemas, allowed_values, core_schemas
from .fields import ANYTHING, Field, GroupField, HoldingField, ListField, MapField, SelectorField, label_of
from .measures import Units, less_unit
from .misplaced import groups_in, homes_of, it_goes, strays_in
from .near_misses import is_near_miss
from .shaping import REMOVE, ListEdit, Replacement, Shaper, format_of, unknown_field
from .short_forms import as_written, pruned, shortest
from .validating import Fault, conform, validate
