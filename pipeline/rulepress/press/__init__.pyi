from .building import Build as Build, build as build
from .declarations import document_problems as document_problems
from .fonts import faces as faces
from .handouts import HANDOUT_SUFFIXES as HANDOUT_SUFFIXES, read_handout as read_handout
from .paper import CARDS as CARDS, PAPERS as PAPERS
from .planning import Target as Target
from .settings import BACKS as BACKS, PrintSettings as PrintSettings
from .views.prose import markdown as markdown
