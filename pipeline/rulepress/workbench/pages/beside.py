"""What stands beside an entry or helps to write it: its card and its standing, icons, pictures and names."""

import base64
from contextlib import suppress
from io import BytesIO
from typing import Any

from flask import Blueprint, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from ...formula import FUNCTIONS
from ...homebrew import sample_shifts, standing_of
from ...press import PrintSettings, icon_address, is_own_icon
from ...problems import Problem, RulepressError
from ...ruleset import Ruleset
from ..bench import bench, view
from ..entry_editor import EntryEditor
from ..folder import OpenedRuleset
from ..forms.editing import is_sent
from ..forms.offers import aims_of
from ..forms.readings import Readings
from ..pictures import keep_upload

page = Blueprint("beside", __name__)

_CARD_DPI = 220
_A_DAY = 86_400


def asked_entry(*, must_exist: bool) -> tuple[OpenedRuleset, str, str]:
    rules = view().rulesets.get(request.args.get("ruleset", "")) or abort(404)
    kind, name = request.args.get("kind", ""), request.args.get("id", "")
    entries = rules.usable().entries
    if kind not in entries or (name not in entries[kind] and (must_exist or (name and not is_sent()))):
        abort(404)
    return rules, kind, name


def has_card(ruleset: Ruleset, kind: str) -> bool:
    return kind in ruleset.kinds or kind in ("procedure", "table", "ruling")


@page.post("/rules/card")
def card() -> str:
    """An entry's card as players get it, and its problems, as its form now stands. A secret entry has only the GM's."""
    rules, kind, name = asked_entry(must_exist=False)
    editor = EntryEditor(rules, kind, name) if is_sent() else None
    known = editor.ruleset if editor else rules.usable()
    ruleset: Ruleset | None = known
    name = (editor.id if editor else name) or "new_entry"
    pictures, problems, is_secret = list[str](), list[tuple[Any, Problem]](), False
    figures = dict[str, Any]()
    with bench().trying:
        if editor and (editor.editing.state.is_dirty or editor.lost):
            ruleset, problems = editor.tried()
        if ruleset and name not in ruleset.entries[kind]:
            ruleset = None
        if ruleset and has_card(ruleset, kind):
            is_secret = bool(ruleset.entries[kind][name].get("gm_only"))
            settings = PrintSettings(format="png", kinds=(kind,), ids=(name,), gm=is_secret, dpi=_CARD_DPI)
            files, found = bench().printed(ruleset, settings)
            pictures = [base64.b64encode(each).decode() for each in files.values()]
            problems += [((), each) for each in found if each.place and each not in ruleset.warnings]
        with suppress(RulepressError):
            if ruleset and kind in ruleset.kinds:
                figures["standing"] = standing_of(ruleset, kind, name, known)
                figures["sample"] = sample_shifts(ruleset, kind, name)
    return render_template(
        "card.html",
        rules=editor.source if editor else rules,
        kind=kind,
        pictures=pictures,
        problems=[(Readings(known, kind).trail(path), each) for path, each in problems],
        is_sound=bool(ruleset),
        is_secret=is_secret,
        **figures,
    )


@page.get("/rules/card.pdf")
def card_pdf() -> ResponseReturnValue:
    rules, kind, name = asked_entry(must_exist=True)
    ruleset = rules.usable()
    settings = PrintSettings(kinds=(kind,), ids=(name,), gm=bool(ruleset.entries[kind][name].get("gm_only")))
    with bench().trying:
        files, problems = bench().printed(ruleset, settings)
    problems.raise_errors()
    content = next(iter(files.values()), None) or abort(404)
    return send_file(BytesIO(content), as_attachment=True, download_name=f"{name}.pdf")


@page.post("/rules/picture")
def upload() -> ResponseReturnValue:
    try:
        return {"name": keep_upload(bench().scratch, request.args.get("name", ""), request.get_data())}
    except RulepressError as error:
        return {"refusal": error.problems[0].message}, 422


@page.get("/rules/icon/<name>")
def icon(name: str) -> ResponseReturnValue:
    if is_own_icon(name):
        abort(404)
    drawn = base64.b64decode(icon_address(name, "#23201c", str.encode).partition(",")[2])
    return send_file(BytesIO(drawn), "image/svg+xml", max_age=_A_DAY)


@page.get("/rules/names")
def names() -> ResponseReturnValue:
    """What a formula can be completed with, each with what the game calls it."""
    ruleset = (view().rulesets.get(request.args.get("ruleset", "")) or abort(404)).usable()
    aims = {aim: name for own in aims_of(ruleset, "character").values() for aim, name in own.items()}
    values = {name: ruleset.name_of("value", name) for name in ruleset.entries["value"]}
    entries = {name: ruleset.name_of(*found[0]) for name, found in ruleset.names.items()}
    return list((aims | values | entries | {f"{name}(": "" for name in FUNCTIONS}).items())
