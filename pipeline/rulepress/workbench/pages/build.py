"""The folder's records, and the form that makes or changes one."""

import secrets
import shutil
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from ...actions import Filing, foreseen
from ...files import file_digest
from ...formula import shown
from ...press import PAPERS, PrintSettings, build
from ...problems import Problem, Problems, RulepressError
from ...reading import Map
from ...record import Record, creation_fields, explanation, summary_of
from ...schema import ANYTHING, Field
from ..bench import action, bench, noting, view
from ..forms.clashes import clashes_shown
from ..forms.controls import Option, give_addresses
from ..forms.editing import as_opened, is_sent
from ..forms.findings import Findings, Spot
from ..forms.keys import address_of
from ..forms.records import RecordControls, tabs_of
from ..forms.rolls import key_of
from ..forms.slips import with_names
from ..member_findings import findings_of_members
from ..record_editor import RecordEditor
from ..record_files import listable_files
from ..refiling import recently_refiled, refile_pressed, renamed_from, surroundings, undo_pressed
from ..wording import record_types, type_name

page = Blueprint("build", __name__)


@page.route("/", methods=["GET", "POST"])
def home() -> str:
    refusals: list[Problem] = []
    undone = None
    with noting(refusals):
        undone = undo_pressed()
    rulesets, records = view().rulesets.values(), view().records.values()
    problems = Problems(problem for each in rulesets for problem in each.problems)
    problems += [problem for each in records for problem in each.problems]
    return render_template(
        "home.html",
        records=sorted((each for each in records if each.record), key=lambda each: each.name.casefold()),
        unopened=[each for each in records if not each.record],
        rulesets=[(each, record_types(each.ruleset) if each.ruleset else {}) for each in rulesets],
        file_problems=problems.in_order(),
        type_name=type_name,
        refiled=recently_refiled(),
        undone=undone,
        refusals=refusals,
    )


@page.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return _respond(_first_saved() or _starting(*(request.args.get(name, "") for name in ("ruleset", "type", "party"))))


@page.route("/edit", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    if opened := view().records.get(request.args.get("file", "")):
        return _respond(RecordEditor.of(opened))
    if not is_sent():
        abort(404)
    moved = next((each for each in view().records.values() if file_digest(each.file) == as_opened()[1]), None)
    if renamed := moved or renamed_from(request.args.get("file", "")):
        return _respond(RecordEditor.of(renamed))
    where = (request.form.get(name, "") for name in ("rules", "type", "party"))
    return _respond(_first_saved() or _starting(*where, is_lost=True))


@page.route("/file", methods=["GET", "POST"])
def file() -> ResponseReturnValue:
    opened = view().records.get(request.args.get("file", "")) or abort(404)
    record = opened.usable()
    refusals: list[Problem] = []
    with noting(refusals):
        if refile_pressed(opened):
            return redirect(url_for(".home"), 303)
    referrers = []
    with suppress(RulepressError):  # a press says why not
        referrers = Filing(opened.file, surroundings()).referrer_names
    return render_template(
        "file.html",
        opened=opened,
        record=record,
        type_name=type_name(record.ruleset, record.type),
        referrers=referrers,
        refusals=refusals,
    )


def _starting(ruleset: str, record_type: str, table: str, *, is_lost: bool = False) -> RecordEditor:
    if joining := view().tables.get(table):
        rules = view().rules_in(joining.usable().ruleset.folder)
    else:
        rules = view().rulesets.get(ruleset) or abort(404)
    if (record_type := record_type or "character") not in record_types(rules.usable()):
        abort(404)
    party = joining.record if joining and joining.usable().type == "party" and record_type != "party" else None
    return RecordEditor(rules, record_type, None, party, is_lost=is_lost)


def _first_saved() -> RecordEditor | None:
    """This form has made its file already, and never heard so. It must not make a second."""
    if (opened := view().records.get(bench().first_saved.get(request.form.get("token", ""), ""))) is None:
        return None
    editor = RecordEditor.of(opened)
    editor.catch_up()
    return editor


def _respond(editor: RecordEditor) -> ResponseReturnValue:
    verb, arguments = action()
    extra: dict[str, Any] = {}
    with noting(editor.editing.refusals):
        if verb == "save":
            editor.save()
            if "stay" not in request.form:  # the script stays, and so keeps the form's history
                return redirect(_address(editor, tab=request.form.get("tab")), 303)
        elif verb == "sheet":
            return _sheet(editor.record)
        elif verb == "random":
            editor.roll()
        elif verb == "explain":
            name = "".join(map(str, arguments))
            extra["explained"] = (shown(editor.record.explain(name).value), *explanation(editor.record, name))
    return _form(editor, **extra)


def _address(editor: RecordEditor, tab: str | None) -> str:
    return url_for(".edit", file=editor.opened.key, tab=tab) if editor.opened else ""


def _sheet(record: Record) -> ResponseReturnValue:
    out: Path = bench().scratch / secrets.token_hex(8)
    try:
        result = build(record, out, PrintSettings(paper=request.form.get("paper", "a4"), only=("sheet",)))
        Problems(result.problems).raise_errors()
        pdf = result.files[0]
        return send_file(BytesIO(pdf.read_bytes()), download_name=f"{pdf.parent.name}.pdf", as_attachment=True)
    finally:
        shutil.rmtree(out, ignore_errors=True)


def _totals(record: Record, findings: Findings) -> list[tuple[str, Spot]]:
    """The fields that work themselves out unless she types over them, such as her load."""
    totals = []
    for key, field in record.ruleset.own_fields(record.type).items():
        with suppress(RulepressError):
            if field.starts and field.is_number and not field.hidden and (spot := findings.spot_at((key,))):
                totals.append((shown(record.field(key)), spot))
    return totals


def _form(editor: RecordEditor, **extra: Any) -> str:
    record, opened, state = editor.record, editor.opened, editor.editing.state
    tabs = tabs_of(record, state.data)
    verb, arguments = action()
    tab = "".join(map(str, arguments)) if verb == "tab" else request.form.get("tab", request.args.get("tab"))
    tab = str(tab) if tab in tabs else next(iter(tabs))
    browsing = "".join(map(str, arguments)) if verb == "browse" else request.form.get("browsing", "")
    files = listable_files(view(), record) if editor.type == "party" else {}
    maker = RecordControls(record, editor.placed, files, tuple(browsing.split(".")))
    heading = [maker.field(Field("string"), ("name",), state.data.get("name"))]
    if len(editor.forks) > 1:
        heading.append(maker.field(Field("string", required=True), ("ruleset",), state.data.get("ruleset")))
        heading[-1].widget = "select"
        heading[-1].options = [Option(reference, each.name) for reference, each in editor.forks.items()]
    controls = maker.tab(tabs[tab], state.data)
    every = {name: controls if name == tab else maker.outline(each, state.data) for name, each in tabs.items()}
    findings = Findings(maker, tabs, {"": heading} | every)
    give_addresses([*heading, *chain(*every.values())], state.keys)
    members = [(each, key_of(each), own) for each, own in findings_of_members(record)]
    asked = tuple(int(step) if step.isdecimal() else step for step in request.args.get("field", "")[:500].split("/"))
    # Slips show beside their controls too, but only the file's own have a line.
    slips = [*opened.problems, *opened.usable().draft.problems] if opened else []
    slips = [with_names(each, editor.ruleset, ANYTHING, {}) if each.code == "unknown_name" else each for each in slips]
    return render_template(
        "edit.html",
        editor=editor,
        editing=editor.editing,
        clashes=clashes_shown(state),
        home=_address(editor, tab=tab),
        record=record,
        type_name=type_name(editor.ruleset, editor.type),
        heading=heading,
        tabs=tabs,
        tab=tab,
        browsing=browsing,
        controls=controls,
        findings=findings,
        members=members,
        member_problems=[each for *_, own in members for each in own.problems],
        opens_at=None if is_sent() else findings.spot_at(asked),
        address_of=partial(address_of, state.keys),
        summary=summary_of(record),
        totals=_totals(record, findings),
        foreseen=foreseen(record),
        can_roll=bool(creation_fields(editor.ruleset, editor.type)),
        has_sheet=editor.type in editor.ruleset.entries["document"].get("sheet", Map()).get("for", ()),
        papers=PAPERS,
        party=key_of(editor.party) if editor.party else "",
        table=key_of(record.party or record),
        file_problems=Problems([*editor.rules.problems, *slips]).in_order(),
        **extra,
    )
