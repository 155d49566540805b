"""A document's HTML. A ruleset's own templates may be a stranger's, so they are filled in only by a worker."""

import re
from html import escape
from pathlib import Path

from ..problems import Place, RulepressError
from ..words import speaking
from .access import Access
from .jobs import Job
from .language import language_of
from .templating import Templates, render
from .views.context import context_of
from .worker_main import allow_for

_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)
_TITLE = re.compile(r"<title>.*?</title>", re.DOTALL)


def filled_in(job: Job, access: Access) -> tuple[str, Path]:
    """A document's HTML, and its template's file."""
    templates = Templates.of(job.ruleset, access)
    name = job.declared.get("template", f"{job.document}.html")
    try:
        template = templates.path(templates.resolve(name))
    except RulepressError as error:
        raise RulepressError(error.at(job.declared.place_of("template"))) from None
    place = Place(str(template))
    allow_for(job.seconds[0], "This template takes", place)
    with speaking(language_of(job.ruleset, access)):
        html = _joined([render(templates, name, *context_of(each, access)) for each in job.parts])
        if job.is_shared:  # or it would be named for its first member
            html = _TITLE.sub(lambda _: f"<title>{escape(job.title)}</title>", html, count=1)
    return html, template


def _joined(pages: list[str]) -> str:
    """The first page, with the others' bodies after its own."""
    first, *others = [each for each in pages if each.strip()] or [""]
    bodies = [found[1] if (found := _BODY.search(each)) else each for each in others]
    start, end, rest = first.rpartition("</body>") if "</body>" in first else (first, "", "")
    return "".join((start, *bodies, end, rest))
