"""Choose what to print and on what, see the pages, and take the files."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, send_file

from ...actions import text_of
from ...ids import to_number
from ...press import BACKS, CARDS, DOUBLE_PAPERS, PAPERS, TABLETOP_STEPS, PrintSettings, documents_for
from ...problems import Problem, Problems, RulepressError
from ..bench import action, bench, noting, picked, view
from ..builds import BackgroundBuild, page_picture
from ..forms.controls import Option
from .unopened import unopened

page = Blueprint("print", __name__)

_AN_HOUR = 3_600
_TEXTS = ("paper", "card_size", "backs", "offset", "margin", "gap", "bleed")
_FLAGS = ("crop_marks", "ink_saving", "fillable", "gm", "booklet")


def _settings(documents: list[str], kinds: list[str]) -> PrintSettings:
    form = request.form
    if not documents:
        raise RulepressError("Tick at least one document.")
    copies = to_number(text) if (text := form.get("copies", "").strip()) else None
    if text and not isinstance(copies, int):
        raise RulepressError(f"Copies should be a whole number, not '{text}'.")
    said = {name: form[name] for name in _TEXTS if form.get(name, "").strip()} | {name: name in form for name in _FLAGS}
    said["format"] = "tts" if "tts" in form else "pdf"
    return PrintSettings(only=tuple(documents), kinds=tuple(kinds), copies=copies, **said)  # type: ignore[arg-type]


@page.route("/print", methods=["GET", "POST"])
def choose() -> str:
    records, rulesets = view().parties_first | view().encounters, view().rulesets
    key = picked("target", [*records, *rulesets])
    if not (opened := records.get(key) or rulesets[key]).is_open:
        return unopened(opened, "target", "For", records, rulesets)
    record = records[key].record if key in records else None
    ruleset = record.ruleset if record else rulesets[key].usable()
    documents = [
        Option(name, ruleset.name_of("document", name), text_of(ruleset, "document", name, "summary"))
        for name in documents_for(record or ruleset)
    ]
    kinds = [Option(kind, ruleset.plural_name(kind)) for kind in ruleset.kinds]
    is_same = request.form.get("was") == key
    usual = [each.value for each in documents if not ruleset.entries["document"][each.value].get("on_request")]
    ticked = request.form.getlist("documents") if is_same else usual
    ticked_kinds = request.form.getlist("kinds") if is_same else []
    job = bench().jobs.get(request.form.get("job", "")) if is_same else None
    refusals: list[Problem] = []
    if action()[0] == "print":
        with noting(refusals):
            job = bench().jobs.start(record or ruleset, _settings(ticked, ticked_kinds))
    is_current = False
    with suppress(RulepressError):
        is_current = bool(job and job.target is (record or ruleset) and job.settings == _settings(ticked, ticked_kinds))
    chosen = request.form.get(f"file.{job.id}", 0, int) if job else 0
    return render_template(
        "print.html",
        records=records,
        rulesets=rulesets,
        key=key,
        ruleset=ruleset,
        documents=documents,
        ticked=ticked,
        kinds=kinds,
        ticked_kinds=ticked_kinds,
        choices={"paper": [*PAPERS, *DOUBLE_PAPERS], "card_size": CARDS, "backs": BACKS},
        usual=PrintSettings(),
        tabletop_steps=TABLETOP_STEPS,
        job=job,
        is_current=is_current,
        chosen=chosen if job and 0 <= chosen < len(job.files) else 0,
        refusals=refusals,
        file_problems=Problems([*view().problems_of(ruleset), *(records[key].problems if record else ())]).in_order(),
    )


def _file(name: str, number: int) -> tuple[BackgroundBuild, Path]:
    job = bench().jobs.get(name)
    return (job, list(job.files)[number]) if job and number < len(job.files) else abort(404)


@page.get("/print/<job>/<int:number>")
def download(job: str, number: int) -> Response:
    file = _file(job, number)[1]
    return send_file(BytesIO(file.read_bytes()), download_name=f"{file.parent.name}-{file.name}", as_attachment=True)


@page.get("/print/<job>/<int:number>/<int:index>.png")
def picture(job: str, number: int, index: int) -> Response:
    built, file = _file(job, number)
    if index >= built.files[file]:
        abort(404)
    return send_file(BytesIO(page_picture(file, index)), "image/png", max_age=_AN_HOUR)
