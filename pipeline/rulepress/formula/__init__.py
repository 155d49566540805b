"""The expression language: its grammar, its checks, its evaluation and its wording for people."""

from . import tree, types
from .checking import Checker, Names
from .evaluation import Scope, evaluate, evaluator, work_done
from .functions import FUNCTIONS
from .parsing import parse
from .pools import Pool
from .texts import fill, placeholders
from .tree import FormulaError, Node, walk
from .types import ANY, NUMBER, RECIPE, TRUTH, WORD, Type, group, known, list_of
from .values import (
    MISSING,
    Number,
    Recipe,
    Thing,
    as_items,
    as_number,
    as_truth,
    as_whole,
    exact,
    identity,
    is_numeric,
    shown,
    signed,
)
from .wording import in_words
