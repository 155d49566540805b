"""The expression language: its grammar, its checks, its evaluation and its wording for people."""

from . import tree, types
from .checking import Checker, Names
from .dice import NOTATION, Die, Showing, results_of, ways_of
from .errors import FormulaError, too_deep
from .evaluation import Dealer, Scope, evaluate, evaluate_inside, evaluator, place_of_formula, work_done
from .functions import FUNCTIONS
from .parsing import parse
from .pools import Pool, Total
from .readers import Noun, Reader
from .tree import Node, mentions, walk
from .types import ANY, NUMBER, RECIPE, TRUTH, WORD, Binding, Members, Type, group, known, likely, list_of
from .values import (
    MISSING,
    Bound,
    Group,
    Missed,
    Number,
    Recipe,
    Rows,
    Thing,
    Veiled,
    as_items,
    as_number,
    as_truth,
    as_whole,
    exact,
    exported,
    found,
    identity,
    is_none,
    is_numeric,
    settled,
    shown,
    signed,
)
from .wording import ForNobody, Use, in_words, noting_unworded, plain_words
from .written import (
    ALWAYS,
    NO_TEXT,
    PLACEHOLDER,
    Formula,
    Selector,
    condition_met,
    condition_of,
    filled,
    for_each,
    placeholders,
    selected,
    selector_node,
    selector_of,
    worked_out,
)
