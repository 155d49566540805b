"""The Flask application: who may ask, what every page is given, and how a failure is told."""

import mimetypes
import os
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, current_app, g, render_template, request, send_file
from werkzeug.exceptions import HTTPException

from ..formula import shown
from ..homebrew import as_figure
from ..press import faces, markdown
from ..problems import Problem, RulepressError, short_path
from ..procedure import by_owner
from ..reading import source_line
from ..schema import label_of
from .bench import Bench, bench
from .guests import LOOPBACK, Guests
from .pages import beside, build, fork, handouts, importing, odds, play, printing, rules
from .wording import gist

_OUR_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_LARGEST_REQUEST = 20_000_000
_A_DAY = 86_400


def create_app(folder: Path, guests: Guests | None = None) -> Flask:
    if not os.path.isdir(folder):  # noqa: PTH112
        raise RulepressError(f"There is no folder called '{short_path(folder)}'.")
    for ending, sort in _TYPES.items():  # Windows takes these from its registry, where some programs spoil them
        mimetypes.add_type(sort, ending)
    app = Flask(__package__)
    app.config.update(MAX_CONTENT_LENGTH=_LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=_LARGEST_REQUEST, MAX_FORM_PARTS=None)
    app.extensions.update(bench=Bench(folder), guests=guests)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        shown=shown,
        figure=as_figure,
        markdown=markdown,
        label=label_of,
        by_owner=by_owner,
        where=_where,
        source_line=source_line,
    )
    app.jinja_env.globals.update(gist=gist)
    app.jinja_env.policies["json.dumps_kwargs"] = {
        "sort_keys": False
    }  # the order of columns and cases is part of a rule
    app.before_request(_guard)
    app.after_request(_with_headers)
    app.context_processor(_context)
    app.register_error_handler(RulepressError, _refused)
    app.register_error_handler(HTTPException, _failed)
    app.add_url_rule("/version", "version", lambda: bench().folder.look().version)
    app.add_url_rule("/fonts/<name>", "font", _font)
    for page in (build, play, odds, rules, beside, fork, handouts, importing, printing):
        app.register_blueprint(page.page)
    return app


def _guard() -> Response | None:
    """Another site may point its own name at this computer, or have the browser send a form here."""
    origin, guests = request.headers.get("Origin"), current_app.extensions["guests"]
    is_guest = guests is not None and request.remote_addr != LOOPBACK
    if is_guest and (answer := guests.at_the_door()):
        return answer  # type: ignore[no-any-return]
    if (
        request.host.partition(":")[0].lower() in ((guests.address, *_OUR_NAMES) if guests else _OUR_NAMES)
        and origin in (None, request.host_url.removesuffix("/"))
        and request.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
    ):
        return None
    message = "The workbench answers only its own pages. Type the address that `rulepress serve` printed.\n"
    return Response(message, 403, mimetype="text/plain")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _context() -> dict[str, Any]:
    return {"folder": bench().folder.root, "version": g.view.version if "view" in g else ""}


def _where(problem: Problem) -> str:
    """A problem's file and line, from the folder that is being served."""
    if not problem.place or not problem.place.file:
        return ""
    file, root = Path(problem.place.file), bench().folder.root
    return f"{file.relative_to(root).as_posix() if file.is_relative_to(root) else file}, line {problem.place.line}"


def _font(name: str) -> Response:
    file = next((face.path for face in faces() if face.path.name == name), None) or abort(404)
    return send_file(file, max_age=_A_DAY)


def _refused(error: RulepressError) -> tuple[str, int]:
    return render_template("failure.html", title="This cannot be opened", problems=error.problems), 422


def _failed(error: HTTPException) -> tuple[str, int]:
    title, message = {
        404: ("There is nothing here", "It may have been moved or deleted."),
        500: ("Rulepress has met a fault of its own", "The terminal has the details to report."),
    }.get(error.code or 500, (error.name, str(error.description)))
    return render_template("failure.html", title=title, problems=[Problem(message)]), error.code or 500
