"""The expression language: its grammar, its checks, its evaluation and its wording for people."""

from . import tree, types
from .checking import Checker, Names
from .evaluation import Scope, evaluate, evaluator, work_done
from .functions import FUNCTIONS
from .parsing import parse
from .pools import Pool
from .texts import fill, placeholders
from .tree import FormulaError, Node, walk
from .values import MISSING, Number, Recipe, Thing, as_items, as_number, as_truth, identity, shown, signed
from .wording import in_words

__all__ = [
    "FUNCTIONS",
    "MISSING",
    "Checker",
    "FormulaError",
    "Names",
    "Node",
    "Number",
    "Pool",
    "Recipe",
    "Scope",
    "Thing",
    "as_items",
    "as_number",
    "as_truth",
    "evaluate",
    "evaluator",
    "fill",
    "identity",
    "in_words",
    "parse",
    "placeholders",
    "shown",
    "signed",
    "tree",
    "types",
    "walk",
    "work_done",
]
