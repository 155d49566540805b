"""Tabletop rules, written once as YAML, become checked characters, dice results, exact odds and print-ready PDFs.

The names here are the whole public API; docs/api.md describes them. Each room is imported when first used, so that a
command pays only for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .problems import Place, Problem, RulepressError
from .version import VERSION as __version__

if TYPE_CHECKING:
    from .checking import check
    from .examples import ExampleResult, run_examples
    from .homebrew import Comparison, compare, export_entries, import_entries, pack
    from .odds import Odds, dice_odds, find_odds
    from .press import Build, PrintSettings, build
    from .procedure import Roll, apply, follow, history, resume, roll, roll_dice, undo
    from .record import Record, load_record, make_record, random_record
    from .ruleset import Ruleset, bundled_rulesets, load_ruleset

_ROOMS = {
    "ruleset": ("Ruleset", "bundled_rulesets", "load_ruleset"),
    "record": ("Record", "load_record", "make_record", "random_record"),
    "procedure": ("Roll", "apply", "follow", "history", "resume", "roll", "roll_dice", "undo"),
    "examples": ("ExampleResult", "run_examples"),
    "checking": ("check",),
    "homebrew": ("Comparison", "compare", "export_entries", "import_entries", "pack"),
    "odds": ("Odds", "dice_odds", "find_odds"),
    "press": ("Build", "PrintSettings", "build"),
}

__all__ = [
    "Build",
    "Comparison",
    "ExampleResult",
    "Odds",
    "Place",
    "PrintSettings",
    "Problem",
    "Record",
    "Roll",
    "RulepressError",
    "Ruleset",
    "__version__",
    "apply",
    "build",
    "bundled_rulesets",
    "check",
    "compare",
    "dice_odds",
    "export_entries",
    "find_odds",
    "follow",
    "history",
    "import_entries",
    "load_record",
    "load_ruleset",
    "make_record",
    "pack",
    "random_record",
    "resume",
    "roll",
    "roll_dice",
    "run_examples",
    "undo",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for room, names in _ROOMS.items():
            if name in names:
                globals()[name] = getattr(import_module(f".{room}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module 'rulepress' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __all__
