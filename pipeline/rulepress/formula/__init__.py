"""The expression language: its grammar, its checks, its evaluation and its wording for people."""

from . import tree, types
from .alone import as_told, checked_expression, numbers_in, output_of
from .checking import Checker, Names
from .dice import Cards, Die, Showing, results_of, ways_of, with_faces
from .errors import FormulaError, too_deep
from .evaluation import Dealer, Scope, evaluate, evaluate_inside, evaluator
from .faces import Face, Side, face_typed, faces_fitting, part_of, sides_from, symbols_in, value_of
from .functions import CARDS_OUT, FUNCTIONS, rolls, too_few_cards
from .kept_trees import save_trees
from .meter import place_of_formula, work_done
from .notation import NOTATION, foreign_notation, notes_on, respelt
from .parsing import parse
from .pools import Pool, Total, Weights, worth
from .random_tables import Band, RandomTable, RolledRow, band_at
from .readers import Noun, Reader
from .totals import possible_totals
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
