"""What one running workbench keeps between requests. None of it is the user's work, which is all in her files."""

import json
import shutil
import tempfile
import threading
import weakref
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from flask import Response, abort, after_this_request, current_app, g, request

from ..press import HandoutFor, PrintSettings, build
from ..problems import Problem, Problems, RulepressError
from ..ruleset import Ruleset
from .builds import BackgroundBuilds
from .entry_files import Written
from .folder import Folder, Snapshot
from .uploads import Uploads

_RECENT, _MOST_RECENT = "rulepress-recent", 5


class Bench:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.scratch = Path(tempfile.mkdtemp(prefix="rulepress-")).resolve()
        self.jobs = BackgroundBuilds(self.scratch)
        self.trying = threading.Lock()  # held while an unsaved entry is tried out in `scratch`
        self.first_saved: dict[str, str] = {}  # the key of the file that each form has made, by the form's token
        self.written: dict[str, Written] = {}  # each save of an entry, for Undo
        self.uploads = Uploads()
        weakref.finalize(self, shutil.rmtree, self.scratch, ignore_errors=True)

    def printed(self, target: Ruleset | HandoutFor, settings: PrintSettings) -> tuple[dict[str, bytes], Problems]:
        """The files of a small build, by their names, with nothing left on disk. Call it while `trying`."""
        try:
            result = build(target, out := self.scratch / "printed", settings)
            files = {each.relative_to(out).as_posix(): each.read_bytes() for each in result.files}
            return files, Problems(result.problems)
        finally:
            shutil.rmtree(self.scratch / "printed", ignore_errors=True)


def bench() -> Bench:
    return current_app.extensions["bench"]  # type: ignore[no-any-return]


def view(*, afresh: bool = False) -> Snapshot:
    """The folder as this request sees it. After writing to it, look `afresh`."""
    if afresh or "view" not in g:
        g.view = bench().folder.look()
    return g.view  # type: ignore[no-any-return]


def picked(name: str, known: Collection[str]) -> str:
    """The party, record or ruleset that a page is about: as asked, or else as this browser last looked at."""
    recent = [unquote(each) for each in request.cookies.get(_RECENT, "").split("|")]
    key = next(each for each in (request.values.get(name, ""), *recent, *known) if each in known)

    @after_this_request
    def remember(response: Response) -> Response:
        keys = list(dict.fromkeys((key, *recent)))[:_MOST_RECENT]
        response.set_cookie(_RECENT, "|".join(map(quote, keys)), httponly=True, samesite="Strict")
        return response

    return key


def decoded(text: str, sort: type) -> Any:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        abort(400)
    return value if isinstance(value, sort) else abort(400)


def action() -> tuple[str, list[Any]]:
    """The verb of the button that was pressed, if one was, and its arguments."""
    verb, *arguments = decoded(request.form.get("do", "[]"), list) or [""]
    return str(verb), arguments


@contextmanager
def noting(problems: list[Problem]) -> Iterator[None]:
    """A refusal is shown on the page, beside all that the person has typed."""
    try:
        yield
    except RulepressError as error:
        problems += error.problems
