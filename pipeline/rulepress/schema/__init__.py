"""Cerberus schemas written in YAML: what they say, how typed text is shaped to them, and what does not fit."""

from .rules import Rules, Schemas, allowed_values, core_schemas, label_of
from .shaping import REMOVE, ListEdit, Replacement, Shaper
from .validating import conform, missing_field, validate

__all__ = [
    "REMOVE",
    "ListEdit",
    "Replacement",
    "Rules",
    "Schemas",
    "Shaper",
    "allowed_values",
    "conform",
    "core_schemas",
    "label_of",
    "missing_field",
    "validate",
]
