"""Scaffolds, comparisons, drift from a parent, import, export and packing.

Each tool is imported when first used, since `check` needs only `drift` and has to start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .comparing import Comparison, compare, compare_with_parents
    from .completing import json_schema
    from .drifting import drift, record_parents
    from .exporting import export_entries
    from .importing import import_entries
    from .packing import pack
    from .scaffolding import new_entry, new_ruleset

_MODULES = {
    "comparing": ("Comparison", "compare", "compare_with_parents"),
    "drifting": ("drift", "record_parents"),
    "exporting": ("export_entries",),
    "importing": ("import_entries",),
    "completing": ("json_schema",),
    "packing": ("pack",),
    "scaffolding": ("new_entry", "new_ruleset"),
}

__all__ = [
    "Comparison",
    "compare",
    "compare_with_parents",
    "drift",
    "export_entries",
    "import_entries",
    "json_schema",
    "new_entry",
    "new_ruleset",
    "pack",
    "record_parents",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
