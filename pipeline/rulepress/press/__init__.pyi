from .building import Build as Build, build as build
from .declarations import document_problems as document_problems
from .fonts import faces as faces
from .handouts import read_handout as read_handout, split_front_matter as split_front_matter
from .icons import icon_address as icon_address, icon_names as icon_names, is_own_icon as is_own_icon
from .language import language_of as language_of, read_words as read_words, words_files as words_files
from .looks import file_of_look as file_of_look
from .paper import CARDS as CARDS, DOUBLE_PAPERS as DOUBLE_PAPERS, PAPERS as PAPERS
from .phrases import phrases_of as phrases_of
from .planning import HandoutFor as HandoutFor, Printable as Printable, documents_for as documents_for
from .prose import markdown as markdown
from .settings import BACKS as BACKS, PrintSettings as PrintSettings
from .tabletop import TABLETOP_STEPS as TABLETOP_STEPS
from .trials import (
    picture_problems as picture_problems,
    portrait_problems as portrait_problems,
    print_problems as print_problems,
    print_trial as print_trial,
)
from .worker_pool import warm_up as warm_up
