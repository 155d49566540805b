"""Write a handout, with its pages beside it."""

import base64
from io import BytesIO
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from ...actions import Changed
from ...filenames import checked_name, slug
from ...files import file_digest, refuse_to_overwrite
from ...press import HandoutFor, PrintSettings, read_handout, split_front_matter
from ...problems import Problem, RulepressError
from ...reading import decode, dump, read_bytes
from ...record import reference_to
from ...ruleset import Ruleset, find_ruleset
from ...transactions import commit, locked
from ..bench import action, bench, noting, picked, view
from ..forms.clashes import clashes_shown
from ..forms.controls import Control, Option
from ..forms.editing import Editing
from ..forms.offers import entries_of

page = Blueprint("handouts", __name__)

_DPI = 90
_PIECES = {"secret": "::: gm\nOnly the GM's copy has this.\n:::", "page": "::: page"}


class _Writing:
    """The form has the file's text, less the lines between `---`, which stay as they are."""

    def __init__(self) -> None:
        key = request.values.get("file") or bench().first_saved.get(request.form.get("token", ""), "")
        self.file = (view().handouts.get(key) or abort(404)) if key else None
        self.ruleset, self.front, saved = self._opened()
        self.editing = Editing(saved, file_digest(self.file) if self.file else "", dict)

    def _opened(self) -> tuple[Ruleset, str, dict[str, Any]]:
        rulesets = view().rulesets
        if self.file is None:
            return rulesets[picked("ruleset", rulesets)].usable(), "", {}
        text = decode(read_bytes(self.file), str(self.file)).text
        front, body = split_front_matter(text)
        ruleset = rulesets[picked("ruleset", rulesets)].usable()
        with noting([]):
            if named := read_handout(self.file, front.encode()).front.get("ruleset"):
                ruleset = view().rules_in(find_ruleset(named, self.file.parent)).usable()
        return ruleset, front, {"text": body.strip()} if body.strip() else {}

    @property
    def text(self) -> str:
        return str(self.editing.state.data.get("text", ""))

    def insert(self, piece: str) -> None:
        self.editing.step(self.editing.state.with_value(("text",), f"{self.text}\n\n{piece}".strip()))

    def save(self) -> None:
        self.editing.check_ready()
        file, front = self.file or self._new_file(), self.front
        with locked([file]):
            if self.file is None:
                refuse_to_overwrite([file], "Give it another heading.")
                content = f"---\n{dump({'ruleset': reference_to(self.ruleset, file)})}---\n{self.text}\n".encode()
            elif file_digest(file) != self.editing.state.digest:
                raise Changed
            else:
                content = decode(read_bytes(file), str(file)).encode(f"{front}{self.text}\n")
            commit({file: content})
        self.file = file
        bench().first_saved[self.editing.token] = bench().folder.key_of(file)
        self.editing.was_saved(self.editing.state.data, file_digest(file))
        view(afresh=True)

    def _new_file(self) -> Path:
        if not (handout := read_handout(Path("new.md"), self.text.encode())).has_heading:
            raise RulepressError("Begin it with a heading, such as '# The lantern festival'. That names its file.")
        file = checked_name(view().root / "handouts" / f"{slug(handout.title)}.md")
        if not file.parent.resolve().is_relative_to(view().root):
            raise RulepressError("'handouts' is a link out of this folder, so nothing is written there.")
        return file

    def printed(self, settings: PrintSettings) -> tuple[dict[str, bytes], list[Problem]]:
        """As it now stands, saved or not."""
        file, front = self.file or view().root / "handouts" / "handout.md", self.front
        handout = read_handout(file, f"{front}{self.text}".encode())
        with bench().trying:
            return bench().printed(HandoutFor(handout, self.ruleset), settings)


@page.route("/handout", methods=["GET", "POST"])
def write() -> ResponseReturnValue:
    writing = _Writing()
    ruleset, editing, said = writing.ruleset, writing.editing, request.form
    kinds = {
        kind: ruleset.plural_name(kind) for kind in (*ruleset.kinds, "table", "procedure") if ruleset.entries[kind]
    }
    kind = asked if (asked := said.get("kind", "")) in kinds else next(iter(kinds), "")
    offered = entries_of(ruleset, kind) if kind else {}
    with noting(editing.refusals):
        match action():
            case "insert", [str(piece)] if piece in _PIECES:
                writing.insert(_PIECES[piece])
            case "insert", [] if said.get("entry") in offered:
                writing.insert(f"::: entry {kind}.{said['entry']}")
            case "save", []:
                writing.save()
            case "download", [bool(is_gm)]:
                files, problems = writing.printed(PrintSettings(gm=is_gm))
                for name in [each for each in files if is_gm or not each.endswith("-gm.pdf")][:1]:
                    return send_file(BytesIO(files[name]), as_attachment=True, download_name=Path(name).name)
                raise RulepressError(problems or "This handout has no copy for the players.")
    return render_template(
        "handout.html",
        writing=writing,
        editing=editing,
        clashes=clashes_shown(editing.state),
        text=Control("prose", ("text",), "Text", value=writing.text, address=("text",)),
        home=url_for(".write", file=bench().folder.key_of(writing.file)) if writing.file else "",
        kinds=kinds,
        kind=kind,
        offered=[Option(name, words) for name, words in offered.items()],
    )


@page.post("/handout/pages")
def pages() -> str:
    writing, files, problems = _Writing(), dict[str, bytes](), list[Problem]()
    with noting(problems):
        if writing.text:
            files, found = writing.printed(PrintSettings(format="png", dpi=_DPI))
            problems += found
    copies: dict[bool, list[str]] = {False: [], True: []}
    for name, content in files.items():
        copies[Path(name).parent.name.endswith("-gm")].append(base64.b64encode(content).decode())
    return render_template("handout_pages.html", copies=copies, problems=problems)
